#include "core/logic/techniques/finders.h"
#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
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
        if (!sink.wantsSum(sum.innies | sum.outies) || formOf(sum, position.openCells()) != sink.technique()) {
            continue;
        }
        const Sum open = openPartOf(sum.equation(), position);
        if (!open.cells.isSingle()) {
            sink.eliminate(SumFilter(position.puzzle(), open).fillings(position.marks()).unusedCandidates(), sum);
        } else if (open.total >= 1 && open.total <= kMaxDigits && position.has({open.cells.first(), open.total})) {
            sink.place({open.cells.first(), open.total}, sum);
        }
    }
}

} // namespace nonet::NONET_WIDTH
