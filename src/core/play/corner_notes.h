#pragma once

#include "core/play/progress.h"

#include <optional>

namespace nonet {

enum class CornerMeaning {
    Jottings,   ///< Too few or too untidy to tell. They rule nothing out.
    Candidates, ///< A cell can only be what its corner notes say.
    Places,     ///< Snyder marks: within its region, a digit can only be where it is marked.
};

struct CornerReading {
    CornerMeaning meaning = CornerMeaning::Jottings;
    Marks ruledOut{};
    CellSet lists; ///< The cells whose corner notes count as their candidates.
};

/// Decides what the corner notes mean. `plain` is what the placed digits leave, and `expected` what a careful player
/// who has had no idea of their own would note. A true digit is ruled out only where no common reading of the notes
/// is right, and they are tidy enough to be taken at their word.
CornerReading readCornerNotes(const Progress& progress, const CandidateGrid& plain, const Marks& expected,
                              const std::optional<Grid>& solution);

} // namespace nonet
