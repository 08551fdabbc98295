// Notes and drafts under marks and lines.

#include "core/play/draft.h"
#include "core/play/game.h"
#include "support/catch.h"
#include "support/puzzles.h"

namespace nonet::test {

TEST_CASE("Auto-fill under any rules keeps every true digit, even after a wrong entry is taken back", "[play]")
{
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        Game game(dug(mixedPuzzle(kClassicSize, seed), 3, random));
        const CellSet open = game.puzzle().geometry().allCells() - game.digits().filledCells();
        const Cell wrong = random.pick(open);
        game.enter({wrong}, game.rated().solution[wrong] % kClassicSize + 1);
        game.fillNotes();
        game.erase({wrong});
        const Marks notes = game.allNotes();
        CAPTURE(seed);
        CHECK(filtered(open, [&](Cell cell) { return !notes[cell].contains(game.rated().solution[cell]); }).empty());
        CHECK(!findMistake(game.situation(Uniqueness::Assumed)));
        for (const Parity& parity : game.puzzle().ruleset().all<Parity>()) {
            CHECK(!notes[parity.cell].contains(parity.isOdd ? 2 : 1));
        }
    }
}

TEST_CASE("A draft keeps what the next choice of rules has a place for", "[play]")
{
    Draft draft = Draft::blank({Variant::Kropki, Variant::Diagonal}, kClassicSize);
    CHECK(draft.isBlank());
    draft.cycleEdge(1, 0);
    CHECK(!draft.isBlank());
    CHECK(!draft.losesTo(draft.changedTo({Variant::Consecutive, Variant::Windoku}, kClassicSize)));
    CHECK(variantsOf(draft.changedTo({Variant::Consecutive, Variant::Windoku}, kClassicSize).sketch().ruleset()) ==
          Variants{Variant::Consecutive, Variant::Windoku});
    draft.cycleEdge(0, 1);
    CHECK(draft.losesTo(draft.changedTo(Variant::Consecutive, kClassicSize)));
    CHECK(draft.losesTo(draft.changedTo(Variant::Kropki, 6)));
    draft.cycleEdge(0, 1);
    CHECK(draft.isBlank());
}

} // namespace nonet::test
