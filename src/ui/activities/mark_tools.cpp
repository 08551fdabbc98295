#include "ui/activities/mark_tools.h"

#include "core/model/sum_filter.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

bool isOfTool(DraftTool tool, const Rule& rule)
{
    switch (tool) {
    case DraftTool::Edges:
        return std::holds_alternative<EdgeMark>(rule);
    case DraftTool::Parities:
        return std::holds_alternative<Parity>(rule);
    case DraftTool::Thermometers:
        return std::holds_alternative<Thermometer>(rule);
    case DraftTool::Arrows:
        return std::holds_alternative<Arrow>(rule);
    default:
        return std::holds_alternative<ExtraHouse>(rule);
    }
}

/// One that starts on another branches off it, or carries it on.
Thermometer withItsStem(std::vector<Cell> cells, const Draft& draft)
{
    for (const Rule& rule : draft.marks) {
        const auto* other = std::get_if<Thermometer>(&rule);
        if (other == nullptr) {
            continue;
        }
        const std::vector<Cell> stem(other->cells.begin(), std::ranges::find(other->cells, cells.front()));
        if (stem.size() < other->cells.size() && !cellSetOf(stem).intersects(cellSetOf(cells))) {
            cells.insert(cells.begin(), stem.begin(), stem.end());
            break;
        }
    }
    return {cells};
}

QString addLine(const Rule& line, Draft& draft)
{
    if (const auto* thermometer = std::get_if<Thermometer>(&line)) {
        const std::vector<Cell>& cells = thermometer->cells;
        if (std::ssize(cells) > draft.size) {
            return Tr::tr("A thermometer cannot have more cells than there are digits.");
        }
        for (auto end = cells.begin() + 1; end != cells.end(); ++end) {
            std::erase(draft.marks, Rule(Thermometer{{cells.begin(), end}}));
        }
    } else if (std::ssize(std::get<Arrow>(line).shaft) > kMostCellsInASum - Arrow::kMostCircleCells) {
        return Tr::tr("This arrow is too long.");
    }
    std::erase(draft.marks, line);
    draft.marks.push_back(line);
    return {};
}

QString addHouse(CellSet cells, Draft& draft)
{
    if (cells.size() != draft.size) {
        //: The right count %1.
        return fill(Tr::tr("You have selected %n cell(s), and a region needs %1.", nullptr, cells.size()), draft.size);
    }
    // Two diagonals and four windows may yet be ticked for each grid.
    if (draft.sketch().geometry().allHouses().size() + draft.board().gridCount() * 6 >= kMaxHouses) {
        return Tr::tr("There is no room for another region.");
    }
    std::erase(draft.marks, Rule(ExtraHouse{cells}));
    draft.marks.emplace_back(ExtraHouse{cells});
    return {};
}

} // namespace

void MarkTools::followSelection(const Geometry& geometry)
{
    const Cell cursor = board_.cursorCell();
    if (board_.selection().isSingle() || path_.empty() || std::max(cursor, path_.back()) >= geometry.cellCount()) {
        path_ = {cursor};
    } else if (const auto visited = std::ranges::find(path_, cursor); visited != path_.end()) {
        path_.erase(visited + 1, path_.end());
    }
    // A quick hand skips cells.
    const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
    while (path_.back() != cursor) {
        const std::optional<Cell> next =
            geometry.findCell(towards(geometry.rowOf(path_.back()), geometry.rowOf(cursor)),
                              towards(geometry.columnOf(path_.back()), geometry.columnOf(cursor)));
        if (!next || std::ranges::count(path_, *next) > 0) {
            break;
        }
        path_.push_back(*next);
    }
}

void MarkTools::step(const Geometry& geometry, Digit key)
{
    const Cell from = board_.cursorCell();
    const std::optional<Cell> next =
        geometry.findCell(geometry.rowOf(from) + 1 - (key - 1) / 3, geometry.columnOf(from) - 1 + (key - 1) % 3);
    if (key >= 1 && key <= kClassicSize && next) {
        board_.select(board_.selection().with(*next), *next);
    }
}

std::optional<Rule> MarkTools::lineOf(DraftTool tool, const Draft& draft) const
{
    const int start = tool == DraftTool::Arrows && hasOvals_ ? 2 : 1;
    if (!isForLines(tool) || std::ssize(path_) <= start || std::ssize(path_) > kMostCellsInASum ||
        !draft.board().allCells().containsAll(cellSetOf(path_))) {
        return std::nullopt;
    }
    if (tool == DraftTool::Thermometers) {
        return withItsStem(path_, draft);
    }
    Arrow arrow{{path_.begin(), path_.begin() + start}, {path_.begin() + start, path_.end()}};
    // An oval is read as print is, from whichever end it was drawn.
    std::ranges::sort(arrow.circle);
    return arrow;
}

QString MarkTools::click(DraftTool tool, const BoardClick& click, Draft& draft) const
{
    const bool isOnEdge = tool == DraftTool::Edges && click.beside;
    if (click.type == BoardClick::Type::RightPress) {
        const CellSet cells = isOnEdge ? CellSet{click.cell, *click.beside} : CellSet{click.cell};
        draft.removeMarks(cells, [&](const Rule& rule) {
            return isOfTool(tool, rule) && (tool != DraftTool::Edges || cellsOfRule(rule) == cells);
        });
    } else if (click.type == BoardClick::Type::Press && click.plain && isOnEdge) {
        draft.cycleEdge(click.cell, *click.beside);
    } else if (click.type == BoardClick::Type::Release) {
        const bool isComplete = tool == DraftTool::Houses ? board_.selection().size() == draft.size
                                                          : click.plain && tool != DraftTool::Edges;
        return isComplete ? confirm(tool, draft) : QString();
    }
    return {};
}

QString MarkTools::confirm(DraftTool tool, Draft& draft) const
{
    const CellSet cells = board_.selection();
    if (const std::optional<Rule> line = lineOf(tool, draft)) {
        return addLine(*line, draft);
    }
    if (tool == DraftTool::Houses) {
        return addHouse(cells, draft);
    }
    if (tool == DraftTool::Parities) {
        for (const Cell cell : cells) {
            draft.cycleParity(cell);
        }
    } else if (tool == DraftTool::Edges && cells.isPair() && draft.board().isConnected(cells)) {
        draft.cycleEdge(cells.first(), cells.second());
    } else if (tool == DraftTool::Edges) {
        return Tr::tr("First select the two cells beside the edge, with Shift and an arrow.");
    }
    return {};
}

void MarkTools::erase(DraftTool tool, CellSet cells, Draft& draft)
{
    draft.removeMarks(cells, [tool](const Rule& rule) { return isOfTool(tool, rule); });
}

} // namespace nonet
