// How the workspace is put together, and how it routes commands and input.

#include "ui/window/workspace.h"

#include "core/explain/names.h"
#include "core/logic/ladder.h"
#include "core/text/tr.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/dialogs/pickers.h"
#include "ui/dialogs/statistics_dialog.h"
#include "ui/window/exporter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QStackedLayout>

namespace nonet {

Workspace::Workspace(Profile& profile, QMenuBar& menuBar)
    : profile_(profile), commands_(menuBar, *board_),
      stage_{profile, *board_, *notices_, commands_, [this](Technique technique) { openGuide(technique); }},
      controller_(profile), pool_(profile), importer_(*this, *notices_), play_(stage_, controller_),
      walkthrough_(stage_), entering_(stage_), drilling_(stage_), boardPage_(new BoardPage(*board_)),
      startPage_(new StartPage(commands_)), statusLine_(new StatusLine(commands_)), pages_(new QStackedLayout)
{
    pages_->addWidget(startPage_);
    pages_->addWidget(boardPage_);
    setLayout(makeColumn({{pages_, 1}, statusLine_}, 0));
    connectInput();
    connectActivities();
    connect(&commands_.drillMenu(), &QMenu::aboutToShow, this, &Workspace::fillDrillMenu, Qt::SingleShotConnection);
    // What a check said may not hold under another reading of the notes.
    connect(&profile, &Profile::settingsChanged, notices_, &NoticeBar::retire);
    connect(&profile, &Profile::settingsChanged, this, &Workspace::refresh);
    connect(&profile, &Profile::saveProblemChanged, notices_, &NoticeBar::setStanding);

    if (profile.state().entering) {
        switchTo(&entering_);
    } else {
        switchTo(controller_.hasGame() && !controller_.game().isSolved() ? &play_ : nullptr);
    }
    notices_->setStanding(profile.saveProblem());
    if (const QString warning = profile.takeWarning(); !warning.isEmpty()) {
        notices_->setStanding(warning);
    }
}

Workspace::~Workspace()
{
    // The widgets outlive the members that they would call.
    switching_ = true;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(QList{play_.panel(), walkthrough_.panel(), entering_.panel(), drilling_.panel()});
    delete boardPage_;
}

void Workspace::connectInput()
{
    connect(&commands_, &Commands::triggered, this, [this](Command command) {
        if (const Handler handler = handlerFor(command)) {
            handler();
        }
        refresh();
    });
    connect(board_, &BoardWidget::selectionChanged, this, &Workspace::refresh);
    connect(board_, &BoardWidget::digitTyped, this, [this](DigitKey key) {
        if (current_ != nullptr) {
            current_->typeDigit(key);
        }
    });
    connect(board_, &BoardWidget::clicked, this, [this](const BoardClick& click) {
        if (current_ != nullptr) {
            current_->click(click);
        }
    });
    connect(board_, &BoardWidget::clicked, this, [this] { setReadingGuide(false); });
    connect(&controller_, &GameController::edited, this, [this] { setReadingGuide(false); });
    connect(boardPage_, &BoardPage::tabChosen, this, &Workspace::chooseTab);
    connect(startPage_, &StartPage::chosen, this, &Workspace::requestGame);
    connect(startPage_, &StartPage::boardChanged, this, [this](const Kind& kind) {
        profile_.changeSettings([&](Settings& settings) { settings.lastKind = kind; });
    });
}

void Workspace::fillDrillMenu()
{
    std::map<Level, QMenu*> menus;
    for (const Level level : kLevels) {
        menus[level] = commands_.drillMenu().addMenu(levelName(level));
    }
    for (const LadderRow& row : ladder()) {
        if (row.technique != Technique::Trial) {
            menus[row.level]->addAction(techniqueName(row.technique), this,
                                        [this, technique = row.technique] { practise(technique); });
        }
    }
}

void Workspace::switchTo(Activity* activity)
{
    switching_ = true;
    celebration_.stop();
    pool_.cancelRequest();
    importer_.cancel();
    if (activity != current_) {
        gameCursor_ = current_ == &play_ ? board_->cursorCell() : gameCursor_;
        if (Activity* before = std::exchange(current_, activity)) {
            before->setShown(false);
        }
        notices_->retire();
        board_->select(activity == &play_ ? gameCursor_ : 0);
        if (activity != nullptr) {
            activity->setShown(true);
        }
    }
    importer_.setEntering(activity == &entering_);
    if (const bool entering = activity == &entering_; entering != profile_.state().entering) {
        profile_.edit().entering = entering;
    }
    (activity != nullptr ? boardPage_->noticePlace() : startPage_->noticePlace()).addWidget(notices_);
    pages_->setCurrentWidget(activity != nullptr ? static_cast<QWidget*>(boardPage_) : startPage_);
    switching_ = false;
    refresh();
    takeFocus();
}

void Workspace::refresh()
{
    if (switching_) {
        return;
    }
    statusLine_->setVisible(current_ != nullptr);
    if (current_ == nullptr) {
        startPage_->setKind(profile_.settings().lastKind);
        startPage_->setWaiting(pool_.isWaiting());
        startPage_->setCanGoBack(controller_.hasGame() && !pool_.isWaiting());
    } else {
        const bool inGameSteps = current_ == &walkthrough_ && beforeWalkthrough_ == &play_;
        std::optional<BoardPage::Tab> tab = inGameSteps ? std::optional(BoardPage::Tab::Steps) : std::nullopt;
        if (current_ == &play_) {
            tab = play_.trainer().isOn() ? BoardPage::Tab::Trainer : BoardPage::Tab::Play;
        }
        boardPage_->showPanel(current_->panel(), tab, inGameSteps || play_.canSolve(), !controller_.isPaused());
        current_->updatePanel();
        board_->setScene(current_->scene());
        statusLine_->setStatus(current_->status());
    }
    commands_.setAvailable([this](Command command) { return static_cast<bool>(handlerFor(command)); });
    const ThemeChoice theme = profile_.settings().theme;
    commands_.action(Command::DarkTheme).setChecked(theme == ThemeChoice::Dark);
    commands_.action(Command::LightTheme).setChecked(theme == ThemeChoice::Light);
    commands_.action(Command::SystemTheme).setChecked(theme == ThemeChoice::System);
}

Handler Workspace::handlerFor(Command command)
{
    if (Handler own = current_ != nullptr ? current_->handlerFor(command) : Handler()) {
        return own;
    }
    switch (command) {
    case Command::PreviousLink:
    case Command::NextLink:
        return current_ != nullptr ? current_->card().stepping(command == Command::NextLink ? 1 : -1) : Handler();
    case Command::Open:
        return [this] { importer_.chooseFile(); };
    case Command::Paste:
        return [this] {
            const QMimeData nothing;
            const QMimeData* clip = QGuiApplication::clipboard()->mimeData();
            importer_.readMimeData(clip != nullptr ? *clip : nothing);
        };
    case Command::Print:
        return [this] { openPrinting(); };
    case Command::Guide:
        return [this] { openGuide(std::nullopt); };
    case Command::Statistics:
        return [this] {
            const Kind kind = controller_.hasGame() ? controller_.game().rated().kind() : profile_.settings().lastKind;
            showStatistics(*this, profile_.state().statistics, kind,
                           [this](Technique technique) { practise(technique); });
        };
    case Command::Keys:
        return [this] { showKeys(*this); };
    case Command::About:
        return [this] { showAbout(*this); };
    case Command::DarkTheme:
    case Command::LightTheme:
    case Command::SystemTheme:
    case Command::FullScreen:
    case Command::Settings:
    case Command::Quit:
        return [this, command] { emit windowCommand(command); };
    default:
        break;
    }
    if (const bool exports = command == Command::SaveAs || (command >= Command::Copy && command <= Command::CopyLink);
        exports && current_ != nullptr) {
        const std::optional<Document> document = current_->document();
        return document ? exportHandler(command, *document, *this, *notices_) : Handler();
    }
    return navigationHandlerFor(command);
}

Handler Workspace::navigationHandlerFor(Command command)
{
    const SavedState& state = profile_.state();
    switch (command) {
    case Command::NewGame:
        return [this] { switchTo(nullptr); };
    case Command::EnterOwn:
        return [this] { switchTo(&entering_); };
    case Command::RecentGames:
        return onlyIf(!state.recentGames.empty(), [this] {
            pickRecentGame(
                *this, profile_.state().recentGames, [this](const KeptGame& game) { controller_.resumeRecent(game); },
                [this](const KeptGame& game) {
                    controller_.deleteRecent(game);
                    refresh();
                });
        });
    case Command::Dismiss:
        return onlyIf(current_ == nullptr && (pool_.isWaiting() || controller_.hasGame()),
                      [this] { pool_.isWaiting() ? pool_.cancelRequest() : returnToGame(); });
    case Command::Solve:
        return onlyIf(current_ == &play_ && play_.canSolve(), [this] { solveGame(); });
    case Command::Trainer:
        return onlyIf(current_ == &walkthrough_ && beforeWalkthrough_ == &play_,
                      [this] { chooseTab(BoardPage::Tab::Trainer); });
    case Command::Review:
        return onlyIf(controller_.hasGame() && controller_.game().performance().won, [this] {
            beforeWalkthrough_ = &play_;
            walkthrough_.review([this] { return controller_.situation(); }, controller_.game(),
                                fill("%1 · %2", Tr::tr("Review"), kindName(controller_.game().rated().kind())));
            switchTo(&walkthrough_);
        });
    case Command::PractiseWeakest: {
        const std::optional<Technique> weakest = state.statistics.weakest();
        return weakest ? [this, technique = *weakest] { practise(technique); } : Handler();
    }
    default:
        return {};
    }
}

void Workspace::chooseTab(BoardPage::Tab tab)
{
    if (tab != BoardPage::Tab::Steps) {
        switchTo(&play_);
        play_.trainer().setOn(tab == BoardPage::Tab::Trainer);
    } else if (current_ == &play_) {
        solveGame();
    }
    refresh();
}

} // namespace nonet
