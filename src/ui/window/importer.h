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
    /// While the entry grid is on show, puzzles go there as they are.
    void setEntering(bool entering) { entering_ = entering; }

signals:
    /// `unasked` if the player has not seen what is coming, as with a paste.
    void playable(const nonet::Game& game, bool unasked);
    void editable(const nonet::Document& document);

private:
    void read(const std::function<Reading()>& reader, const QString& source, bool unasked);
    void check(const Document& document, bool unasked);

    QWidget& window_;
    NoticeBar& notices_;
    bool entering_ = false;
    JobSlot job_;
};

/// A game that starts with progress made elsewhere.
Game gameFrom(const RatedPuzzle& rated, const Grid& entries, const Marks& notes = {});

} // namespace nonet
