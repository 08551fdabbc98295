#include "ui/window/main_window.h"

#include "core/text/language.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/style/style.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStyle>

namespace nonet {

MainWindow::MainWindow(Profile& profile, const QString& language) : profile_(profile)
{
    // The desktop is asked beforehand only where the first frame depends on its answer.
    if (profile.settings().theme == ThemeChoice::System) {
        desktop_ = refinedByQt(askDesktop());
    }
    setWindowTitle("Nonet");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    // 800 by 600, less a frame and a task bar. Enlarged text needs as much more as the screen has.
    const QSize least(780, 530);
    constexpr double kUsualTextSize = 14;
    setMinimumSize(
        (least * (textSize() / kUsualTextSize)).boundedTo(screen()->availableSize() - QSize(20, 70)).expandedTo(least));
    build(language.isEmpty() ? profile.settings().language : language);
    if (!restoreGeometry(profile.state().windowGeometry)) {
        const QSize frame(10, 40);
        const QRect room = screen()->availableGeometry();
        resize(QSize(1120, 760).boundedTo(room.size() - frame));
        // Left to itself, Windows puts the window partly beyond the edge of a small screen.
        move(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size() + frame, room).topLeft());
    }

    scaling_.setSingleShot(true);
    scaling_.callOnTimeout(this, &MainWindow::fitText);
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
    applyLook();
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
        settings_ = showSettings(*this, profile_);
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
    const bool dark = settings.theme == ThemeChoice::Dark || (settings.theme == ThemeChoice::System && desktop_.dark);
    applyTheme(dark ? darkTheme() : lightTheme());
    if (workspace_ != nullptr) {
        workspace_->board().animator().setReducedMotion(settings.reducedMotion || desktop_.reducedMotion);
    }
}

void MainWindow::fitText()
{
    // In steps, so that dragging an edge seldom moves anything.
    constexpr double kScaleStep = 0.15;
    constexpr double kLargestScale = 1.9;
    const double room = std::min(width() / 1280.0, height() / 820.0);
    setTextScale(std::clamp(1 + std::floor((room - 1) / kScaleStep) * kScaleStep, 1.0, kLargestScale));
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
    constexpr int kSettlingMs = 150;
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowStateChange && isMinimized()) {
        workspace_->navigator().pauseGame();
    } else if (workspace_ != nullptr && (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked)) {
        workspace_->setCovered(type == QEvent::WindowBlocked);
    } else if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) {
        rememberGeometry();
        scaling_.start(isVisible() ? kSettlingMs : 0);
    } else if (type == QEvent::WindowActivate || type == QEvent::Show || type == QEvent::ThemeChange) {
        // Whoever has changed the desktop's settings comes back to this window afterwards.
        QTimer::singleShot(kSettlingMs, this, &MainWindow::askDesktopAgain);
    }
    return QMainWindow::event(event);
}

// macOS sends files and links to the application, not as arguments.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* opening = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr) {
        receive(opening->file().isEmpty() ? opening->url().toString() : opening->file());
        return true;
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
