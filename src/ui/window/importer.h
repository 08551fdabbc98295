#pragma once

#include "core/play/diagnosis.h"
#include "ui/activities/activity.h"

class QMimeData;

namespace nonet {

/// Brings puzzles in from files, the clipboard, drops and arguments. Reading and checking are jobs, and a refusal
/// changes nothing.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(QWidget& window, NoticeBar& notices) : window_(window), notices_(notices) {}

    void chooseFile();
    void readArgument(const QString& argument);
    void readMimeData(const QMimeData& data);
    void cancel() { job_.cancel(); }
    /// While the entry grid is on show, puzzles go there as they are.
    void setEntering(bool entering) { entering_ = entering; }

signals:
    /// `unseen` if the player has not chosen it from files or a list, as with a paste or a link.
    void playable(const nonet::Game& game, bool unseen);
    void editable(const nonet::Document& document);

private:
    enum class Route { Chosen, Unseen };

    void read(const std::function<Reading()>& reader, const QString& source, Route route);
    void check(const Document& document, Route route);

    QWidget& window_;
    NoticeBar& notices_;
    bool entering_ = false;
    JobSlot job_;
};

} // namespace nonet
