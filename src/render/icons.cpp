#include "render/icons.h"

#include "render/canvas.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainterPath>
#include <QPalette>

namespace nonet {
namespace {

// Symbols are drawn on a square of this side.
constexpr double kSymbolSide = 24;

QPainterPath linesThrough(std::initializer_list<QPolygonF> runs)
{
    QPainterPath path;
    for (const QPolygonF& run : runs) {
        path.addPolygon(run);
    }
    return path;
}

QPainterPath mirrored(const QPainterPath& path)
{
    return QTransform(-1, 0, 0, 1, kSymbolSide, 0).map(path);
}

QPainterPath outlineOfSymbol(Symbol symbol)
{
    using Run = QList<QPointF>;
    QPainterPath path;
    switch (symbol) {
    case Symbol::Undo:
        path = linesThrough({Run{{9, 4}, {4, 9}, {9, 14}}, Run{{4, 9}, {14, 9}}});
        path.cubicTo(22, 9, 22, 20, 14, 20);
        path.lineTo(9, 20);
        return path;
    case Symbol::Redo:
        return mirrored(outlineOfSymbol(Symbol::Undo));
    case Symbol::Erase:
        return linesThrough({Run{{2, 12}, {8, 5}, {21, 5}, {21, 19}, {8, 19}, {2, 12}}, Run{{11, 9}, {17, 15}},
                             Run{{17, 9}, {11, 15}}});
    case Symbol::Notes:
        path.addRoundedRect(3, 3, 18, 18, 3, 3);
        for (const QPointF dot : {QPointF(8, 8), QPointF(16, 8), QPointF(12, 12), QPointF(8, 16), QPointF(16, 16)}) {
            path.addEllipse(dot, 0.5, 0.5);
        }
        return path;
    case Symbol::Sticky:
        return linesThrough({Run{{7, 3}, {17, 3}}, Run{{9, 3}, {9, 10}, {5.5, 15}, {18.5, 15}, {15, 10}, {15, 3}},
                             Run{{12, 15}, {12, 22}}});
    case Symbol::Filter:
        return linesThrough({Run{{3.5, 4}, {20.5, 4}, {14, 12.5}, {14, 20.5}, {10, 18}, {10, 12.5}, {3.5, 4}}});
    case Symbol::Hint:
        path.moveTo(9, 17);
        path.arcTo(5.5, 2.5, 13, 13, 235, -290);
        path.lineTo(15, 17);
        path.closeSubpath();
        path.addPolygon(Run{{10, 21}, {14, 21}});
        return path;
    case Symbol::Check:
        return linesThrough({Run{{4, 13}, {9.5, 18.5}, {20, 6}}});
    case Symbol::Close:
        return linesThrough({Run{{6, 6}, {18, 18}}, Run{{18, 6}, {6, 18}}});
    case Symbol::Pause:
        return linesThrough({Run{{8.5, 5}, {8.5, 19}}, Run{{15.5, 5}, {15.5, 19}}});
    case Symbol::Play:
        return linesThrough({Run{{7, 4}, {20, 12}, {7, 20}, {7, 4}}});
    case Symbol::Previous:
        return mirrored(outlineOfSymbol(Symbol::Next));
    case Symbol::Next:
        return linesThrough({Run{{9, 5}, {16, 12}, {9, 19}}});
    case Symbol::Skip:
        return linesThrough({Run{{5, 5}, {12, 12}, {5, 19}}, Run{{13, 5}, {20, 12}, {13, 19}}});
    case Symbol::Pen:
        return linesThrough({Run{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}});
    case Symbol::ZoomIn:
        path = outlineOfSymbol(Symbol::ZoomOut);
        path.addPolygon(Run{{10, 7}, {10, 13}});
        return path;
    case Symbol::ZoomOut:
        path = linesThrough({Run{{7, 10}, {13, 10}}, Run{{15.5, 15.5}, {21, 21}}});
        path.addEllipse(QPointF(10, 10), 7.5, 7.5);
        return path;
    case Symbol::Home:
        return linesThrough(
            {Run{{3, 11.5}, {12, 3.5}, {21, 11.5}},
             Run{{5.5, 9.5}, {5.5, 20}, {10, 20}, {10, 14}, {14, 14}, {14, 20}, {18.5, 20}, {18.5, 9.5}}});
    case Symbol::Share:
        return linesThrough(
            {Run{{8, 7}, {12, 3}, {16, 7}}, Run{{12, 3}, {12, 15}}, Run{{5, 12}, {5, 20}, {19, 20}, {19, 12}}});
    case Symbol::Theme:
        break;
    }
    path = linesThrough({Run{{12, 3.5}, {12, 20.5}}, Run{{14.5, 4.5}, {14.5, 19.5}}, Run{{17, 6}, {17, 18}}});
    path.addEllipse(QPointF(12, 12), 8.5, 8.5);
    return path;
}

class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(Symbol symbol) : symbol_(symbol) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             state == QIcon::On ? QPalette::HighlightedText : QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / kSymbolSide, rect.height() / kSymbolSide);
        painter->strokePath(outlineOfSymbol(symbol_), QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new SymbolEngine(symbol_); }

private:
    Symbol symbol_;
};

} // namespace

QIcon iconOf(Symbol symbol)
{
    return QIcon(new SymbolEngine(symbol));
}

void paintLogo(QPainter& painter, const QRectF& bounds)
{
    constexpr int kTiles = 3;
    const double side = bounds.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(lightTheme().accent);
    painter.drawRoundedRect(bounds, side * 0.22, side * 0.22);
    // A box of nine, with the hint in its middle.
    for (int row = 0; row < kTiles; ++row) {
        for (int column = 0; column < kTiles; ++column) {
            const QColor given =
                (row + column) % 2 == 0 ? QColor(Qt::white) : mixed(lightTheme().accent, Qt::white, 0.35);
            painter.setBrush(row == 1 && column == 1 ? darkTheme().warning : given);
            painter.drawRoundedRect(QRectF(bounds.topLeft() + QPointF(0.16 + column * 0.24, 0.16 + row * 0.24) * side,
                                           QSizeF(side, side) * 0.2),
                                    side * 0.045, side * 0.045);
        }
    }
    painter.restore();
}

QImage logoImage(int pixels)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const double margin = pixels / 32.0;
    paintLogo(painter, QRectF(image.rect()).adjusted(margin, margin, -margin, -margin));
    return image;
}

} // namespace nonet
