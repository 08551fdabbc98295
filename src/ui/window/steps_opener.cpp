#include "ui/window/steps_opener.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "ui/dialogs/dialog.h"

namespace nonet {

StepsOpener::StepsOpener(QWidget& window, Profile& profile, GameController& controller, Navigator& navigator)
    : window_(window), profile_(profile), controller_(controller), navigator_(navigator)
{
    connect(&navigator.entering(), &Entering::solveWanted, this, &StepsOpener::solveDraft);
}

Handler StepsOpener::handlerFor(Command command)
{
    switch (command) {
    case Command::Solve:
        return onlyIf(navigator_.isPlaying() && navigator_.play().canSolve(), [this] { solveGame(); });
    case Command::Trainer:
        return onlyIf(navigator_.showsGameSteps(), [this] { chooseTab(BoardPage::Tab::Trainer); });
    case Command::Review:
        return onlyIf(controller_.hasGame() && controller_.game().performance().won, [this] { review(); });
    default:
        return {};
    }
}

void StepsOpener::chooseTab(BoardPage::Tab tab)
{
    if (tab != BoardPage::Tab::Steps) {
        navigator_.switchTo(&navigator_.play());
        navigator_.play().trainer().setOn(tab == BoardPage::Tab::Trainer);
    } else if (navigator_.isPlaying()) {
        solveGame();
    }
}

void StepsOpener::solveGame()
{
    const Game& game = controller_.game();
    offer([this] { return controller_.situation(); }, kindName(game.rated().kind()), !game.performance().won,
          [this] { controller_.noteAid(); });
}

void StepsOpener::solveDraft(const RatedPuzzle& rated, const Grid& written)
{
    offer(
        [this, rated, written] {
            return Situation{{rated.puzzle, written}, rated.solution, profile_.settings().uniqueness()};
        },
        kindName(rated.kind()), false, [this, puzzle = rated.puzzle] { profile_.edit().solvedDraft = puzzle; });
}

void StepsOpener::review()
{
    navigator_.walkthrough().review([this] { return controller_.situation(); }, controller_.game(),
                                    fill("%1 · %2", Tr::tr("Review"), kindName(controller_.game().rated().kind())));
    navigator_.showWalkthrough(&navigator_.play());
}

void StepsOpener::offer(const Walkthrough::Source& source, const QString& title, bool warns, const Handler& opened)
{
    const Handler show = [this, source, title, opened, from = navigator_.current()] {
        opened();
        navigator_.walkthrough().solve([source] { return soundPartOf(source()); }, title,
                                       from == &navigator_.play() ? Tr::tr("Back to game") : Tr::tr("Back to entry"));
        navigator_.showWalkthrough(from);
    };
    const std::optional<Mistake> mistake = findMistake(source());
    QDialog* question = nullptr;
    if (mistake && mistake->type == Mistake::Type::WrongDigit) {
        question = ask(window_, Tr::tr("This board cannot be solved"),
                       prose({summaryOf(*mistake),
                              Tr::tr("I can show the way from the givens instead; your board stays as it is.")}),
                       Tr::tr("Solve from the givens"), show);
    } else if (mistake) {
        question = ask(window_, Tr::tr("This board cannot be solved"),
                       prose({summaryOf(*mistake),
                              Tr::tr("I can show the way from your digits alone; your board stays as it is.")}),
                       Tr::tr("Solve without my notes"), show);
    } else if (warns) {
        question = ask(
            window_, Tr::tr("Show the solution?"),
            Tr::tr("You will see every step from here to the end. Your game stays as it is, but can set no best time."),
            Tr::tr("Show the steps"), show);
    } else {
        show();
        return;
    }
    // A second launch can put another puzzle behind the question.
    connect(&navigator_, &Navigator::leaving, question, &QDialog::reject);
}

} // namespace nonet
