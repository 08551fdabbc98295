#pragma once

#include "core/logic/technique.h"
#include "core/model/cage.h"
#include "core/model/house_sum.h"

#include <optional>
#include <variant>
#include <vector>

namespace nonet {

/// Full house and hidden single name their house; a naked single has none.
struct SingleEvidence {
    std::optional<House> house;
};

/// Within `base`, the digit can only be in `cells`, and they all lie in `cover`.
struct IntersectionEvidence {
    Digit digit = 0;
    House base = 0;
    House cover = 0;
    CellSet cells;
};

/// As many cells as digits, within one house, that belong together.
struct SubsetEvidence {
    House house = 0;
    CellSet cells;
    DigitSet digits;
    bool hidden = false;
};

/// Within the base lines, the digit can only be in as many cover lines, or else in a fin.
struct FishEvidence {
    Digit digit = 0;
    HouseSet base;
    HouseSet cover;
    CellSet cells; ///< Without the fins.
    CellSet fins;
};

/// "The digit is in one of these cells."
struct ChainNode {
    Digit digit = 0;
    CellSet cells;

    friend bool operator==(const ChainNode&, const ChainNode&) = default;
};

/// Links alternate, strong (not both false) at both ends and weak (not both true) between, so one end is true.
struct ChainEvidence {
    std::vector<ChainNode> nodes;
    bool loop = false; ///< A weak link joins the ends, which makes every weak link strong too.
};

/// Whatever the pivot is, the digit ends up in the pivot or a pincer.
struct WingEvidence {
    Digit digit = 0;
    Cell pivot = 0;
    CellSet pincers;
};

/// Two cells with the same two candidates cannot both be `bridgeDigit`: that would leave it no place in `bridge`.
struct WWingEvidence {
    Digit digit = 0;
    CellSet ends;
    Digit bridgeDigit = 0;
    House bridge = 0;
};

/// Four corners that must not end up holding only these two digits.
struct RectangleEvidence {
    CellSet corners;
    DigitSet digits;
};

/// The places of a digit that strong links tie together: it is in all of one colour, and in none of the other.
struct Cluster {
    std::array<CellSet, 2> colours;
    std::vector<CellSet> links;

    CellSet cells() const { return colours[0] | colours[1]; }
};

struct ColouringEvidence {
    Digit digit = 0;
    Cluster cluster;
    CellSet clash; ///< Two cells of the first colour that see each other, if that is the argument.
};

/// What can fill the open cells of a cage.
struct CageEvidence {
    Cage cage;
    std::vector<DigitSet> combinations; ///< Those that survive the argument.
    Digit digit = 0;                    ///< The digit that the cage is shown to hold, if any.
    std::optional<House> house;         ///< The house that has no other place for that digit.
    CellSet rival;                      ///< The open cells of a cage, or one cell, that other combinations starve.
    std::vector<DigitSet> rejected;     ///< Those other combinations.
};

/// The cells that stick out of some lines hold the same digits as those that stick in.
struct LeftoversEvidence {
    HouseSet lines;
    HouseSet regions;
    CellSet innies; ///< In the lines and in none of the regions.
    CellSet outies; ///< In the regions and in none of the lines.
};

/// None: search confirmed the digit.
struct TrialEvidence {};

using Evidence = std::variant<TrialEvidence, SingleEvidence, IntersectionEvidence, SubsetEvidence, FishEvidence,
                              ChainEvidence, WingEvidence, WWingEvidence, RectangleEvidence, ColouringEvidence,
                              CageEvidence, HouseSum, LeftoversEvidence>;

/// One deduction, with what proves it. No text and no colour: see explain().
struct Step {
    Technique technique = Technique::Trial;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
    Evidence evidence;
};

inline CellSet cellsOf(const std::vector<Candidate>& candidates)
{
    CellSet cells;
    for (const Candidate candidate : candidates) {
        cells.insert(candidate.cell);
    }
    return cells;
}

inline DigitSet digitsOf(const std::vector<Candidate>& candidates)
{
    DigitSet digits;
    for (const Candidate candidate : candidates) {
        digits.insert(candidate.digit);
    }
    return digits;
}

} // namespace nonet
