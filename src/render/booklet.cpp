#include "render/booklet.h"

#include "core/text/tr.h"
#include "render/board_painter.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace nonet {
namespace {

// Pages are laid out in units of their width, whatever the device's resolution.
constexpr double kPageWidth = 2000;
constexpr double kMargin = 130;
constexpr double kGap = 60;
constexpr double kCaption = 56;
constexpr int kSolutionsPerPage = 6;

struct Page {
    QString heading;
    int places = 1;
    std::vector<std::pair<int, bool>> contents; ///< Which sheet, and whether its solution.
};

std::vector<Page> pagesOf(const std::vector<Sheet>& sheets, const BookletLayout& layout)
{
    std::vector<Page> pages;
    for (const bool solved : {false, true}) {
        const int places = solved ? kSolutionsPerPage : layout.perPage;
        int used = 0;
        for (int index = 0; index < std::ssize(sheets); ++index) {
            if (solved && (!layout.solutions || !sheets[index].solution)) {
                continue;
            }
            if (used++ % places == 0) {
                pages.push_back({solved ? Tr::tr("Solutions") : QString(), places});
            }
            pages.back().contents.emplace_back(index, solved);
        }
    }
    return pages;
}

void paintFigure(QPainter& painter, const QRectF& slot, const Sheet& sheet, int number, bool solved)
{
    const QString rules = solved ? QString() : sheet.rules;
    painter.setFont(themeFont(slot.width() > kPageWidth / 2 ? 30 : 22));
    const double below = rules.isEmpty() ? 0 : painter.boundingRect(slot, Qt::TextWordWrap, rules).height() + kGap / 4;
    const double side = std::min(slot.width(), slot.height() - kCaption - below);
    const QRectF board(slot.center().x() - side / 2, slot.center().y() - (side - kCaption + below) / 2, side, side);
    painter.setPen(Qt::black);
    painter.drawText(QRectF(slot.left(), board.bottom() + kGap / 4, slot.width(), below),
                     Qt::TextWordWrap | Qt::AlignHCenter, rules);
    const BoardScene scene{sheet.puzzle, solved ? sheet.solution.value_or(Grid()) : sheet.entries,
                           solved ? Marks{} : sheet.corner, solved ? Marks{} : sheet.centre};
    const BoardLayout layout(board, sheet.puzzle, false);
    const QRectF caption(layout.grid().left(), board.top() - kCaption, layout.grid().width(), kCaption);
    painter.setFont(themeFont(34, QFont::DemiBold));
    painter.drawText(caption, Qt::AlignLeft | Qt::AlignVCenter, QString::number(number));
    painter.setFont(themeFont(30));
    painter.drawText(
        caption, Qt::AlignRight | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(sheet.label, Qt::ElideRight, qRound(caption.width() - kCaption * 1.4)));
    paintBoard(painter, layout, scene, paperTheme());
}

void paintPage(QPainter& painter, double height, const Page& page, const std::vector<Sheet>& sheets,
               const QString& footer)
{
    const QRectF body(kMargin, kMargin, kPageWidth - 2 * kMargin, height - 2 * kMargin - kGap);
    const int columns = page.places > 2 ? 2 : 1;
    const int rows = page.places / columns;
    const QSizeF slot((body.width() - (columns - 1) * kGap) / columns, (body.height() - (rows - 1) * kGap) / rows);
    int place = 0;
    for (const auto& [index, solved] : page.contents) {
        const int row = place / columns;
        const QPointF corner =
            body.topLeft() + QPointF(place % columns * (slot.width() + kGap), row * (slot.height() + kGap));
        paintFigure(painter, QRectF(corner, slot), sheets[index], index + 1, solved);
        ++place;
    }
    painter.setPen(Qt::black);
    painter.setFont(themeFont(40, QFont::DemiBold));
    painter.drawText(QRectF(body.left(), body.top() - kGap, body.width(), kGap), Qt::AlignCenter, page.heading);
    painter.setFont(themeFont(28));
    painter.drawText(QRectF(body.left(), body.bottom() + kGap / 2, body.width(), kGap), Qt::AlignCenter, footer);
}

} // namespace

bool paintBooklet(QPagedPaintDevice& device, const std::vector<Sheet>& sheets, const BookletLayout& layout,
                  const PageProgress& progress)
{
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const double scale = device.width() / kPageWidth;
    painter.scale(scale, scale);
    const std::vector<Page> pages = pagesOf(sheets, layout);
    const int total = static_cast<int>(pages.size());
    for (int index = 0; index < total; ++index) {
        if ((progress && progress(index, total) == Flow::Stop) || (index > 0 && !device.newPage())) {
            return false;
        }
        paintPage(painter, device.height() / scale, pages[index], sheets,
                  //: Its number, and how many there are.
                  fill(Tr::tr("Page %1 of %2"), index + 1, total));
    }
    return painter.end();
}

std::optional<QString> writePdf(const QString& path, const std::vector<Sheet>& sheets, const BookletLayout& layout,
                                const PageProgress& progress)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        QPdfWriter writer(&file);
        writer.setTitle("Sudoku");
        writer.setCreator("Nonet " NONET_VERSION);
        writer.setPageSize(QPageSize(layout.paper));
        writer.setPageMargins({});
        // commit() alone would not notice a full disk.
        if (paintBooklet(writer, sheets, layout, progress) && file.flush() && file.commit()) {
            return std::nullopt;
        }
    }
    //: File %1, reason %2.
    return fill(Tr::tr("%1 could not be written: %2"), QDir::toNativeSeparators(path), file.errorString());
}

} // namespace nonet
