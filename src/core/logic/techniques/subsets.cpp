#include "core/logic/techniques/finders.h"
#include "core/logic/techniques/pigeonholes.h"

namespace nonet::NONET_WIDTH {

// Cells of one house with only as many candidates between them as there are cells use all of those digits up.
template <int Size>
void findNakedSubsets(const Position& position, StepSink& sink)
{
    for (const HouseId house : position.geometry().allHouses()) {
        const CellSet open = position.geometry().cellsOf(house) & position.openCells();
        if (sink.isDone() || open.size() <= Size) {
            continue;
        }
        Pigeonholes<CellSet, DigitSet> groups(Size, Size);
        for (const Cell cell : open) {
            groups.add(cell, position.candidates(cell));
        }
        groups.forEachGroup([&](CellSet cells, DigitSet digits) {
            sink.eliminate(position.candidatesAmong(open - cells, digits), SubsetEvidence{house, cells, digits, false});
        });
    }
}

// Digits with only as many places in a house as there are digits fill all of those cells.
template <int Size>
void findHiddenSubsets(const Position& position, StepSink& sink)
{
    for (const HouseId house : position.geometry().allHouses()) {
        if (sink.isDone() || (position.geometry().cellsOf(house) & position.openCells()).size() <= Size) {
            continue;
        }
        Pigeonholes<DigitSet, CellSet> groups(Size, Size);
        for (const Digit digit : position.geometry().allDigits()) {
            groups.add(digit, position.places(digit, house));
        }
        groups.forEachGroup([&](DigitSet digits, CellSet cells) {
            sink.eliminate(position.candidatesAmong(cells, position.geometry().allDigits() - digits),
                           SubsetEvidence{house, cells, digits, true});
        });
    }
}

template void findNakedSubsets<2>(const Position&, StepSink&);
template void findNakedSubsets<3>(const Position&, StepSink&);
template void findNakedSubsets<4>(const Position&, StepSink&);
template void findHiddenSubsets<2>(const Position&, StepSink&);
template void findHiddenSubsets<3>(const Position&, StepSink&);
template void findHiddenSubsets<4>(const Position&, StepSink&);

} // namespace nonet::NONET_WIDTH
