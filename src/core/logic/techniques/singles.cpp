#include "core/logic/techniques/finders.h"

namespace nonet::NONET_WIDTH {
namespace {

// Regions come first, because that is where people look first.
constexpr std::array kSearchOrder{HouseKind::Region, HouseKind::Row, HouseKind::Column, HouseKind::Extra};

} // namespace

// A house with one open cell lacks one digit.
void findFullHouses(const Position& position, StepSink& sink)
{
    for (const HouseKind kind : kSearchOrder) {
        for (const HouseId house : position.geometry().houses(kind)) {
            const CellSet open = position.geometry().cellsOf(house) & position.openCells();
            if (open.isSingle() && position.candidates(open.first()).isSingle()) {
                sink.place({open.first(), position.candidates(open.first()).first()}, SingleEvidence{house});
                if (sink.isDone()) {
                    return;
                }
            }
        }
    }
}

// A cell with one candidate must take it.
void findNakedSingles(const Position& position, StepSink& sink)
{
    for (const Cell cell : position.cellsWithCount(1)) {
        if (!position.isLastOpenCellOfAHouse(cell)) {
            sink.place({cell, position.candidates(cell).first()}, SingleEvidence{});
        }
        if (sink.isDone()) {
            return;
        }
    }
}

// Every house holds every digit, so a digit with one place in a house must go there.
void findHiddenSingles(const Position& position, StepSink& sink)
{
    for (const HouseKind kind : kSearchOrder) {
        for (const Digit digit : position.geometry().allDigits()) {
            const CellSet all = position.places(digit);
            if (all.empty()) {
                continue;
            }
            for (const HouseId house : position.geometry().houses(kind)) {
                if (const CellSet places = all & position.geometry().cellsOf(house); places.isSingle()) {
                    sink.place({places.first(), digit}, SingleEvidence{house});
                }
            }
            if (sink.isDone()) {
                return;
            }
        }
    }
}

} // namespace nonet::NONET_WIDTH
