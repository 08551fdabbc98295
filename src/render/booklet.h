#pragma once

#include "core/model/puzzle.h"

#include <QPageSize>
#include <QString>

#include <functional>
#include <optional>

class QPagedPaintDevice;

namespace nonet {

inline constexpr std::array kPuzzlesPerPage{1, 2, 4, 6};

/// One puzzle for paper.
struct Sheet {
    Puzzle puzzle;
    Grid entries;
    Marks corner{};
    Marks centre{};
    std::optional<Grid> solution;
    QString label;
    QString rules; ///< Under the puzzle, for all but a classic.
};

struct BookletLayout {
    int perPage = 1;
    bool solutions = false;
    QPageSize::PageSizeId paper = QPageSize::A4;
};

/// Hears how many of how many pages are done, and may stop the work.
using PageProgress = std::function<Flow(int done, int total)>;

/// Vector pages in black and white. False if the device failed or the work was stopped.
bool paintBooklet(QPagedPaintDevice& device, const std::vector<Sheet>& sheets, const BookletLayout& layout,
                  const PageProgress& progress = {});
/// Leaves an existing file alone unless the new one is complete. Returns what went wrong, if anything.
std::optional<QString> writePdf(const QString& path, const std::vector<Sheet>& sheets, const BookletLayout& layout,
                                const PageProgress& progress = {});

} // namespace nonet
