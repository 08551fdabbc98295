#include "support/camera.h"
#include "support/player.h"

#include <QClipboard>
#include <QMimeData>
#include <QPainter>

namespace nonet::test {

TEST_CASE("A half-finished puzzle goes from a photo to a hint about its mistake", "[ui]")
{
    QImage page = printed({puzzleOf(kEasyLine)});
    writeOn(page, at(1, 1), 5);
    writeOn(page, at(1, 2), 8);
    const Player player;
    player.paste(Camera{.degrees = 80, .tilt = 0.1}.shoot(page));
    CHECK(player.labels().contains("exactly one solution"));
    player.push("Start playing");
    CHECK(player.game().puzzle() == puzzleOf(kEasyLine));
    CHECK(player.game().cell(at(1, 1)).entry == 5);
    CHECK(player.game().cell(at(1, 2)).entry == 8);
    player.type("h");
    CHECK(player.card().contains("wrong"));
}

TEST_CASE("Each doubt takes one key, and a correction can be undone", "[ui]")
{
    const Player player;
    Photo photo = *readPicture(printed({puzzleOf(kEasyLine)})).photo;
    Scan& scan = photo.grids.at(0).scan;
    scan.puzzle = puzzleOf(QString(kEasyLine).replace(0, 1, "3"));
    scan.unsureDigits = {at(1, 1), at(1, 3)};
    emit player.workspace().importer().photographed(photo);
    player.settle();
    CHECK(player.scene().unsure == scan.unsureDigits);
    CHECK(player.labels().contains("Is there a printed 3 in R1C1?"));
    player.type("4");
    CHECK(player.labels().contains("Is there a printed 3 in R1C3?"));
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(player.scene().puzzle.givens()[0] == 3);
    player.type("4\n");
    CHECK(player.labels().contains("Ready to play"));

    player.click(at(1, 1));
    player.push("Mine");
    player.type("\n");
    CHECK(player.game().puzzle() == puzzleOf(kEasyLine));
    CHECK(player.game().cell(0).entry == 4);
}

TEST_CASE("The sum of a cage can be corrected beside the picture", "[ui]")
{
    const Puzzle killer = sample({Variant::Killer, 9, Level::Medium}).puzzle;
    const Cage cage = Draft::of(killer, {}).cages.front();
    const Player player;
    player.paste(printed({killer}));
    player.click(cage.cells.first());
    player.push("Sum");
    player.type("0");
    CHECK(player.notice().contains("lies between"));
    player.type(QString::number(cage.sum + (cage.sum < 5 * cage.cells.size() ? 1 : -1)) + "\n");
    CHECK(player.labels().contains("no solution"));
    player.press(Qt::Key_Z, Qt::ControlModifier);
    player.push("Start playing");
    CHECK(player.game().puzzle() == killer);
}

TEST_CASE("A grid that is not found is read between corners that the player sets", "[ui]")
{
    // Nothing but the digits.
    Theme faded = paperTheme();
    faded.thinLine = faded.boldLine = faded.cell;
    const QImage page = printed({puzzleOf(kEasyLine)}, faded);
    const Player player(kInkalaLine);
    player.paste(page);
    CHECK(player.notice().contains("No Sudoku was found"));
    player.push("Mark its corners");
    player.push("Cancel");
    CHECK(player.scene().puzzle == puzzleOf(kInkalaLine));

    player.paste(page);
    player.push("Mark its corners");
    auto* view = player.window().findChild<CornerView*>();
    for (const QPointF& corner : cornersOnPage()) {
        QTest::mouseClick(view, Qt::LeftButton, {}, view->placing().map(corner).toPoint());
    }
    player.push("Read the grid");
    CHECK(player.scene().puzzle == puzzleOf(kEasyLine));
    player.push("Add rules");
    CHECK(player.card().contains("Exactly one solution"));
}

TEST_CASE("Corrections survive a turn, the home page and the entry grid", "[ui]")
{
    const Player player;
    player.paste(printed({puzzleOf(kEasyLine)}));
    player.type("4");
    const Puzzle corrected = player.scene().puzzle;
    REQUIRE(corrected.givens()[0] == 4);
    player.push("Turn");
    CHECK(player.scene().puzzle != corrected);
    player.press(Qt::Key_Z, Qt::ControlModifier);
    player.push("Home");
    player.push("Back to the picture");
    CHECK(player.scene().puzzle == corrected);

    player.push("Add rules");
    player.click(at(1, 2));
    player.type("8");
    player.workspace().commands().action(Command::BackToPhoto).trigger();
    player.paste(printed({puzzleOf(kInkalaLine)}));
    player.push("Cancel");
    CHECK(player.scene().puzzle == corrected);
    player.push("Add rules");
    CHECK(player.scene().puzzle.givens()[at(1, 2)] == 8);
}

TEST_CASE("Cells from a spreadsheet are read as text, whatever picture comes along", "[ui]")
{
    const Player player;
    auto* clip = new QMimeData;
    clip->setText(kEasyLine.chopped(1));
    clip->setImageData(printed({puzzleOf(kInkalaLine)}));
    QApplication::clipboard()->setMimeData(clip);
    player.press(Qt::Key_V, Qt::ControlModifier);
    CHECK(player.notice().contains("80"));
}

TEST_CASE("The player chooses among the grids of a page", "[ui]")
{
    const Puzzle small = sample({.size = 4}).puzzle;
    QImage page(1500, 900, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.drawImage(0, 0, printed({puzzleOf(kEasyLine)}));
    painter.drawImage(900, 0, printed({small}).scaledToWidth(500, Qt::SmoothTransformation));
    const Player player;
    player.paste(page);
    CHECK(player.scene().puzzle == puzzleOf(kEasyLine));
    player.click(at(9, 9));
    player.pushFirst("Grid 1 of 2");
    player.push("Start playing");
    CHECK(player.game().puzzle() == small);
}

} // namespace nonet::test
