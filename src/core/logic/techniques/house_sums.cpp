#include "core/logic/open_sum.h"
#include "core/logic/techniques/finders.h"

namespace nonet {
namespace {

constexpr int kMostCellsOnOneSide = 4;
constexpr int kMostCellsInADifference = 4;

/// The forms of the rule of 45 differ in level, so each has a key of its own.
std::optional<Technique> formOf(const HouseSum& sum, CellSet open)
{
    const int count = ((sum.innies | sum.outies) & open).size();
    if (sum.innies.intersects(open) && sum.outies.intersects(open)) {
        return count <= kMostCellsInADifference ? std::optional(Technique::InnieOutieDifference) : std::nullopt;
    }
    if (count == 0 || count > kMostCellsOnOneSide) {
        return std::nullopt;
    }
    if (count == 1) {
        return sum.houses.isSingle() ? Technique::RuleOf45 : Technique::RuleOf45Block;
    }
    return count == 2 ? Technique::InniesOuties : Technique::LargeInniesOuties;
}

} // namespace

// Every house has the same total. Taking whole cages off it leaves an equation for the cells that do not line up.
void findHouseSums(const Position& position, StepSink& sink)
{
    for (const HouseSum& sum : position.puzzle().houseSums()) {
        if (sink.isDone() || (sink.technique() == Technique::RuleOf45 && !sum.houses.isSingle())) {
            return;
        }
        if (formOf(sum, position.openCells()) != sink.technique()) {
            continue;
        }
        const OpenSum open(position, sum);
        if (!(open.plus | open.minus).isSingle()) {
            sink.eliminate(open.unusedCandidates(position.puzzle(), position.marks()), sum);
        } else if (open.total >= 1 && open.total <= kMaxSize && position.has({open.plus.first(), open.total})) {
            sink.place({open.plus.first(), open.total}, sum);
        }
    }
}

} // namespace nonet
