#pragma once

#include "core/explain/highlights.h"
#include "core/play/hint.h"

#include <QStringList>

namespace nonet {

/// How much of a step is given away.
enum class Dose { Technique = 1, Region, Cells, Argument };

inline constexpr std::array kDoses{Dose::Technique, Dose::Region, Dose::Cells, Dose::Argument};

/// Whole translated sentences, as plain text, and what to draw beside them.
struct Explanation {
    QString title;
    QStringList paragraphs;
    std::vector<Beat> beats; ///< The links of a chain or a net, after the paragraphs.
    QString conclusion;      ///< Only in the last dose.
    Highlights highlights;

    QString text() const;
    /// The drawing of the argument as far as one of its beats.
    Highlights highlightsAt(int beat) const;
};

Explanation explain(const Position& position, const Step& step, Dose dose = Dose::Argument,
                    const Grounds& grounds = {});
Explanation explain(const Position& position, const Mistake& mistake, Dose dose);
Explanation explain(const Hint& hint, Dose dose);

/// What a check of the board says about a mistake: how many of its kind there are, but not where.
QString summaryOf(const Mistake& mistake);
/// For a list of steps: "R7C8 = 7", or the cells that lose a candidate.
QString summaryOf(const Geometry& geometry, const Step& step);
/// The cells that form a step's pattern.
CellSet patternCells(const Position& position, const Step& step);

} // namespace nonet
