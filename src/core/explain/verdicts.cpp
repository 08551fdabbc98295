#include "core/explain/verdicts.h"

#include "core/explain/explain.h"
#include "core/explain/names.h"
#include "core/explain/sightings.h"
#include "core/text/phrases.h"

namespace nonet {

QString describe(Solvability solvability)
{
    switch (solvability) {
    case Solvability::None:
        return Tr::tr("This puzzle has no solution.");
    case Solvability::One:
        return Tr::tr("This puzzle has exactly one solution.");
    case Solvability::Several:
        return Tr::tr("This puzzle has several solutions.");
    case Solvability::Undecided:
        break;
    }
    return Tr::tr("The search gave up after %Ln guesses, so it is undecided whether this puzzle has one solution.",
                  nullptr, kDefaultGuessLimit);
}

QString solvabilityName(Solvability solvability)
{
    switch (solvability) {
    case Solvability::None:
        return Tr::tr("No solution");
    case Solvability::One:
        return Tr::tr("Exactly one solution");
    case Solvability::Several:
        return Tr::tr("Several solutions");
    case Solvability::Undecided:
        break;
    }
    return Tr::tr("Undecided");
}

QString describe(const Position& position, Attempt attempt, const Judgement& judgement)
{
    using enum Judgement::Outcome;
    const Geometry& geometry = position.geometry();
    const Digit digit = attempt.candidate.digit;
    const QString cell = cellName(geometry, attempt.candidate.cell);
    if (judgement.outcome == Right) {
        const QString name = techniqueName(judgement.step->technique, geometry);
        return judgement.step->eliminations.size() > 1
                   ? fill(/*: Technique %1. */ Tr::tr("Right: %1. I removed everything else that it rules out, too."),
                          name)
                   : fill(/*: Technique %1. */ Tr::tr("Right: %1."), name);
    }
    switch (judgement.outcome) {
    case Blocked:
        //: Digit %1, cell %2, cells %3.
        return prose({fill(Tr::tr("The %1 cannot go in %2: it already stands in %3."), digitName(digit), cell,
                           cellList(geometry, judgement.blockers)),
                      sightingsOf(position.puzzle(), attempt.candidate.cell, judgement.blockers)});
    case RuledOut:
        //: Digit %1, cell %2.
        return fill(Tr::tr("The %1 has already been ruled out for %2."), digitName(digit), cell);
    case WrongDigit:
        //: Digit %1, cell %2.
        return fill(Tr::tr("The %1 is not right for %2."), digitName(digit), cell);
    case RemovesTruth:
        //: Digit %1, cell %2.
        return fill(Tr::tr("That does not follow: nothing rules out the %1 in %2."), digitName(digit), cell);
    case OtherStep:
        //: The name of a technique.
        return fill(Tr::tr("Well seen, that is true: %1."), techniqueName(judgement.step->technique, geometry));
    default:
        //: Digit %1, cell %2.
        return fill(attempt.places ? Tr::tr("The %1 is right for %2, but no simple step shows that yet.")
                                   : /*: Digit %1, cell %2. */ Tr::tr(
                                         "The %1 is indeed wrong for %2, but no simple step shows that yet."),
                    digitName(digit), cell);
    }
}

} // namespace nonet
