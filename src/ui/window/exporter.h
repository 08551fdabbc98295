#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/notice_bar.h"

namespace nonet {

/// Copying and saving a puzzle, as text or as a picture.
class Exporter {
public:
    using Source = std::function<std::optional<Document>()>;

    /// The source is asked only when a command runs.
    Exporter(QWidget& window, NoticeBar& notices, Source source)
        : window_(window), notices_(notices), source_(std::move(source))
    {}

    /// The puzzle of the document that the source would give.
    void setPuzzle(std::optional<Puzzle> puzzle) { puzzle_ = std::move(puzzle); }
    /// Empty if the command is none of those, or cannot hold the puzzle.
    Handler handlerFor(Command command);

private:
    Handler withDocument(std::function<void(const Document&)> use);
    Handler copying(Format format);

    QWidget& window_;
    NoticeBar& notices_;
    Source source_;
    std::optional<Puzzle> puzzle_;
};

} // namespace nonet
