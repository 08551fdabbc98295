#pragma once

#include "ui/dialogs/guide_dialog.h"
#include "ui/school/school.h"
#include "ui/window/navigator.h"

#include <QPointer>

namespace nonet {

/// The guide and the menu of drills. It also stops the game's clock while the player is not at the board.
class Learning : public QObject {
    Q_OBJECT

public:
    Learning(QWidget& window, const Stage& stage, GameController& controller, Navigator& navigator, School& school);

    Handler handlerFor(Command command);
    /// Without a technique, at the one that is on show, or else at the puzzle's variant.
    void openGuide(std::optional<Technique> technique);
    /// Whether a dialog covers the board.
    void setCovered(bool covered);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillDrillMenu();

    /// The guide is being read until it is closed or the player turns back to the board.
    void setReadingGuide(bool reading);

    QWidget& window_;
    const Stage& stage_;
    GameController& controller_;
    Navigator& navigator_;
    School& school_;
    QPointer<GuideDialog> guide_;

    bool covered_ = false;
    bool readingGuide_ = false;
};

} // namespace nonet
