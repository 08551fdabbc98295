#pragma once

#include "support/catch.h"
#include "support/puzzles.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QTemporaryDir>

namespace nonet::test {

/// Sits at the real window, and works it with key and mouse events.
class Player {
public:
    /// Opens the window with all its tools, and with this puzzle in play if one is given.
    explicit Player(const QString& puzzle = {});

    void quit();
    /// Quits, and starts again on the same saved state.
    void restart(const QString& puzzle = {});

    MainWindow& window() const { return *window_; }
    Workspace& workspace() const { return window_->workspace(); }
    Profile& profile() const { return *profile_; }
    QString folder() const { return folder_.path(); }
    const Game& game() const { return workspace().controller().game(); }
    const BoardScene& scene() const { return workspace().board().scene(); }
    QString notice() const { return workspace().notices().text(); }
    /// All that the card beside the board says.
    QString card() const { return workspace().navigator().current()->card().accessibleName(); }
    QDialog* dialog() const;
    /// Latest first.
    std::vector<Game> keptGames(Shelf shelf = Shelf::Unfinished) const;

    /// Each of these waits for the jobs that it starts, unless the player is hasty.
    void press(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& keys) const;
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {},
               Digit note = 5) const;
    void drag(const std::vector<Cell>& cells) const;
    /// By its text or its object name, in the open dialog if there is one.
    void push(const QString& name) const;
    /// The first whose text begins like this.
    void pushFirst(const QString& beginning) const;
    /// All that the labels on show say.
    QString labels() const;
    /// The buttons and labels on show whose text does not fit them.
    QStringList clipped() const;
    void paste(const QString& text) const;
    void paste(const QImage& picture) const;
    void resize(int width, int height) const;
    void settle() const;
    void setHasty(bool hasty) { hasty_ = hasty; }

private:
    void pushWhere(const std::function<bool(const QAbstractButton&)>& matches, const QString& name) const;

    QTemporaryDir folder_;
    std::unique_ptr<Profile> profile_;
    std::unique_ptr<MainWindow> window_;
    bool hasty_ = false;
};

} // namespace nonet::test
