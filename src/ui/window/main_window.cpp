#include "ui/window/main_window.h"

#include "core/text/language.h"
#include "core/text/tr.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/style/style.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStyle>

namespace nonet {
namespace {

std::optional<int> hueOf(ColourScheme scheme)
{
    switch (scheme) {
    case ColourScheme::Sand:
        return 40;
    case ColourScheme::Sage:
        return 130;
    case ColourScheme::Rose:
        return 335;
    case ColourScheme::Plain:
        break;
    }
    return std::nullopt;
}

} // namespace

MainWindow::MainWindow(Profile& profile, const QString& language) : profile_(profile)
{
    // The desktop is asked beforehand only where the first frame depends on its answer.
    if (profile.settings().theme == ThemeChoice::System) {
        desktop_ = refinedByQt(askDesktop());
    }
    setWindowTitle("Nonet");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(profile.state().windowGeometry)) {
        const QRect room = screen()->availableGeometry();
        resize(QSize(1120, 760).boundedTo(room.size() - kFrameOfWindow));
        // Left to itself, Windows puts the window partly beyond the edge of a small screen.
        move(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size() + kFrameOfWindow, room).topLeft());
    }
    applyLook();
    textFit_.apply();
    build(language.isEmpty() ? profile.settings().language : language);

    scaling_.setSingleShot(true);
    scaling_.callOnTimeout(this, [this] { textFit_.apply(); });
    qApp->installEventFilter(this);
    connect(&profile, &Profile::settingsChanged, this, &MainWindow::applyLook);
    // Later, because the button that was clicked is among the widgets to be replaced.
    connect(
        &profile, &Profile::languageChanged, this,
        [this] {
            const bool wasOpen = settings_ != nullptr;
            delete settings_;
            build(profile_.settings().language);
            if (wasOpen) {
                run(Command::Settings);
            }
        },
        Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    delete std::exchange(workspace_, nullptr);
}

void MainWindow::build(const QString& language)
{
    const bool rebuilding = workspace_ != nullptr;
    const Navigator::Place place = rebuilding ? workspace_->navigator().place() : Navigator::Place::Home;
    delete std::exchange(workspace_, nullptr);
    useLanguage(language);
    workspace_ = new Workspace(profile_, *menuBar());
    setCentralWidget(workspace_);
    connect(workspace_, &Workspace::windowCommand, this, &MainWindow::run);
    applyLook();
    if (rebuilding) {
        workspace_->navigator().returnTo(place);
    }
    workspace_->takeFocus();
}

void MainWindow::receive(const QString& argument)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    if (!argument.isEmpty()) {
        workspace_->importer().readArgument(argument);
    }
}

void MainWindow::run(Command command)
{
    if (command == Command::Quit) {
        close();
    } else if (command == Command::FullScreen) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else if (command == Command::Settings) {
        settings_ = showSettings(*this, profile_, [this](int direction) { stepText(direction); });
    } else if (command == Command::UsualText) {
        stepText(0);
    } else {
        stepText(command == Command::LargerText ? 1 : -1);
    }
}

void MainWindow::askDesktopAgain()
{
    if (!asking_.isRunning()) {
        asking_.start([](const Cancel&) { return askDesktop(); },
                      [this](DesktopPreferences answer) {
                          desktop_ = refinedByQt(answer);
                          applyLook();
                      });
    }
}

void MainWindow::applyLook()
{
    const Settings& settings = profile_.settings();
    applyTheme(
        themeOf({.dark = settings.theme == ThemeChoice::System ? desktop_.dark : settings.theme == ThemeChoice::Dark,
                 .highContrast = settings.highContrast || desktop_.highContrast,
                 .hue = hueOf(settings.scheme),
                 .tintsRegions = settings.tintsRegions,
                 .tintsCages = settings.tintsCages}));
    if (workspace_ != nullptr) {
        workspace_->board().animator().setReducedMotion(settings.reducedMotion || desktop_.reducedMotion);
    }
}

void MainWindow::stepText(int direction)
{
    workspace_->notices().retire();
    if (!textFit_.step(direction)) {
        workspace_->notices().tell(direction > 0 ? Tr::tr("The text is as large as it can be on this screen.")
                                                 : Tr::tr("The text is as small as it can be."));
    }
}

void MainWindow::rememberGeometry()
{
    if (const QByteArray geometry = saveGeometry(); isVisible() && geometry != profile_.state().windowGeometry) {
        profile_.edit().windowGeometry = geometry;
    }
}

bool MainWindow::event(QEvent* event)
{
    // Asking starts other programs, which should not compete with drawing the window.
    constexpr int kQuietMs = 150;
    const QEvent::Type type = event->type();
    if (workspace_ != nullptr && type == QEvent::WindowStateChange && isMinimized()) {
        workspace_->navigator().pauseGame();
    } else if (workspace_ != nullptr && (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked)) {
        workspace_->setCovered(type == QEvent::WindowBlocked);
    } else if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) {
        rememberGeometry();
        scaling_.start(isVisible() ? kQuietMs : 0);
    } else if (type == QEvent::WindowActivate || type == QEvent::Show || type == QEvent::ThemeChange) {
        // Whoever has changed the desktop's settings comes back to this window afterwards.
        QTimer::singleShot(kQuietMs, this, &MainWindow::askDesktopAgain);
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // macOS sends files and links to the application, not as arguments.
    if (const auto* opening = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr) {
        receive(opening->file().isEmpty() ? opening->url().toString() : opening->file());
        return true;
    }
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && workspace_ != nullptr && !workspace_->board().hasFocus() &&
        workspace_->commands().isForBoardOnly(key->key() | (key->modifiers() & ~Qt::KeypadModifier).toInt())) {
        // The menus of macOS take their keys wherever the focus is, unless the key is claimed like this.
        event->accept();
        return true;
    }
    if (auto* dialog = event->type() == QEvent::Show ? dynamic_cast<Dialog*>(watched) : nullptr;
        dialog != nullptr && workspace_ != nullptr) {
        dialog->addActions({&workspace_->commands().action(Command::LargerText),
                            &workspace_->commands().action(Command::SmallerText)});
    }
    // A window manager may give the focus to the window under a dialog, and Qt then holds back keys but not shortcuts.
    if (event->type() == QEvent::Shortcut && QApplication::activeModalWidget() != nullptr &&
        QApplication::activeWindow() == this) {
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    workspace_->importer().readMimeData(*event->mimeData());
    // Never a move, after which the source would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace nonet
