#include "ui/activities/board_remarks.h"

#include "core/explain/cage_facts.h"
#include "core/explain/findings.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"

namespace nonet {
namespace {

QString expectedTimeOf(const RatedPuzzle& rated, const Skill& skill)
{
    const QString own = durationText(skill.expectedMinutes(rated.minutes));
    if (skill.pace) {
        return fill(/*: “about 5 minutes” as %1. */ Tr::tr("At your pace, this one should take %1."), own);
    }
    // Whoever begins higher up is no newcomer, and nothing else is known of them yet.
    return rated.level <= Level::Easy
               ? fill(/*: “about 5 minutes” as %1. */ Tr::tr("There is no hurry. If you are new to this, allow %1."),
                      own)
               : fill(/*: “about 5 minutes” as %1. */ Tr::tr("There is no hurry. Even a practised player takes %1."),
                      durationText(rated.minutes));
}

/// Those of the cage that the selection lies in.
std::vector<Chip> combinationChips(GameController& controller, const CellSet& selection)
{
    const Game& game = controller.game();
    const Cage* cage = game.puzzle().cageAt(selection.first());
    std::vector<Chip> chips;
    if (cage == nullptr || !cage->cells.containsAll(selection) || game.digits().cellsWith(0, cage->cells).size() < 2) {
        return chips;
    }
    for (const Combination& combination : combinationsOf(controller.situation(), *cage)) {
        Chip& chip = chips.emplace_back(Chip{digitSum(combination.digits).remove(QChar(QChar::Nbsp))});
        chip.struck = combination.struck || !combination.fits;
        if (!combination.fits && !combination.struck) {
            chip.remark = Tr::tr("The digits and notes on the board rule this out.");
            continue;
        }
        chip.remark = combination.struck ? Tr::tr("You struck this out. Click to bring it back.")
                                         : Tr::tr("Click to strike this out.");
        chip.run = [&controller, strike = combination.strike] {
            controller.edit([&](Game& edited) { return edited.toggleStrike(strike); });
        };
    }
    return chips;
}

} // namespace

CardContent remarksOn(GameController& controller, const Skill& skill, const CellSet& selection, Cell cursor,
                      InputMode mode)
{
    const Game& game = controller.game();
    const Puzzle& puzzle = game.puzzle();
    const std::vector<Clash> clashes = findClashes(puzzle, game.digits());
    CardContent content =
        plainCard(Tr::tr("Coach"),
                  {Tr::tr("Stuck? Ask for a hint. It starts with a nudge, and tells you more each time you ask.")});
    if (mode == InputMode::Colouring) {
        content =
            plainCard(Tr::tr("Colour"), {Tr::tr("Each key colours the selected cells."),
                                         Tr::tr("To colour one note, right-click it, or press Shift and its digit. It "
                                                "gets the framed colour; right-click a key to frame another.")});
    } else if (auto facts = cageFacts(puzzle, game.digits(), selection)) {
        content.explanation = std::move(*facts);
        content.chips = combinationChips(controller, selection);
        if (content.chips.size() > 1) {
            content.explanation.paragraphs.last() =
                prose({content.explanation.paragraphs.last(), Tr::tr("Click a combination to strike it out.")});
        }
    } else if (game.history().moves().empty()) {
        content.explanation.paragraphs = {statementOf(puzzle.ruleset())};
        if (game.rated().isFullyRated() && puzzle.size() >= kClassicSize) {
            content.explanation.paragraphs << expectedTimeOf(game.rated(), skill);
        }
        if (puzzle.ruleset().layout.isLarge()) {
            content.explanation.paragraphs
                << Tr::tr("Too small? Zoom in with I or the buttons below; the view follows your selection.");
        }
    } else if (variantsOf(puzzle.ruleset())
                   .without(Variant::Jigsaw)
                   .without(Variant::Killer)
                   .without(Variant::Samurai)
                   .count() > 0) {
        content.explanation = {Tr::tr("The rules"), {statementOf(puzzle.ruleset())}};
        content.isFiller = true;
    } else {
        content.isFiller = true;
    }
    if (!clashes.empty()) {
        const auto here =
            std::ranges::find_if(clashes, [&](const Clash& clash) { return clash.cells.contains(cursor); });
        content.lead = describe(puzzle, game.digits(), here != clashes.end() ? *here : clashes.front());
        content.leadIsCorrection = true;
    }
    return content;
}

} // namespace nonet
