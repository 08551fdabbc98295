// The ways from one activity to another: starting, solving and winning a game, practising and printing.

#include "ui/window/workspace.h"

#include "core/explain/names.h"
#include "core/explain/unmet_requests.h"
#include "core/text/tr.h"
#include "ui/dialogs/print_dialog.h"
#include "ui/dialogs/win_dialog.h"

namespace nonet {

void Workspace::connectActivities()
{
    for (Activity* activity : std::initializer_list<Activity*>{&play_, &walkthrough_, &entering_, &drilling_}) {
        connect(activity, &Activity::changed, this, &Workspace::refresh);
    }
    connect(&play_, &Activity::statusChanged, this, [this] { statusLine_->setStatus(play_.status()); });
    connect(&walkthrough_, &Walkthrough::left, this, [this] { switchTo(beforeWalkthrough_); });
    connect(&drilling_, &Drilling::left, this, &Workspace::returnToGame);
    connect(&entering_, &Entering::left, this, &Workspace::returnToGame);
    connect(&entering_, &Entering::playWanted, this, [this](const RatedPuzzle& rated, const Grid& written) {
        askToLeaveGame(Tr::tr("Start this puzzle?"), false, [this, game = Game::brought(rated, written)] {
            entering_.startAfresh();
            controller_.start(game);
        });
    });
    connect(&entering_, &Entering::solveWanted, this, &Workspace::solveDraft);
    connect(&importer_, &Importer::playable, this, [this](const Game& game, bool unseen) {
        askToLeaveGame(fill(Tr::tr("Play this puzzle (%1)?"), kindName(game.rated().kind())), unseen,
                       [this, game] { controller_.start(game); });
    });
    connect(&importer_, &Importer::editable, this, [this](const Document& document) {
        const Handler load = [this, document] {
            switchTo(&entering_);
            entering_.load(document);
        };
        if (entering_.isBlank()) {
            load();
        } else {
            ask(*this, Tr::tr("Replace your entry?"),
                Tr::tr("The entry grid holds a puzzle that you have not finished."), Tr::tr("Replace"), load);
        }
    });
    // Beforehand, so that nobody sees the new board with a selection from a larger one.
    connect(&controller_, &GameController::starting, this, [this] { board_->select(gameCursor_ = 0); });
    connect(&controller_, &GameController::started, this, [this] {
        switchTo(&play_);
        notices_->retire();
        board_->animator().fadeIn(controller_.game().puzzle().geometry());
        if (window()->isMinimized()) {
            pauseGame();
        }
    });
    // The dialog waits for the ripple.
    connect(&controller_, &GameController::won, this,
            [this] { celebration_.start(board_->animator().isRunning() ? 700 : 0); });
    celebration_.setSingleShot(true);
    celebration_.callOnTimeout(this, &Workspace::celebrate);
}

void Workspace::returnToGame()
{
    switchTo(controller_.hasGame() ? &play_ : nullptr);
}

Workspace::Place Workspace::place() const
{
    if (current_ == nullptr) {
        return Place::StartPage;
    }
    return current_ == &play_ ? Place::Game : Place::Elsewhere;
}

void Workspace::returnTo(Place place)
{
    if (place == Place::Elsewhere) {
        pauseGame();
    } else {
        place == Place::Game ? returnToGame() : switchTo(nullptr);
    }
    takeFocus();
}

void Workspace::pauseGame()
{
    if (current_ == &play_) {
        play_.pause();
    }
}

void Workspace::practise(Technique technique)
{
    switchTo(&drilling_);
    drilling_.practise(technique);
}

void Workspace::askToLeaveGame(const QString& question, bool evenWithoutProgress, const Handler& proceed)
{
    const bool playing = controller_.hasGame() && !controller_.game().performance().won;
    if (playing && controller_.game().isUnderWay()) {
        ask(*this, question, Tr::tr("Your unfinished game is kept under Recent Games."), Tr::tr("Start"), proceed);
    } else if (playing && evenWithoutProgress && current_ != nullptr) {
        ask(*this, question, Tr::tr("It takes the place of the puzzle on the board."), Tr::tr("Start"), proceed);
    } else {
        proceed();
    }
}

void Workspace::requestGame(const Kind& kind)
{
    askToLeaveGame(Tr::tr("Start a new puzzle?"), false, [this, kind] {
        profile_.changeSettings([&](Settings& settings) { settings.lastKind = kind; });
        switchTo(nullptr);
        pool_.request(kind, [this, kind](const Generated& made) {
            Game game(made.rated);
            game.setTrainer({controller_.hasGame() && controller_.game().trainer().on});
            controller_.start(game);
            if (!made.asRequested) {
                notices_->tell(describeMiss(made.rated, kind.level, std::nullopt));
            }
        });
        refresh();
    });
}

void Workspace::solveGame()
{
    const Game& game = controller_.game();
    offerSteps([this] { return controller_.situation(); }, kindName(game.rated().kind()), !game.performance().won,
               [this] { controller_.noteAid(); });
}

void Workspace::solveDraft(const RatedPuzzle& rated, const Grid& written)
{
    offerSteps(
        [this, rated, written] {
            return Situation{{rated.puzzle, written}, rated.solution, profile_.settings().uniqueness()};
        },
        kindName(rated.kind()), false, [this, puzzle = rated.puzzle] { profile_.edit().solvedDraft = puzzle; });
}

void Workspace::offerSteps(const Walkthrough::Source& source, const QString& title, bool warns, const Handler& opened)
{
    const Handler show = [this, source, title, opened, from = current_] {
        opened();
        beforeWalkthrough_ = from;
        walkthrough_.solve([source] { return soundPartOf(source()); }, title,
                           from == &play_ ? Tr::tr("Back to game") : Tr::tr("Back to entry"));
        switchTo(&walkthrough_);
    };
    const std::optional<Mistake> mistake = findMistake(source());
    QDialog* question = nullptr;
    if (mistake && mistake->type == Mistake::Type::WrongDigit) {
        question = ask(*this, Tr::tr("This board cannot be solved"),
                       summaryOf(*mistake) + ' ' +
                           Tr::tr("I can show the way from the givens instead; your board stays as it is."),
                       Tr::tr("Solve from the givens"), show);
    } else if (mistake) {
        question = ask(*this, Tr::tr("This board cannot be solved"),
                       summaryOf(*mistake) + ' ' +
                           Tr::tr("I can show the way from your digits alone; your board stays as it is."),
                       Tr::tr("Solve without my notes"), show);
    } else if (warns) {
        question = ask(
            *this, Tr::tr("Show the solution?"),
            Tr::tr("You will see every step from here to the end. Your game stays as it is, but can set no best time."),
            Tr::tr("Show the steps"), show);
    } else {
        show();
        return;
    }
    // A second launch can put another puzzle behind the question.
    connect(&controller_, &GameController::started, question, &QDialog::reject);
    connect(&importer_, &Importer::editable, question, &QDialog::reject);
}

void Workspace::celebrate()
{
    const Game& game = controller_.game();
    QDialog* dialog = showWin(
        *this, game, profile_.state().statistics,
        [this, kind = game.rated().kind()](Level level) {
            requestGame({kind.variant, kind.size, level});
        },
        [this] { commands_.action(Command::Review).trigger(); });
    connect(&controller_, &GameController::started, dialog, &QDialog::reject);
}

void Workspace::openGuide(std::optional<Technique> technique)
{
    if (guide_ == nullptr) {
        guide_ = new GuideDialog(*this, [this](Technique chosen) { practise(chosen); });
        guide_->installEventFilter(this);
        board_->installEventFilter(this);
    }
    guide_->show();
    guide_->raise();
    guide_->activateWindow();
    if (const std::optional<Technique> page =
            technique || current_ == nullptr ? technique : current_->techniqueOnShow()) {
        guide_->turnTo(*page);
    }
}

bool Workspace::eventFilter(QObject* watched, QEvent* event)
{
    if (const QEvent::Type type = event->type();
        !switching_ && (type == QEvent::Show || type == QEvent::WindowActivate || type == QEvent::Hide)) {
        setReadingGuide(watched == guide_ && type != QEvent::Hide);
    }
    return QWidget::eventFilter(watched, event);
}

void Workspace::setReadingGuide(bool reading)
{
    readingGuide_ = reading;
    setCovered(covered_);
}

void Workspace::setCovered(bool covered)
{
    covered_ = covered;
    controller_.setCovered(covered_ || readingGuide_);
}

void Workspace::openPrinting()
{
    auto* dialog =
        new PrintDialog(*this, current_ != nullptr ? current_->document() : std::nullopt, profile_.settings().lastKind);
    connect(dialog, &PrintDialog::produced, this, [this](const QString& message) { notices_->tell(message); });
    dialog->open();
}

} // namespace nonet
