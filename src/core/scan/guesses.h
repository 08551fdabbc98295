#pragma once

#include <optional>
#include <queue>
#include <vector>

namespace nonet {

/// One way to read one thing, such as a cell or a sum.
struct Option {
    int value = 0;
    double cost = 0;
};

/// A value for each thing.
struct Guess {
    std::vector<int> values;
    double cost = 0; ///< Beyond that of the likeliest guess.
};

/// Lists the ways to read everything, likeliest first.
class Guesses {
public:
    /// The options of each thing, of which there is at least one.
    explicit Guesses(const std::vector<std::vector<Option>>& things);

    const Guess& likeliest() const { return likeliest_; }
    /// The next after the likeliest, unless it costs more than this.
    std::optional<Guess> next(double mostCost);

private:
    struct Change {
        std::size_t thing = 0;
        Option option;
    };

    struct Changes {
        double cost = 0;
        std::vector<std::size_t> indices; ///< Ascending.

        bool operator<(const Changes& other) const { return cost > other.cost; }
    };

    Guess likeliest_;
    std::vector<Change> changes_; ///< Cheapest first.
    std::priority_queue<Changes> waiting_;
};

} // namespace nonet
