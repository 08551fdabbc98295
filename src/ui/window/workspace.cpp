#include "ui/window/workspace.h"

#include "core/text/phrases.h"
#include "ui/dialogs/help_dialogs.h"
#include "ui/printing/print_dialog.h"

#include <QMenuBar>
#include <QStackedLayout>

namespace nonet {
namespace {

constexpr std::array kThemeCommands{std::pair(Command::DarkTheme, ThemeChoice::Dark),
                                    std::pair(Command::LightTheme, ThemeChoice::Light),
                                    std::pair(Command::SystemTheme, ThemeChoice::System)};

} // namespace

// The large parts get their parents at once, since a change of parent styles every widget within anew.
Workspace::Workspace(Profile& profile, QMenuBar& menuBar)
    : QWidget(menuBar.parentWidget()), profile_(profile), commands_(menuBar, *board_), filters_(*board_),
      stage_{profile,   *board_,  *notices_,
             commands_, filters_, [this](Technique technique) { learning_.openGuide(technique); }},
      controller_(profile), navigator_(stage_, controller_), starter_(*this, stage_, controller_, navigator_),
      steps_(*this, profile, controller_, navigator_), school_(stage_, navigator_),
      learning_(*this, stage_, controller_, navigator_, school_),
      exporter_(*this, *notices_, [this] { return document(); }), boardPage_(new BoardPage(*board_, commands_)),
      homePage_(new HomePage({stage_, controller_, navigator_, starter_, school_}, this)),
      statusLine_(new StatusLine(commands_, *board_)), pages_(new QStackedLayout)
{
    pages_->addWidget(homePage_);
    pages_->addWidget(boardPage_);
    setLayout(makeColumn({{pages_, 1}, statusLine_}, 0));
    connectParts();
    navigator_.resume();
    notices_->setStanding(prose({profile.saveProblem(), profile.takeWarning()}));
}

Workspace::~Workspace()
{
    // The dialogs and the home page would otherwise outlive the parts that they call.
    navigator_.disconnect(this);
    profile_.disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete homePage_;
}

void Workspace::connectParts()
{
    connect(&navigator_, &Navigator::arrived, this, &Workspace::turnPage);
    connect(&navigator_, &Navigator::changed, this, &Workspace::refresh);
    connect(board_, &BoardWidget::viewChanged, this, &Workspace::refresh);
    connect(&starter_, &GameStarter::changed, this, &Workspace::refresh);
    connect(&navigator_.play(), &Activity::statusChanged, this,
            [this] { statusLine_->setStatus(navigator_.play().status()); });
    connect(&commands_, &Commands::triggered, this, [this](Command command) {
        if (const Handler handler = handlerFor(command)) {
            handler();
        }
        refresh();
    });
    connect(boardPage_, &BoardPage::tabChosen, this, [this](BoardPage::Tab tab) {
        steps_.chooseTab(tab);
        refresh();
    });
    connect(&school_, &School::puzzleWanted, &starter_, &GameStarter::fulfil);
    connect(&navigator_.reviewing(), &Reviewing::puzzleWanted, &starter_, &GameStarter::request);
    connect(&profile_, &Profile::skillChanged, this, &Workspace::refresh);
    // What a check said may not hold under another reading of the notes.
    connect(&profile_, &Profile::settingsChanged, notices_, &NoticeBar::retire);
    connect(&profile_, &Profile::settingsChanged, this, &Workspace::refresh);
    connect(&profile_, &Profile::saveProblemChanged, notices_, &NoticeBar::setStanding);
    connect(&profile_, &Profile::warned, this, [this](const QString& warning) {
        notices_->setStanding(prose({profile_.saveProblem(), warning}));
    });
}

PhotoPage* Workspace::photoPage()
{
    return navigator_.current() == &navigator_.proofreading() ? &navigator_.proofreading().page() : nullptr;
}

void Workspace::takeFocus()
{
    if (PhotoPage* page = photoPage()) {
        page->takeFocus();
    } else {
        navigator_.current() != nullptr ? board_->setFocus() : homePage_->takeFocus();
    }
}

void Workspace::turnPage()
{
    if (PhotoPage* page = photoPage()) {
        page->takeBoard();
        if (pages_->indexOf(page) < 0) {
            pages_->addWidget(page);
        }
        pages_->setCurrentWidget(page);
        notices_->floatOver(page->roomForNotices());
    } else {
        const bool showsBoard = navigator_.current() != nullptr;
        notices_->floatOver(showsBoard ? navigator_.current()->card().roomForNotices() : homePage_->roomForNotices());
        boardPage_->takeBoard();
        pages_->setCurrentWidget(showsBoard ? static_cast<QWidget*>(boardPage_) : homePage_);
    }
    refresh();
    takeFocus();
}

void Workspace::refresh()
{
    useLettersForDigits(profile_.settings().lettersForDigits);
    Activity* activity = navigator_.current();
    statusLine_->setVisible(activity != nullptr);
    const bool offersFilters =
        activity != nullptr && (activity->offersFilters() || (navigator_.isInGame() && !controller_.isPaused()));
    filters_.setBoardSize(offersFilters ? activity->puzzle().value_or(Puzzle()).size() : 0);
    commands_.action(Command::Explore).setChecked(navigator_.isExploring());
    if (activity != nullptr) {
        showActivity(*activity);
    } else {
        homePage_->refresh();
    }
    exporter_.setPuzzle(activity != nullptr ? activity->puzzle() : std::nullopt);
    commands_.setAvailable([this](Command command) { return static_cast<bool>(handlerFor(command)); });
    commands_.action(Command::AllTools).setChecked(profile_.settings().showsAllTools);
    commands_.action(Command::HighContrast).setChecked(profile_.settings().highContrast);
    for (const auto& [command, theme] : kThemeCommands) {
        commands_.action(command).setChecked(profile_.settings().theme == theme);
    }
}

void Workspace::showActivity(Activity& activity)
{
    Play& play = navigator_.play();
    std::optional<BoardPage::Tab> tab;
    if (navigator_.showsGameSteps()) {
        tab = BoardPage::Tab::Steps;
    } else if (navigator_.isExploring()) {
        tab = BoardPage::Tab::Explore;
    } else if (navigator_.isPlaying() && !play.isKeptSimple()) {
        tab = play.trainer().isOn() ? BoardPage::Tab::Trainer : BoardPage::Tab::Play;
    }
    boardPage_->showPanel(activity.panel(), tab, navigator_.showsGameSteps() || play.canSolve(),
                          !controller_.isPaused());
    activity.updatePanel();
    BoardScene scene = activity.scene();
    boardPage_->setWide(scene.puzzle.ruleset().layout.isLarge());
    commands_.setBoardSize(scene.puzzle.size());
    board_->setScene(std::move(scene));
    statusLine_->setStatus(activity.status());
}

std::optional<Document> Workspace::document() const
{
    return navigator_.current() != nullptr ? navigator_.current()->document() : std::nullopt;
}

Handler Workspace::handlerFor(Command command)
{
    Handler handler = navigator_.current() != nullptr ? navigator_.current()->handlerFor(command) : Handler();
    const auto offerTo = [&](auto& part) {
        if (!handler) {
            handler = part.handlerFor(command);
        }
    };
    offerTo(filters_);
    offerTo(starter_);
    offerTo(steps_);
    offerTo(learning_);
    offerTo(school_);
    offerTo(*homePage_);
    offerTo(exporter_);
    return handler ? handler : ownHandlerFor(command);
}

Handler Workspace::ownHandlerFor(Command command)
{
    for (const auto& choice : kThemeCommands) {
        if (command == choice.first) {
            return [this, theme = choice.second] {
                profile_.changeSettings([&](Settings& settings) { settings.theme = theme; });
            };
        }
    }
    switch (command) {
    case Command::PreviousLink:
    case Command::NextLink:
        return navigator_.current() != nullptr
                   ? navigator_.current()->card().stepping(command == Command::NextLink ? 1 : -1)
                   : Handler();
    case Command::ZoomIn:
    case Command::ZoomOut: {
        const int direction = command == Command::ZoomIn ? 1 : -1;
        return onlyIf(navigator_.current() != nullptr && board_->canZoom(direction),
                      [this, direction] { board_->zoomBy(direction); });
    }
    case Command::NextGrid:
    case Command::PreviousGrid: {
        const int grids = board_->scene().puzzle.geometry().gridCount();
        const int next = (board_->currentGrid() + (command == Command::NextGrid ? 1 : grids - 1)) % grids;
        return onlyIf(navigator_.current() != nullptr && grids > 1, [this, next] { board_->jumpToGrid(next); });
    }
    case Command::Print:
        return [this] { openPrinting(); };
    case Command::Keys:
        return [this] { showKeys(*this); };
    case Command::About:
        return [this] { showAbout(*this); };
    case Command::HighContrast:
        return [this] {
            profile_.changeSettings([](Settings& settings) { settings.highContrast = !settings.highContrast; });
        };
    case Command::AllTools:
        return [this] {
            profile_.changeSettings([](Settings& settings) { settings.showsAllTools = !settings.showsAllTools; });
        };
    case Command::LargerText:
    case Command::SmallerText:
    case Command::UsualText:
    case Command::FullScreen:
    case Command::Settings:
    case Command::Quit:
        return [this, command] { emit windowCommand(command); };
    default:
        return {};
    }
}

void Workspace::openPrinting()
{
    auto* dialog = new PrintDialog(*this, profile_, document());
    connect(dialog, &PrintDialog::produced, this, [this](const QString& message) { notices_->tell(message); });
    connect(dialog, &PrintDialog::bookletMade, &importer(), &Importer::keepBooklet);
    dialog->open();
}

} // namespace nonet
