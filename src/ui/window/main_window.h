#pragma once

#include "platform/desktop/desktop.h"
#include "ui/jobs/profile.h"
#include "ui/panels/commands.h"
#include "ui/window/text_fit.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>

namespace nonet {

class Workspace;

/// The frame: language, theme, geometry, and what arrives from the desktop.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A language given here holds until the player chooses another.
    explicit MainWindow(Profile& profile, const QString& language = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() const { return *workspace_; }
    /// A file, a link or a puzzle's text; nothing only brings the window to the front.
    void receive(const QString& argument);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build(const QString& language);
    void run(Command command);
    void askDesktopAgain();
    void applyLook();
    void stepText(int direction);
    void rememberGeometry();

    Profile& profile_;
    TextFit textFit_{*this, profile_};
    Workspace* workspace_ = nullptr;
    QPointer<QDialog> settings_;
    DesktopPreferences desktop_;
    JobSlot asking_;
    QTimer scaling_;
};

} // namespace nonet
