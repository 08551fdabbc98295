#include "core/explain/explain.h"
#include "core/model/random.h"
#include "core/play/game.h"
#include "core/text/language.h"
#include "support/catch.h"
#include "support/puzzles.h"
#include "support/verifier.h"

namespace nonet::test {

TEST_CASE("The argument against a wrong digit proves it wrong, and most have one", "[play]")
{
    useLanguage("en");
    Random random(8);
    int tried = 0;
    int argued = 0;
    for (const Kind& kind : offeredKinds()) {
        const RatedPuzzle rated = sample(kind);
        walkPath(rated, [&](const Position& position, const Step&) {
            const Cell cell = random.pick(position.openCells());
            const DigitSet wrong =
                CandidateGrid(rated.puzzle, position.digits()).candidates(cell).without(rated.solution[cell]);
            if (wrong.empty() || random.below(4) != 0) {
                return;
            }
            Game game = Game::brought(rated, position.digits());
            const Candidate entry{cell, random.pick(wrong)};
            game.enter({cell}, entry.digit);
            const Hint hint = must(findHint(game.situation(Uniqueness::Assumed)));
            const Mistake& mistake = *hint.mistake();
            if (mistake.refutation) {
                REQUIRE(mistake.refutation->eliminations == std::vector{entry});
                REQUIRE(isProven(hint.position, *mistake.refutation));
            }
            REQUIRE((!mistake.clash || mistake.clash->cells.contains(cell)));
            const bool hasArgument = mistake.clash || mistake.refutation;
            REQUIRE(explain(hint, Dose::Argument).text().contains("cannot stand") == hasArgument);
            ++tried;
            argued += hasArgument ? 1 : 0;
        });
    }
    CHECK(argued * 3 > tried * 2);
}

TEST_CASE("A hint counts the wrong digits, and starts with the plainest", "[play]")
{
    useLanguage("en");
    Game game(ratedOf(kEasyLine));
    game.enter({at(1, 1)}, 5);
    game.enter({at(9, 9)}, 3);
    const Hint hint = must(findHint(game.situation(Uniqueness::Assumed)));
    CHECK(explain(hint, Dose::Technique).text().startsWith("2 of your digits are wrong."));
    CHECK(explain(hint, Dose::Argument).text().contains("stands in R9C7 and R9C9"));
}

TEST_CASE("Neither going back nor undo wipes the digits from paper", "[play]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    Grid paper;
    paper.set(at(1, 1), 5);
    paper.set(at(1, 2), 8);
    Game game = Game::brought(rated, paper);
    CHECK(!game.undo());
    CHECK(!game.canRewindBefore(at(1, 1)));
    game.enter({at(1, 4)}, 9);
    game.enter({at(9, 9)}, 4);
    game.enter({at(1, 6)}, 1);
    CHECK(game.canRewindBefore(at(9, 9)));
    CHECK(game.rewindToBeforeMistakes());
    paper.set(at(1, 4), 9);
    CHECK(game.entries() == paper);
}

} // namespace nonet::test
