#pragma once

#include "core/explain/highlights.h"
#include "core/logic/position.h"

#include <QStringList>
#include <map>
#include <vector>

namespace nonet {

/// What the player is to do in one turn, and why any other answer is wrong.
struct Task {
    enum class Type {
        Click,
        Enter,
        Write,  ///< Notes.
        Remove, ///< Notes.
        Name,   ///< A digit, which goes in no cell.
        Choose,
        Press,
    };
    enum class Control { Pen, Corner, Fill, DigitFilter, PairFilter };
    struct Option {
        QString text;
        QString objection; ///< Empty for the right one.
    };

    Type type = Type::Click;
    /// To be clicked; or those that the candidates are in.
    CellSet cells;
    std::vector<Candidate> candidates;
    /// How many of them are enough.
    int needed = 1;
    /// Any one of them for a name, or the filter's.
    DigitSet digits;
    Control control = Control::Pen;
    std::vector<Option> options;
    std::map<Cell, QString> objections;
    /// For a wrong digit that the board itself does not refute.
    QString otherwise;
};

/// One sentence of a lesson, on one board.
struct Turn {
    Position position;
    Marks notes{};
    CellSet tentative;
    bool supposes = false;
    Highlights drawing;
    QStringList paragraphs;
    Task task;
    QString reply; ///< To the right answer.
};

struct Objection {
    QString text; ///< Empty if there is none.
    CellSet cells;
};

Objection objectionTo(const Turn& turn, Cell clicked);
/// To a digit that was typed with this cell selected.
Objection objectionTo(const Turn& turn, Candidate typed);
/// Why a digit is no candidate of a cell: a placed digit if there is one.
Objection whyNoCandidate(const Position& position, Candidate candidate);

} // namespace nonet
