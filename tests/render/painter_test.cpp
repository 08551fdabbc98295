#include "render/board_painter.h"
#include "support/catch.h"
#include "support/puzzles.h"

#include <QPainter>

#include <cstring>

namespace nonet::test {
namespace {

/// A board in a picture. It finds the grid by its ink, so that what it expects owes nothing to the layout's arithmetic.
class Picture {
public:
    Picture(Puzzle puzzle, int side, double ratio)
        : scene_{std::move(puzzle)}, side_(side), ratio_(ratio), blank_(painted(scene_))
    {
        QImage paper = blank_;
        paper.fill(lightTheme().window);
        grid_ = boundsOfDifference(paper, blank_);
    }

    const Geometry& geometry() const { return scene_.puzzle.geometry(); }
    double cellSide() const { return grid_.width() / geometry().layout().extent(); }
    QRectF cell(Cell cell) const
    {
        return {grid_.topLeft() + QPointF(geometry().columnOf(cell), geometry().rowOf(cell)) * cellSide(),
                QSizeF(cellSide(), cellSide())};
    }
    /// The frame's own width blurs the edges by this much.
    QRectF aroundCell(Cell at) const { return cell(at).adjusted(-slack(), -slack(), slack(), slack()); }
    double slack() const { return std::max(2 * ratio_, grid_.width() / 150); }

    /// Where the picture differs once the scene is changed.
    QRectF inkOf(const std::function<void(BoardScene&)>& change) const
    {
        BoardScene scene = scene_;
        change(scene);
        return boundsOfDifference(blank_, painted(scene));
    }
    QColor colourAt(const QPointF& point) const { return blank_.pixelColor(point.toPoint()); }
    std::optional<Cell> cellUnder(const QPointF& point) const { return layout().cellAt(point / ratio_); }
    Digit noteUnder(Cell cell, const QPointF& point) const { return layout().noteAt(cell, point / ratio_); }

private:
    BoardLayout layout() const { return {QRectF(8, 8, side_ - 16, side_ - 16), scene_.puzzle, false, ratio_}; }

    QImage painted(const BoardScene& scene) const
    {
        QImage image(QSize(side_, side_) * ratio_, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio_);
        image.fill(lightTheme().window);
        QPainter painter(&image);
        paintBoard(painter, layout(), scene, lightTheme());
        return image;
    }

    static QRectF boundsOfDifference(const QImage& a, const QImage& b)
    {
        QRect bounds;
        for (int y = 0; y < a.height(); ++y) {
            if (std::memcmp(a.constScanLine(y), b.constScanLine(y), a.bytesPerLine()) == 0) {
                continue;
            }
            for (int x = 0; x < a.width(); ++x) {
                if (a.pixel(x, y) != b.pixel(x, y)) {
                    bounds |= QRect(x, y, 1, 1);
                }
            }
        }
        return bounds;
    }

    BoardScene scene_;
    int side_;
    double ratio_;
    QImage blank_;
    QRectF grid_;
};

std::vector<Picture> pictures()
{
    std::vector<Picture> all;
    for (const auto& [side, ratio] : {std::pair(360, 1.0), std::pair(540, 1.5), std::pair(1000, 1.0)}) {
        for (const Puzzle& puzzle :
             {Puzzle::classic(4), Puzzle::classic(6), Puzzle(), sample({Variant::Killer}).puzzle.withGivens({})}) {
            all.emplace_back(puzzle, side, ratio);
        }
    }
    all.emplace_back(Puzzle::classic(16), 1000, 1);
    all.emplace_back(Puzzle({Layout::samurai()}), 1000, 1);
    return all;
}

} // namespace

TEST_CASE("A digit is painted large in the middle of its cell, which is the one that a click there finds", "[render]")
{
    for (const Picture& picture : pictures()) {
        for (const Cell cell : {0, picture.geometry().size() + 2, picture.geometry().cellCount() - 1}) {
            CAPTURE(picture.geometry().cellCount(), picture.cellSide(), cell);
            const QRectF ink = picture.inkOf([&](BoardScene& scene) { scene.entries.set(cell, 3); });
            CHECK(QLineF(ink.center(), picture.cell(cell).center()).length() <
                  picture.cellSide() * 0.07 + picture.slack());
            CHECK(ink.height() > picture.cellSide() * 0.33);
            CHECK(ink.height() < picture.cellSide() * 0.55);
            CHECK(picture.cellUnder(ink.center()) == cell);
        }
    }
}

TEST_CASE("Corner notes stand as on the keypad without touching, and a mark lands on its note", "[render]")
{
    for (const Picture& picture : pictures()) {
        const Cell cell = picture.geometry().size() + 1;
        const int columns = keypadColumns(picture.geometry().size());
        std::vector<QRectF> inks;
        for (const Digit digit : picture.geometry().allDigits()) {
            CAPTURE(picture.geometry().cellCount(), picture.cellSide(), digit);
            const QRectF ink = picture.inkOf([&](BoardScene& scene) { scene.corner[cell] = {digit}; });
            CHECK(picture.aroundCell(cell).contains(ink));
            CHECK(std::ranges::none_of(inks, [&](const QRectF& other) { return other.intersects(ink); }));
            CHECK(((digit - 1) % columns == 0 || ink.center().x() > inks.back().center().x()));
            CHECK((digit <= columns || ink.top() >= inks[digit - 1 - columns].bottom()));
            CHECK(picture.noteUnder(cell, ink.center()) == digit);
            inks.push_back(ink);
        }
        for (const auto role : {Highlights::Role::Reason, Highlights::Role::Opposite, Highlights::Role::Eliminated}) {
            const QRectF mark = picture.inkOf([&](BoardScene& scene) { scene.highlights.mark({{cell, 2}}, role); });
            CHECK(mark.contains(inks[1].center()));
            CHECK(!mark.contains(inks[0].center()));
        }
    }
}

TEST_CASE("Centre notes, a clash and the selection stay within their cell", "[render]")
{
    for (const Picture& picture : pictures()) {
        CAPTURE(picture.geometry().cellCount(), picture.cellSide());
        const Cell cell = picture.geometry().size() + 1;
        for (const DigitSet digits : {DigitSet{1, 4}, picture.geometry().allDigits()}) {
            const QRectF ink = picture.inkOf([&](BoardScene& scene) { scene.centre[cell] = digits; });
            CHECK(picture.aroundCell(cell).contains(ink));
            CHECK(std::abs(ink.center().x() - picture.cell(cell).center().x()) <
                  picture.cellSide() * 0.05 + picture.slack());
        }
        const QRectF clash = picture.inkOf([&](BoardScene& scene) { scene.clashes = {cell}; });
        const QRectF selection = picture.inkOf([&](BoardScene& scene) { scene.selection = {cell}; });
        for (const QRectF& ink : {clash, selection}) {
            CHECK(picture.aroundCell(cell).contains(ink));
            CHECK(ink.width() > picture.cellSide() * 0.8);
        }
    }
}

TEST_CASE("A cage is drawn inside its cells, and the gaps of a Samurai stay bare", "[render]")
{
    const Picture plain(Puzzle(), GENERATE(360, 1000), 1);
    const QRectF cage = plain.inkOf([](BoardScene& scene) {
        scene.puzzle = Puzzle({Layout(), {Cage{12, {at(2, 2), at(2, 3), at(3, 3)}}}});
    });
    CHECK(plain.aroundCell(at(2, 2)).contains(cage.topLeft()));
    CHECK(plain.aroundCell(at(3, 3)).contains(cage.bottomRight()));
    CHECK(cage.width() > plain.cellSide() * 1.7);

    const Picture samurai(Puzzle({Layout::samurai()}), 600, 1);
    const QPointF gap = samurai.cell(8).center() + QPointF(2 * samurai.cellSide(), 0);
    CHECK(samurai.colourAt(gap) == lightTheme().window);
    CHECK(samurai.colourAt(samurai.cell(8).center()) == lightTheme().cell);
    CHECK(!samurai.cellUnder(gap));
}

} // namespace nonet::test
