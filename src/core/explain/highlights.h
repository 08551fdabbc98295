#pragma once

#include "core/model/grid.h"

#include <QString>

#include <vector>

namespace nonet {

/// What an explanation wants drawn on the board, by role. The theme decides how each role looks.
struct Highlights {
    enum class Role { Reason, Opposite, Eliminated, Placed };

    struct Mark {
        Candidate candidate;
        Role role = Role::Reason;
        bool inner = false; ///< It holds only under a second supposition.

        bool isEffect() const { return role == Role::Eliminated || role == Role::Placed; }
    };

    struct Link {
        Candidate from;
        Candidate to;
        bool strong = true;
        bool directed = false;
    };

    /// A placed digit that keeps its own kind out of a cell.
    struct Ray {
        Cell from = 0;
        Cell to = 0;
    };

    /// Cells that the text speaks of as one thing, by a letter.
    struct Set {
        CellSet cells;
        QString letter;
    };

    CellSet area;        ///< The houses or cages to look at.
    CellSet reasonCells; ///< The pattern.
    CellSet targetCells; ///< Where it has its effect.
    CellSet blockers;    ///< Placed digits that the argument leans on.
    CellSet cages;       ///< The cells of the cages whose sums count.
    CellSet hatched;     ///< Cells that matter for lacking the digit.
    std::vector<Set> sets;
    std::vector<Mark> marks;
    std::vector<Link> links;
    std::vector<Ray> rays;
    /// The candidates that must be on show, whether or not the player has noted them.
    Marks needed{};
    /// The argument is about the other candidates of the placed digit's cell, so the digit must not cover them.
    bool keepsCandidates = false;

    /// All that the drawing points at.
    CellSet cells() const { return area | reasonCells | targetCells | blockers; }

    void mark(const std::vector<Candidate>& candidates, Role role)
    {
        for (const Candidate candidate : candidates) {
            marks.push_back({candidate, role});
        }
    }
};

/// One link of a long argument: a sentence, and what it adds to the drawing.
struct Beat {
    /// For a link that the player has drawn.
    enum class Verdict { None, Holds, Fails };

    QString text;
    std::vector<Highlights::Mark> marks;
    std::vector<Highlights::Link> links;
    CellSet area;
    bool inner = false; ///< Part of a second supposition, whose drawing goes when it ends.
    Verdict verdict = Verdict::None;
    std::vector<int> premises; ///< The earlier beats that it follows from, unless that is just the one before it.
};

} // namespace nonet
