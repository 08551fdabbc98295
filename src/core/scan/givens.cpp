#include "core/scan/givens.h"

#include "core/model/clashes.h"
#include "core/scan/guesses.h"
#include "core/scan/odds.h"
#include "engine/engine.h"

#include <algorithm>
#include <numeric>

namespace nonet {
namespace {

/// A rival reading that costs no more than this beyond the best, about one chance in twenty, is worth a question.
constexpr double kDoubt = 3;

std::vector<Option> optionsOf(const Ink& ink, int size)
{
    // A digit that also fits the solution is better attested than its looks alone say.
    constexpr double kFitting = 2;
    const double printed = 1 / (1 + std::exp(-ink.printed));
    std::vector<Option> options{{0, costOf(ink.chances[0] + (1 - ink.chances[0]) * (1 - printed))}};
    for (Digit digit = 1; digit <= size; ++digit) {
        options.push_back({digit, costOf(ink.chances[digit] * printed * kFitting)});
    }
    return options;
}

std::vector<Option> optionsOf(const SeenCage& cage, const photo::SeenGrid& grid)
{
    const int count = cage.cells.size();
    const int least = count * (count + 1) / 2;
    std::vector<Option> options;
    for (int sum = least; sum <= count * (grid.size + 1) - least; ++sum) {
        options.push_back({sum, costOf(grid.cells[cage.label].sum[sum])});
    }
    return options;
}

/// The things to read are the cells, and after them the cages.
class Chooser {
public:
    Chooser(const photo::SeenGrid& grid, const Inks& inks, const Regions& regions, const std::vector<SeenCage>& cages,
            const Cancel& cancel)
        : board_(Ruleset{{grid.size}, {regions}}), cages_(cages), cancel_(cancel)
    {
        for (const Ink& ink : inks) {
            things_.push_back(optionsOf(ink, grid.size));
        }
        for (const SeenCage& cage : cages) {
            things_.push_back(optionsOf(cage, grid));
            caged_ |= cage.cells;
        }
    }

    Choice choose(double mostCost)
    {
        Guesses guesses(things_);
        std::optional<Guess> best;
        Choice choice{{.puzzle = puzzleOf(guesses.likeliest())}};
        for (std::optional<Guess> guess = guesses.likeliest(); guess && work_ > 0 && !cancel_.requested();
             guess = guesses.next(best ? best->cost + kDoubt : mostCost)) {
            const SearchResult result = solve(*guess);
            const bool isFirst = guess->values == guesses.likeliest().values;
            if (isFirst) {
                choice.scan = {.puzzle = puzzleOf(*guess), .solvability = result.solvability()};
            }
            // The hardest killers take long to prove. One whose sums add up as read is taken at its word.
            if (result.solvability() != Solvability::One &&
                (result.solvability() != Solvability::Undecided || !isFirst)) {
                continue;
            }
            if (!best) {
                best = guess;
                choice.scan = {.puzzle = puzzleOf(*guess), .solvability = result.solvability()};
                choice.solution =
                    result.solutions.empty() ? std::nullopt : std::optional<Grid>(result.solutions.front());
            }
            doubtDifferences(choice.scan, *best, best->values == guess->values ? guesses.likeliest() : *guess);
        }
        if (choice.scan.solvability != Solvability::One) {
            doubtTheWeakest(choice.scan, !best);
        }
        return choice;
    }

private:
    int cellCount() const { return board_.geometry().cellCount(); }

    Grid givensOf(const Guess& guess) const
    {
        Grid givens;
        for (Cell cell = 0; cell < cellCount(); ++cell) {
            givens.set(cell, guess.values[cell]);
        }
        return givens;
    }

    Puzzle puzzleOf(const Guess& guess) const
    {
        if (cages_.empty()) {
            return board_.withGivens(givensOf(guess));
        }
        Ruleset ruleset = board_.ruleset();
        for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
            ruleset.rules.emplace_back(Cage{guess.values[cellCount() + cage], cages_[cage].cells});
        }
        return Puzzle(ruleset, givensOf(guess));
    }

    SearchResult solve(const Guess& guess)
    {
        constexpr int kGuessLimit = 20'000;
        --work_;
        const int total = std::accumulate(guess.values.begin() + cellCount(), guess.values.end(), 0);
        const bool addsUp = caged_.size() < cellCount() || total == cellCount() * (board_.size() + 1) / 2;
        if (!addsUp || clashingCells(board_, givensOf(guess)).any()) {
            return {.exhausted = true};
        }
        work_ -= !cages_.empty() ? 200 : board_.isPlainClassic() ? 1 : 10;
        return engine::solve(puzzleOf(guess), {.guessLimit = kGuessLimit, .cancel = cancel_});
    }

    void doubt(Scan& scan, std::size_t thing) const
    {
        if (const auto cell = static_cast<Cell>(thing); cell < cellCount()) {
            scan.unsureDigits.insert(cell);
        } else {
            scan.unsureSums.insert(cages_[cell - cellCount()].cells.first());
        }
    }

    void doubtDifferences(Scan& scan, const Guess& one, const Guess& other) const
    {
        for (std::size_t thing = 0; thing < things_.size(); ++thing) {
            if (one.values[thing] != other.values[thing]) {
                doubt(scan, thing);
            }
        }
    }

    /// Where the rules vouch for nothing, the looks alone decide.
    void doubtTheWeakest(Scan& scan, bool atLeastOne) const
    {
        constexpr std::size_t kMostQuestions = 12;
        std::vector<std::pair<double, std::size_t>> leads;
        for (std::size_t thing = 0; thing < things_.size(); ++thing) {
            std::vector<Option> options = things_[thing];
            std::ranges::sort(options, {}, &Option::cost);
            if (options.size() > 1) {
                leads.emplace_back(options[1].cost - options[0].cost, thing);
            }
        }
        std::ranges::sort(leads);
        scan.unsureDigits |= clashingCells(board_, scan.puzzle.givens());
        for (std::size_t index = 0; index < kMostQuestions; ++index) {
            if (leads[index].first < kDoubt + 1 || (atLeastOne && scan.unsure().empty())) {
                doubt(scan, leads[index].second);
            }
        }
    }

    Puzzle board_;
    const std::vector<SeenCage>& cages_;
    const Cancel& cancel_;
    std::vector<std::vector<Option>> things_;
    CellSet caged_;
    int work_ = 5000; ///< Counted, not timed, so that all machines read alike.
};

} // namespace

Choice chooseGivens(const photo::SeenGrid& grid, const Inks& inks, const Regions& regions,
                    const std::vector<SeenCage>& cages, double mostCost, const Cancel& cancel)
{
    return Chooser(grid, inks, regions, cages, cancel).choose(mostCost);
}

} // namespace nonet
