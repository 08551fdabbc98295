#include "core/course/review_text.h"

#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {

QString labelOf(const Episode& episode, const Geometry& geometry)
{
    const QString cell = cellName(geometry, episode.subject.cell);
    switch (episode.type) {
    case Episode::Type::Find:
        return fill(/*: Technique %1. */ Tr::tr("★ Your best: %1"),
                    techniqueName(hardestOf(episode.reasoning).step()->technique, geometry));
    case Episode::Type::Stall:
        return fill(/*: Time such as 4:05 as %1. */ Tr::tr("Stuck for %1"), clockText(episode.duration));
    case Episode::Type::Mistake:
        return fill(/*: Cell %1. */ Tr::tr("× Mistake in %1"), cell);
    case Episode::Type::Guess:
        return fill(/*: Cell %1. */ Tr::tr("? A guess in %1"), cell);
    case Episode::Type::Hint:
        break;
    }
    return "○ " + (episode.hinted ? headed(Tr::tr("Hint"), techniqueName(*episode.hinted, geometry)) : Tr::tr("Hint"));
}

QString leadOf(const Episode& episode, const Geometry& geometry)
{
    const QString cell = cellName(geometry, episode.subject.cell);
    const QString digit = episode.subject.digit != 0 ? digitName(episode.subject.digit) : QString();
    const QString wayOn = episode.reasoning.empty() ? QString() : Tr::tr("This was there to be found:");
    switch (episode.type) {
    case Episode::Type::Find:
        return fill(/*: Cell %1. */ Tr::tr("Your move in %1 took this, and you had no help:"), cell);
    case Episode::Type::Stall:
        return prose(
            {fill(/*: Time such as 4:05 as %1. */ Tr::tr("You spent %1 here."), clockText(episode.duration)), wayOn});
    case Episode::Type::Mistake:
        return fill(/*: Digit %1, cell %2. */ Tr::tr("You entered the %1 in %2."), digit, cell);
    case Episode::Type::Guess:
        return prose(
            {fill(/*: Digit %1, cell %2. */ Tr::tr("The %1 in %2 was right, but I see no short way to know that yet."),
                  digit, cell),
             wayOn});
    case Episode::Type::Hint:
        break;
    }
    return Tr::tr("You asked for a hint here.");
}

const Hint* hintOf(const Episode& episode)
{
    if (episode.reasoning.empty()) {
        return nullptr;
    }
    // A find is shown by its hardest step, and a way on by its first.
    return episode.type == Episode::Type::Find ? &hardestOf(episode.reasoning) : &episode.reasoning.front();
}

QString adviceText(const Review::Advice& advice, const Game& game)
{
    using enum Review::Advice::Type;
    switch (advice.type) {
    case Learn:
        return prose(
            {fill(/*: Technique %1. */ Tr::tr("One technique held you up %n time(s): %1.", nullptr, advice.count),
                  techniqueName(advice.technique, game.puzzle().geometry())),
             guidePageOf(advice.technique).spot});
    case CheckFirst:
        return Tr::tr("You entered %n wrong digit(s) while a sure one was on the board. Before you write, run your eye "
                      "along the row, the column and the box.",
                      nullptr, advice.count);
    case DoNotGuess:
        return Tr::tr("You seem to have guessed while a sure digit was on the board. When you cannot say why a digit "
                      "is right, note it and look elsewhere.");
    case StepUp:
        return fill(/*: A level as %1. */ Tr::tr("No mistake, no hint and nowhere stuck. Try the next level: %1."),
                    levelName(kLevels.at(static_cast<int>(game.rated().level))));
    case KeepGoing:
        break;
    }
    return Tr::tr("No one technique held you up. Play another like it.");
}

} // namespace nonet
