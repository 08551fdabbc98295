#include "core/logic/techniques/finders.h"

namespace nonet::NONET_WIDTH {
namespace {

template <typename Visit>
void forEachPair(CellSet cells, const Visit& visit)
{
    for (CellSet rest = cells; rest.any(); rest = rest.withoutFirst()) {
        for (const Cell other : rest.withoutFirst()) {
            visit(rest.first(), other);
        }
    }
}

// Pincers {x,z} and {y,z} see a pivot that is {x,y} or {x,y,z}. Whichever digit the pivot takes, one of the three
// becomes z, so a cell that sees all of their z's cannot be z.
void findPivotWings(const Position& position, StepSink& sink, int pivotSize)
{
    const CellSet bivalue = position.bivalueCells();
    for (const Cell pivot : position.cellsWithCount(pivotSize)) {
        forEachPair(bivalue & position.peers(pivot), [&](Cell a, Cell b) {
            const DigitSet shared = position.candidates(a) & position.candidates(b);
            if (!shared.isSingle() ||
                (position.candidates(a) | position.candidates(b)) != (position.candidates(pivot) | shared)) {
                return;
            }
            const Digit z = shared.first();
            const CellSet holders = CellSet{pivot, a, b} & position.places(z);
            sink.eliminate(position.candidatesAmong(position.placesSeeing(z, holders), shared),
                           WingEvidence{z, pivot, {a, b}});
        });
        if (sink.isDone()) {
            return;
        }
    }
}

} // namespace

void findXyWings(const Position& position, StepSink& sink)
{
    findPivotWings(position, sink, 2);
}

void findXyzWings(const Position& position, StepSink& sink)
{
    findPivotWings(position, sink, 3);
}

// Two cells are both {x,z}. If both were x, some house would have no place left for its x. So one of them is z.
void findWWings(const Position& position, StepSink& sink)
{
    forEachPair(position.bivalueCells(), [&](Cell a, Cell b) {
        if (position.candidates(a) != position.candidates(b) || position.peers(a).contains(b) || sink.isDone()) {
            return;
        }
        const DigitSet pair = position.candidates(a);
        for (const Digit z : pair) {
            const CellSet targets = position.placesSeeing(z, {a, b});
            if (targets.empty()) {
                continue;
            }
            const Digit x = z == pair.first() ? pair.last() : pair.first();
            for (const HouseId bridge : position.geometry().allHouses()) {
                const CellSet places = position.places(x, bridge);
                if (places.isPair() && (position.peers(a) | position.peers(b)).containsAll(places) &&
                    places.intersects(position.peers(a)) && places.intersects(position.peers(b))) {
                    sink.eliminate(position.candidatesAmong(targets, {z}), WWingEvidence{z, {a, b}, x, bridge});
                }
            }
        }
    });
}

} // namespace nonet::NONET_WIDTH
