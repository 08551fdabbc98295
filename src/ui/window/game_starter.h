#pragma once

#include "ui/jobs/puzzle_pool.h"
#include "ui/window/importer.h"
#include "ui/window/navigator.h"

namespace nonet {

/// Every way to a new game: from the pool, a file, the entry grid, the recent games, or the end of the last one. None
/// replaces a game unasked.
class GameStarter : public QObject {
    Q_OBJECT

public:
    GameStarter(QWidget& window, const Stage& stage, GameController& controller, Navigator& navigator);

    Importer& importer() { return importer_; }
    /// For a puzzle that is being made.
    bool isWaiting() const { return pool_.isWaiting(); }
    void request(const Kind& kind);
    Handler handlerFor(Command command);

signals:
    void changed();

private:
    void askToLeaveGame(const QString& question, bool evenWithoutProgress, const Handler& proceed);
    void edit(const Document& document);
    void pickRecent();
    void celebrate();

    QWidget& window_;
    const Stage& stage_;
    GameController& controller_;
    Navigator& navigator_;
    PuzzlePool pool_;
    Importer importer_;
    QTimer celebration_;
    JobSlot listing_;
    JobSlot reading_;
};

} // namespace nonet
