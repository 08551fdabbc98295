#pragma once

#include "core/play/draft.h"
#include "ui/board/board_widget.h"

namespace nonet {

enum class DraftTool { Givens, Cages, Regions, Edges, Parities, Thermometers, Arrows, Houses, Written };

constexpr bool isForMarks(DraftTool tool)
{
    return tool >= DraftTool::Edges && tool <= DraftTool::Houses;
}
constexpr bool isForLines(DraftTool tool)
{
    return tool == DraftTool::Thermometers || tool == DraftTool::Arrows;
}

/// What clicks, drags and keys do to a draft while a tool for marks, lines or extra houses is in hand.
class MarkTools {
public:
    explicit MarkTools(BoardWidget& board) : board_(board) {}

    /// Whether the circle of the next arrow has two cells.
    void setOvals(bool ovals) { hasOvals_ = ovals; }

    /// Call it whenever the selection changes: a line runs through its cells in the order in which they came.
    void followSelection(const Geometry& geometry);
    /// The digits around the 5 of a keypad are directions, so that keys can slant a line too.
    void step(const Geometry& geometry, Digit key);
    /// The line so far.
    std::optional<Rule> lineOf(DraftTool tool, const Draft& draft) const;

    // These two return what the player must be told, if anything.
    QString click(DraftTool tool, const BoardClick& click, Draft& draft) const;
    /// Marks the selection, or makes a line or a house of it.
    QString confirm(DraftTool tool, Draft& draft) const;

    static void erase(DraftTool tool, CellSet cells, Draft& draft);

private:
    BoardWidget& board_;
    std::vector<Cell> path_;
    bool hasOvals_ = false;
};

} // namespace nonet
