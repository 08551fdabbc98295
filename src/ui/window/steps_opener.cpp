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
    case Command::ShowSolution:
        return onlyIf(navigator_.isInGame() && navigator_.play().canSolve(),
                      [this, command] { solveGame(command == Command::ShowSolution); });
    case Command::Explore:
        return onlyIf((navigator_.isPlaying() && !controller_.isPaused()) || navigator_.showsGameSteps(),
                      [this] { chooseTab(BoardPage::Tab::Explore); });
    case Command::Trainer:
        return onlyIf(navigator_.showsGameSteps(), [this] { chooseTab(BoardPage::Tab::Trainer); });
    case Command::Review:
        return onlyIf(controller_.hasGame() && controller_.game().performance().won,
                      [this] { navigator_.review(controller_.game()); });
    default:
        return {};
    }
}

void StepsOpener::chooseTab(BoardPage::Tab tab)
{
    if (tab == BoardPage::Tab::Explore) {
        navigator_.switchTo(&navigator_.explore());
    } else if (tab != BoardPage::Tab::Steps) {
        navigator_.switchTo(&navigator_.play());
        navigator_.play().trainer().setOn(tab == BoardPage::Tab::Trainer);
    } else if (navigator_.isInGame()) {
        solveGame();
    }
}

void StepsOpener::solveGame(bool toTheEnd)
{
    const Game& game = controller_.game();
    present({.source = [this] { return controller_.situation(); },
             .title = kindName(game.rated().kind()),
             .warns = !game.performance().won &&
                      std::ranges::count(game.journal(), Incident::Type::Solution, &Incident::type) == 0,
             .toTheEnd = toTheEnd,
             .opened = [this] { controller_.noteAid(Incident::Type::Solution); }});
}

void StepsOpener::solveDraft(const RatedPuzzle& rated, const Grid& written)
{
    present({.source =
                 [this, rated, written] {
                     return Situation{{rated.puzzle, written}, rated.solution, profile_.settings().uniqueness()};
                 },
             .title = kindName(rated.kind()),
             .opened = [this, puzzle = rated.puzzle] { profile_.edit().solvedDraft = puzzle; },
             .beforePlaying = [this, rated, written] { controller_.start(Game::brought(rated, written)); }});
}

void StepsOpener::open(const Offer& offer, Activity* from)
{
    const auto playFrom = [this, before = offer.beforePlaying](const std::vector<Step>& steps) {
        if (before) {
            before();
        }
        navigator_.returnToGame();
        controller_.edit([&](Game& game) { return game.applyAll(steps); });
    };
    Walkthrough& walkthrough = navigator_.walkthrough();
    offer.opened();
    walkthrough.solve([source = offer.source] { return soundPartOf(source()); }, offer.title,
                      from == &navigator_.play() ? Tr::tr("Back to game") : Tr::tr("Back to entry"), playFrom);
    navigator_.showWalkthrough(from);
    if (offer.toTheEnd) {
        walkthrough.handlerFor(Command::ShowSolution)();
    }
}

void StepsOpener::present(const Offer& offer)
{
    const Handler show = [this, offer, from = navigator_.isInGame() ? &navigator_.play() : navigator_.current()] {
        open(offer, from);
    };
    const std::optional<Mistake> mistake = findMistake(offer.source());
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
    } else if (offer.warns) {
        question = ask(
            window_, Tr::tr("Show the solution?"),
            Tr::tr("You will see every step from here to the end. Your game stays as it is, but can set no best time."),
            offer.toTheEnd ? Tr::tr("Show the solution") : Tr::tr("Show the steps"), show);
    } else {
        show();
        return;
    }
    // A second launch can put another puzzle behind the question.
    connect(&navigator_, &Navigator::leaving, question, &QDialog::reject);
}

} // namespace nonet
