#include "core/formats/pictures.h"
#include "core/formats/reader.h"
#include "core/text/phrases.h"
#include "support/camera.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QBuffer>
#include <QImageWriter>
#include <QJsonArray>
#include <QJsonObject>
#include <QPainter>

namespace nonet::test {
namespace {

Document firstIn(const QImage& picture)
{
    const Reading reading = readPicture(picture);
    REQUIRE(!reading.documents.empty());
    return reading.documents.front();
}

QString whyRefused(const QByteArray& file)
{
    const Reading reading = readBytes(file);
    REQUIRE(reading.documents.empty());
    return reading.refusals.at(0).text();
}

QImage ruled(int cells, bool isCrossword)
{
    QImage page(700, 700, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setPen(QPen(Qt::black, 2));
    const int side = 600 / cells;
    for (int cell = 0; cell < cells * cells; ++cell) {
        painter.setBrush(isCrossword && cell % 7 == 3 ? Qt::black : Qt::white);
        painter.drawRect(50 + cell % cells * side, 50 + cell / cells * side, side, side);
    }
    return page;
}

} // namespace

TEST_CASE("Printed puzzles are read back through any camera", "[photo]")
{
    const std::vector<Camera> cameras{{.degrees = 3, .noise = 6},
                                      {.degrees = 97, .tilt = 0.2, .shadow = 0.3},
                                      {.degrees = 184, .shadow = 0.6, .blur = 2, .noise = 8},
                                      {.degrees = 228, .tilt = 0.1, .bend = 0.03, .noise = 4}};
    const Kind kind =
        GENERATE(Kind{}, Kind{.size = 4}, Kind{.size = 6}, Kind{Variant::Jigsaw}, Kind{Variant::Jigsaw, 6},
                 Kind{Variant::Killer, 9, Level::Medium}, Kind{Variant::Killer, 6});
    for (int index = 0; index < std::ssize(cameras); ++index) {
        CAPTURE(variantKey(kind.variants), kind.size, index);
        const Puzzle puzzle = sample(kind, index).puzzle;
        const Document read = firstIn(cameras[index].shoot(printed({puzzle})));
        CHECK(read.puzzle == puzzle);
        CHECK(read.entries == Grid());
        CHECK(read.unsure.value().size() <= 2);
    }
}

TEST_CASE("A screenshot gives the entries too, and no notes", "[photo]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    BoardScene scene{rated.puzzle};
    for (const Cell cell : scene.puzzle.geometry().allCells() - scene.puzzle.givens().filledCells()) {
        if (cell % 3 == 0) {
            scene.entries.set(cell, rated.solution[cell]);
        } else {
            scene.corner[cell] = {rated.solution[cell], cell % 9 + 1};
        }
    }
    const Document read = firstIn(printed(scene, GENERATE(true, false) ? darkTheme() : lightTheme()));
    CHECK(read.puzzle == scene.puzzle);
    CHECK(read.entries == scene.entries);
}

TEST_CASE("Handwriting is taken as written, right or wrong", "[photo]")
{
    const RatedPuzzle rated = ratedOf(kEasyLine);
    QImage page = printed({rated.puzzle});
    Grid written;
    for (const Cell cell : rated.puzzle.geometry().allCells() - rated.puzzle.givens().filledCells()) {
        if (cell < 50) {
            written.set(cell, cell % 10 == 0 ? rated.solution[cell] % 9 + 1 : rated.solution[cell]);
            writeOn(page, cell, written[cell]);
        }
    }
    const Document read = firstIn(Camera{.degrees = -8, .tilt = 0.1, .shadow = 0.3, .noise = 5}.shoot(page));
    CHECK(read.puzzle == rated.puzzle);
    CHECK(read.entries == written);
}

TEST_CASE("A puzzle with a rule that is not read keeps its digits, and has a doubt", "[photo]")
{
    const Puzzle puzzle = sample({GENERATE(Variant::AntiKnight, Variant::Diagonal), 9, Level::Hard}).puzzle;
    const Document read = firstIn(Camera{.degrees = 2}.shoot(printed({puzzle})));
    CHECK(read.puzzle.givens() == puzzle.givens());
    CHECK(!read.unsure.value().empty());
}

TEST_CASE("An app's entries do not stand in for a rule that is not read", "[photo]")
{
    const RatedPuzzle rated = sample({Variant::AntiKnight, 9, Level::Hard});
    BoardScene scene{rated.puzzle};
    for (const Cell cell : scene.puzzle.geometry().allCells() - scene.puzzle.givens().filledCells()) {
        scene.entries.set(cell, cell % 4 == 0 ? 0 : rated.solution[cell]);
    }
    Theme theme = lightTheme();
    theme.entry = Qt::blue;
    const Document read = firstIn(printed(scene, theme));
    CHECK(read.puzzle.givens() == scene.puzzle.givens());
    CHECK(read.entries == scene.entries);
}

TEST_CASE("Givens that are all printed in colour raise no doubt", "[photo]")
{
    const Puzzle puzzle = sample({GENERATE(Variant::Classic, Variant::Jigsaw)}).puzzle;
    Theme theme = lightTheme();
    theme.text = Qt::red;
    const Document read = firstIn(printed({puzzle}, theme));
    CHECK(read.puzzle == puzzle);
    CHECK(read.unsure.value().empty());
}

TEST_CASE("Yesterday's solution comes after today's puzzle", "[photo]")
{
    const RatedPuzzle yesterday = sample({});
    const Puzzle solved = yesterday.puzzle.withGivens(yesterday.solution);
    QImage page(1500, 800, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(0, 0, 800, 800), printed({solved}));
    painter.drawImage(QRect(800, 50, 700, 700), printed({puzzleOf(kEasyLine)}));
    const Reading reading = readPicture(Camera{.degrees = 4}.shoot(page));
    REQUIRE(reading.documents.size() == 2);
    CHECK(reading.documents[0].puzzle == puzzleOf(kEasyLine));
    CHECK(reading.documents[1].puzzle == solved);
}

TEST_CASE("A picture reads alike however it was saved", "[photo]")
{
    const Puzzle puzzle = puzzleOf(kEasyLine);
    const QImage page = printed({puzzle}).scaledToWidth(500, Qt::SmoothTransformation);
    QImage inkOnly(page.size(), QImage::Format_ARGB32);
    inkOnly.fill(Qt::black);
    QImage opacity = page.convertToFormat(QImage::Format_Grayscale8);
    opacity.invertPixels();
    inkOnly.setAlphaChannel(opacity);
    QBuffer progressive;
    QImageWriter writer(&progressive, "jpeg");
    writer.setProgressiveScanWrite(true);
    writer.write(page);

    for (const QByteArray& file :
         {fileOf(page, "jpeg"), fileOf(page, "png"), fileOf(page, "webp"), fileOf(page, "bmp"), fileOf(inkOnly, "png"),
          fileOf(page.convertToFormat(QImage::Format_Grayscale16), "png"),
          fileOf(page.convertToFormat(QImage::Format_Indexed8), "png"), progressive.data(),
          QByteArray(fileOf(page, "jpeg") + "and the video of a motion photo")}) {
        CAPTURE(file.left(30).toHex());
        const Reading reading = readBytes(file);
        REQUIRE(reading.documents.size() == 1);
        CHECK(reading.documents[0].puzzle == puzzle);
    }
}

TEST_CASE("A picture that cannot be read is refused with the cause", "[photo]")
{
    for (const QImage& picture :
         {ruled(9, false), ruled(9, true), ruled(15, true), ruled(1, false), ruled(9, false).scaled(1, 1),
          ruled(9, false).scaled(3000, 2), printed({sample({.size = 16}).puzzle}),
          printed({sample({.size = 12}).puzzle}), printed({sample({.size = 8}).puzzle})}) {
        CHECK(whyRefused(fileOf(picture, "png")).contains("No Sudoku was found"));
    }
    for (const char* format : {"jpeg", "png", "webp"}) {
        const QByteArray file = fileOf(printed({puzzleOf(kEasyLine)}), format);
        CAPTURE(format);
        CHECK(whyRefused(file.left(30)).contains("damaged"));
        CHECK(whyRefused(file.left(file.size() / 2)).contains("damaged"));
    }
    CHECK(whyRefused(QByteArray::fromHex("00000018") + "ftypheic")
              .contains("cannot open HEIC files. Save the picture as JPEG"));
    QImage huge(9000, 9000, QImage::Format_Mono);
    huge.fill(0);
    CHECK(whyRefused(fileOf(huge, "png")).contains("70 megapixel"));
}

TEST_CASE("Corners from the player may be rough, and begin anywhere", "[photo]")
{
    photo::Frame frame;
    for (int index = 0; index < 4; ++index) {
        const QPointF corner = cornersOnPage()[(index + 1) % 4] + QPointF(index % 2 * 16 - 8, index * 5 - 8);
        frame.corners[index] = {static_cast<float>(corner.x()), static_cast<float>(corner.y())};
    }
    const Reading reading = readPicture(printed({puzzleOf(kEasyLine)}), {}, frame);
    CHECK(reading.documents.front().puzzle == puzzleOf(kEasyLine));

    CHECK(readPicture(printed({sample({.size = 4}).puzzle}), Cancel([] { return true; }), frame)
              .documents.front()
              .puzzle.size() == 4);
}

TEST_CASE("The command line reads pictures, and names its doubts", "[photo]")
{
    // The JPEG is stored mirrored, with the tag that says so.
    for (const char* suffix : {"jpg", "png", "webp"}) {
        const Run run =
            cli({"convert", "--to", "json", QString(NONET_SOURCE_DIR "/tests/fixtures/pictures/small.") + suffix});
        CHECK(run.json()["givens"] == "1.3..4.2.1.3..2.");
        CHECK(run.json().value("unsure") == QJsonValue(QJsonArray()));
        CHECK(run.errors.isEmpty());
    }
    const QTemporaryDir folder;
    putFile(folder.filePath("typo"), fileOf(printed({puzzleOf(QString(kEasyLine).replace(0, 1, "3"))}), "png"));
    const Run run = cli({"convert", "--to", "json", folder.filePath("typo")});
    CHECK(run.json()["unsure"].toArray().contains("R1C1"));
    CHECK(run.errors.contains("Compare these cells with the picture: R1C1"));
}

} // namespace nonet::test
