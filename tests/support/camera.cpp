#include "support/camera.h"

#include "core/model/random.h"
#include "render/board_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nonet::test {
namespace {

constexpr int kPageSide = 900;

BoardLayout layoutOnPage(const Puzzle& puzzle)
{
    return {QRect(0, 0, kPageSide, kPageSide).adjusted(60, 60, -60, -60), puzzle, false};
}

QImage bent(const QImage& page, double bend)
{
    QImage curved = page.copy();
    QPainter painter(&curved);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int x = 0; x < page.width(); ++x) {
        const double rise = bend * page.height() * std::sin(std::numbers::pi * x / page.width());
        painter.drawImage(QPointF(x, -rise), page, QRectF(x, 0, 1, page.height()));
    }
    return curved;
}

} // namespace

QImage printed(const BoardScene& scene, const Theme& theme)
{
    QImage page(kPageSide, kPageSide, QImage::Format_RGB32);
    page.fill(theme.window);
    QPainter painter(&page);
    paintBoard(painter, layoutOnPage(scene.puzzle), scene, theme);
    return page;
}

void writeOn(QImage& page, Cell cell, Digit digit, int seed)
{
    // One stroke each, through points on a grid that is 6 wide and 9 high. A pen cuts the corners.
    const QStringList strokes{"13 40 40 49",
                              "02 20 50 53 09 09 69",
                              "01 40 62 24 24 66 49 08",
                              "30 06 06 66 66 46 46 43 49",
                              "60 10 10 04 04 53 67 39 08",
                              "50 12 07 29 68 55 06",
                              "00 60 60 29",
                              "51 20 02 67 49 08 15 51",
                              "51 20 02 24 51 51 58 29 08"};
    Random random = Random::forItem(seed, cell);
    const QRectF room = layoutOnPage(Puzzle()).cellRect(cell);
    QPolygonF points;
    for (const QString& point : strokes[digit - 1].split(' ')) {
        points << QPointF(point[0].digitValue() - 3 + random.below(5) / 10.0,
                          point[1].digitValue() - 4.5 + random.below(5) / 10.0);
    }
    QPainterPath path(points.front());
    for (int index = 1; index + 1 < points.size(); ++index) {
        path.quadTo(points[index], (points[index] + points[index + 1]) / 2);
    }
    path.lineTo(points.back());
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center() + QPointF(random.below(9) - 4, random.below(9) - 4));
    painter.shear(-0.15, 0);
    painter.scale(room.width() / 16, room.height() / 15);
    painter.strokePath(path, QPen(QColor(30, 50, 150), 0.55, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QPolygonF cornersOnPage()
{
    return QPolygonF(layoutOnPage(Puzzle()).grid()).first(4);
}

QImage Camera::shoot(const QImage& page) const
{
    const double side = std::hypot(page.width(), page.height());
    QImage picture(qRound(side * 1.1), qRound(side), QImage::Format_RGB32);
    picture.fill(QColor(120, 90, 60));

    const QPolygonF flat = QPolygonF(QRectF(page.rect())).first(4);
    QPolygonF seen = flat.translated(-flat[2] / 2);
    seen[0].rx() *= 1 - tilt;
    seen[1].rx() *= 1 - tilt;
    QTransform view;
    QTransform::quadToQuad(flat, QTransform().translate(side * 0.55, side / 2).rotate(degrees).map(seen), view);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view);
    painter.drawImage(0, 0, bent(page, bend));
    painter.resetTransform();
    QLinearGradient light(QPointF(side, side) * 0.4, QPointF(side, side) * 0.55);
    light.setStops({{0, QColor(245, 238, 220)}, {1, QColor(245, 238, 220).darker(qRound(100 / (1 - shadow)))}});
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(picture.rect(), light);
    painter.end();

    picture = picture.scaled(picture.size() / blur, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_RGB888);
    Random random(1);
    std::for_each_n(picture.bits(), picture.sizeInBytes(), [&](uchar& shade) {
        shade = static_cast<uchar>(std::clamp(shade + random.below(2 * noise + 1) - noise, 0, 255));
    });
    return QImage::fromData(fileOf(picture, "jpeg"));
}

QByteArray fileOf(const QImage& picture, const char* format)
{
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

} // namespace nonet::test
