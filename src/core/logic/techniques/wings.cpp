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
        // A pincer has one digit of a pivot of two, and two of a pivot of three.
        CellSet once;
        CellSet twice;
        for (const Digit digit : position.candidates(pivot)) {
            twice |= once & position.places(digit);
            once |= position.places(digit);
        }
        forEachPair(bivalue & position.peers(pivot) & (pivotSize == 2 ? once - twice : twice), [&](Cell a, Cell b) {
            const DigitSet shared = position.candidates(a) & position.candidates(b);
            if (!shared.isSingle() ||
                (position.candidates(a) | position.candidates(b)) != (position.candidates(pivot) | shared)) {
                return;
            }
            const Digit z = shared.first();
            const CellSet holders = CellSet{pivot, a, b} & position.places(z);
            if (const CellSet targets = position.placesSeeing(z, holders); targets.any()) {
                sink.eliminate(position.candidatesAmong(targets, shared), WingEvidence{z, pivot, {a, b}});
            }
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
    const auto bridgeTwins = [&](Cell a, Cell b) {
        const DigitSet pair = position.candidates(a);
        for (const Digit z : pair) {
            const CellSet targets = position.placesSeeing(z, {a, b});
            if (targets.empty()) {
                continue;
            }
            const Digit x = z == pair.first() ? pair.last() : pair.first();
            for (const HouseId bridge : position.housesByPlaces(x).withTwo) {
                const CellSet places = position.places(x, bridge);
                if ((position.peers(a) | position.peers(b)).containsAll(places) &&
                    places.intersects(position.peers(a)) && places.intersects(position.peers(b))) {
                    sink.eliminate(position.candidatesAmong(targets, {z}), WWingEvidence{z, {a, b}, x, bridge});
                }
            }
        }
    };
    for (CellSet rest = position.bivalueCells(); rest.any() && !sink.isDone(); rest = rest.withoutFirst()) {
        const Cell a = rest.first();
        const CellSet twins = position.placesOfAll(position.candidates(a), rest.withoutFirst());
        for (const Cell b : twins - position.peers(a)) {
            bridgeTwins(a, b);
        }
    }
}

} // namespace nonet::NONET_WIDTH
