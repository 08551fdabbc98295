#include "ui/dialogs/win_dialog.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "ui/dialogs/dialog.h"
#include "ui/panels/kind_chooser.h"

namespace nonet {
namespace {

QWidget* makeFigure(const QString& value, const QString& name)
{
    return makeCard(makeColumn({makeHeading(value, "large"), makeLabel(name, "muted")}, 0));
}

} // namespace

QDialog* showWin(QWidget& parent, const Game& game, const Results& results, const std::function<void(Level)>& playAgain,
                 const Handler& review, const Handler& toCourse)
{
    const Performance& performance = game.performance();
    const Kind kind = game.rated().kind();
    const bool record = game.origin() != Origin::Continued && performance.isUnaided() &&
                        timesOf(results, kind).size() > 1 && performance.milliseconds == bestTimeOf(results, kind);
    const QString timeName = performance.isUnaided() ? Tr::tr("Time") : Tr::tr("Time, with help");
    auto* dialog = new Dialog(parent, Tr::tr("Solved!"));
    dialog->setObjectName("win");
    auto* levels =
        new LevelButtons(2, [dialog, playAgain](Level level) { dialog->closingThen([&] { playAgain(level); })(); });
    QBoxLayout* figures =
        makeRow({makeFigure(clockText(performance.milliseconds), record ? Tr::tr("Your best time") : timeName),
                 makeFigure(asText(performance.mistakes), Tr::tr("Mistake(s)", nullptr, performance.mistakes)),
                 makeFigure(asText(performance.hints), Tr::tr("Hint(s)", nullptr, performance.hints))},
                kSpacing + 2);
    dialog->setContent(
        makeColumn({makeColumn({makeHeading(Tr::tr("Solved!"), "large"), makeLabel(kindName(kind), "muted")}, 0),
                    figures, makeLabel(Tr::tr("Another one?")), levels},
                   kPadding - 4),
        Tr::tr("Close"), toCourse ? makeButton(Tr::tr("On with the course"), dialog->closingThen(toCourse)) : nullptr,
        makeButton(Tr::tr("Review this game"), dialog->closingThen(review)));
    const Kind next = nearestOffered(kind);
    levels->setHighest(highestLevelFor(next.variants, next.size));
    dialog->open();
    return dialog;
}

} // namespace nonet
