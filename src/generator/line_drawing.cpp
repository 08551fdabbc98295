#include "generator/line_drawing.h"

namespace nonet::NONET_WIDTH {
namespace {

/// Round the compass, so that neighbours differ by an eighth of a turn. The odd ones slant.
constexpr auto kDirections =
    std::to_array<Place>({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}});
constexpr int kMostBends = 2;
constexpr int kShortest = 3;
constexpr int kLongestThermometer = 6;
constexpr int kLongestArrow = 4;
constexpr int kPercentOnLines = 48;

struct Line {
    std::vector<Cell> cells;
    int bends = 0;
    int appeal = 0; ///< Long and straight is best.
};

class LineDrawer {
public:
    LineDrawer(const Puzzle& full, Random& random, bool maySlant)
        : board_(full.geometry()), digits_(full.givens()), random_(random), maySlant_(maySlant)
    {}

    CellSet used() const { return used_; }

    /// The most appealing one that there is still room for, with some chance in it. Empty if there is none.
    std::vector<Cell> draw(bool isArrow)
    {
        isArrow_ = isArrow;
        best_ = {};
        for (const Cell start : board_.allCells() - used_) {
            extend({{start}}, -1);
        }
        used_ |= CellSet(cellSetOf(best_.cells));
        for (std::size_t index = 1; index < best_.cells.size(); ++index) {
            crossed_ |= cornerBetween(best_.cells[index - 1], best_.cells[index]);
        }
        return best_.cells;
    }

private:
    /// The corner that a slanting step runs through, by the cell above it to the left. None for a straight step.
    CellSet cornerBetween(Cell from, Cell to) const
    {
        if (board_.rowOf(from) == board_.rowOf(to) || board_.columnOf(from) == board_.columnOf(to)) {
            return {};
        }
        return {board_.cellAt(board_.rowOf(std::min(from, to)), std::min(board_.columnOf(from), board_.columnOf(to)))};
    }

    /// What the circle of an arrow has more than its shaft so far.
    int restOf(const Line& line) const
    {
        return 2 * digits_[line.cells.front()] - digits_.sumIn(CellSet(cellSetOf(line.cells)));
    }

    bool canStep(const Line& line, Cell next) const
    {
        const Cell last = line.cells.back();
        const bool fits = isArrow_ ? digits_[next] <= restOf(line) : digits_[next] > digits_[last];
        // A line that runs beside itself is hard to follow.
        const bool touchesItself = board_.neighbours({next}).intersects(CellSet(cellSetOf(line.cells)).without(last));
        return fits && !touchesItself && !used_.contains(next) && !crossed_.intersects(cornerBetween(last, next));
    }

    void extend(const Line& line, int heading)
    {
        constexpr int kChance = 14;
        constexpr int kCount = kDirections.size();
        if (std::ssize(line.cells) >= kShortest && (!isArrow_ || restOf(line) == 0)) {
            if (const int appeal = line.appeal + random_.below(kChance); best_.cells.empty() || appeal > best_.appeal) {
                best_ = {line.cells, line.bends, appeal};
            }
        }
        if (std::ssize(line.cells) == (isArrow_ ? kLongestArrow : kLongestThermometer)) {
            return;
        }
        const Cell last = line.cells.back();
        for (int direction = 0; direction < kCount; direction += maySlant_ ? 1 : 2) {
            const int turn = heading < 0 ? 0
                                         : std::min((direction - heading + kCount) % kCount,
                                                    (heading - direction + kCount) % kCount);
            const int bend = std::min(turn, 1);
            const int slant = direction % 2;
            const std::optional<Cell> next = board_.findCell(board_.rowOf(last) + kDirections[direction].row,
                                                             board_.columnOf(last) + kDirections[direction].column);
            if (next && turn + slant <= 2 && line.bends + bend <= kMostBends && canStep(line, *next)) {
                Line longer{line.cells, line.bends + bend, line.appeal + 8 - 3 * bend - 3 * slant};
                longer.cells.push_back(*next);
                extend(longer, direction);
            }
        }
    }

    const Geometry& board_;
    const Grid& digits_;
    Random& random_;
    bool maySlant_;
    bool isArrow_ = false;
    CellSet used_;
    CellSet crossed_;
    Line best_;
};

} // namespace

CellSet drawLines(const Puzzle& full, const Kind& kind, Random& random, std::vector<Rule>& rules)
{
    const bool hasArrows = kind.variants.has(Variant::Arrow);
    const bool hasThermometers = kind.variants.has(Variant::Thermo);
    // A slanting line would be taken for part of a diagonal.
    LineDrawer drawer(full, random, !kind.variants.has(Variant::Diagonal));
    for (int count = 0;
         (hasArrows || hasThermometers) && drawer.used().size() * 100 < kPercentOnLines * full.geometry().cellCount();
         ++count) {
        const bool isArrow = hasArrows && (!hasThermometers || count % 2 == 0);
        const std::vector<Cell> cells = drawer.draw(isArrow);
        if (cells.empty()) {
            break;
        }
        rules.push_back(isArrow ? Rule(Arrow{{cells.front()}, {cells.begin() + 1, cells.end()}})
                                : Rule(Thermometer{cells}));
    }
    return drawer.used();
}

} // namespace nonet::NONET_WIDTH
