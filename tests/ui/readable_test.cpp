#include "render/tints.h"
#include "support/camera.h"
#include "support/player.h"
#include "ui/style/style.h"

#include <QMenu>
#include <QMenuBar>

namespace nonet::test {
namespace {

/// Where the board and every button stand, but for those of a notice.
QList<QRect> placesOfButtons(const Player& player)
{
    QList<QRect> places;
    for (const QAbstractButton* button : player.window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && !player.workspace().notices().isAncestorOf(button)) {
            places << QRect(button->mapTo(&player.window(), QPoint()), button->size());
        }
    }
    places << player.workspace().board().geometry();
    std::ranges::sort(places, {}, [](const QRect& place) { return std::pair(place.y(), place.x()); });
    return places;
}

void trigger(const Player& player, Command command)
{
    player.workspace().commands().action(command).trigger();
    player.settle();
}

/// Runs the check on every page of the window.
void visitPages(const Player& player, const std::function<void()>& check)
{
    using enum Command;
    for (const Command command :
         {Check,   Hint,  Hint, Hint,   Hint,    Dismiss,  FilterBar,  Trainer,   Trainer,  FilterBar, Explore,
          Explore, Solve, Home, Course, Library, Progress, MixedDrill, Placement, EnterOwn, Home}) {
        INFO("after " << player.workspace().commands().action(command).text().toStdString());
        trigger(player, command);
        check();
    }
    player.paste(printed({puzzleOf(kEasyLine)}));
    check();
}

} // namespace

TEST_CASE("A notice moves nothing, however long it is", "[ui]")
{
    const Player player(kEasyLine);
    const QSize size = GENERATE(QSize(780, 530), QSize(1120, 760));
    player.resize(size.width(), size.height());
    visitPages(player, [&] {
        player.workspace().notices().dismiss();
        player.settle();
        const QList<QRect> before = placesOfButtons(player);
        player.workspace().notices().warn(QString("This is a long story. ").repeated(20), "Go on", [] {});
        player.settle();
        const QWidget& notices = player.workspace().notices();
        const QRect place(notices.mapTo(&player.window(), QPoint()), notices.size());
        CHECK((place.width() > 250 && place.height() > 60 && player.window().rect().contains(place)));
        CHECK(notices.isAncestorOf(player.window().childAt(place.center())));
        CHECK(placesOfButtons(player) == before);
    });
}

TEST_CASE("An error goes with the next move, and a standing warning does not", "[ui]")
{
    const Player player(kEasyLine);
    player.paste(QString("no puzzle"));
    CHECK(!player.notice().isEmpty());
    player.push("key4");
    CHECK(player.notice().isEmpty());
    player.workspace().notices().setStanding("The disk is full.");
    player.type("5");
    CHECK(player.notice() == "The disk is full.");
}

TEST_CASE("No text is cut off in the smallest window, in any language or size", "[ui]")
{
    const Player player(kEasyLine);
    const QString language = GENERATE("en", "de");
    const int percent = GENERATE(100, 150);
    CAPTURE(language, percent);
    player.profile().changeSettings([&](Settings& settings) {
        settings.language = language;
        settings.textSize = percent;
    });
    player.resize(780 * percent / kUsualTextSize, 530 * percent / kUsualTextSize);
    visitPages(player, [&] { CHECK(player.clipped().join(" | ") == QString()); });
}

TEST_CASE("Text follows the window and the player's choice, which is kept", "[ui]")
{
    Player player(kEasyLine);
    player.resize(1120, 760);
    const double usual = textSize();
    player.press(Qt::Key_Plus, Qt::ControlModifier);
    const double larger = textSize();
    CHECK(larger > usual);
    CHECK(player.workspace().navigator().current()->card().font().pixelSize() == larger);
    CHECK(player.window().findChild<QMenu*>()->font().pixelSize() == larger);
    trigger(player, Command::LightTheme);
    player.type("q");
    for (const QLabel* label : player.workspace().navigator().current()->card().findChildren<QLabel*>()) {
        CHECK(label->font().pixelSize() >= larger + (label->property("heading").isValid() ? 3 : 0));
    }
    player.restart();
    player.resize(1120, 760);
    CHECK(textSize() == larger);
    player.press(Qt::Key_Minus, Qt::ControlModifier);
    CHECK(textSize() == usual);
    for (std::size_t presses = 0; presses < kTextSizes.size(); ++presses) {
        player.press(Qt::Key_Plus, Qt::ControlModifier);
    }
    CHECK(player.notice().contains("as large as it can be"));
    trigger(player, Command::UsualText);
    CHECK(textSize() == usual);
    player.resize(2560, 1400);
    CHECK(textSize() >= 22);
    player.resize(1120, 760);
    CHECK(textSize() == usual);
}

TEST_CASE("Beside a classic, every menu is short enough for a laptop's screen", "[ui]")
{
    const Player player(kEasyLine);
    visitPages(player, [&] {
        for (const QAction* title : player.window().menuBar()->actions()) {
            INFO(title->text().toStdString());
            CHECK(std::ranges::count_if(title->menu<QMenu*>()->actions(), [](const QAction* entry) {
                      return entry->isVisible() && !entry->isSeparator();
                  }) <= 20);
        }
    });
}

TEST_CASE("Regions are tinted, and cages on request, each unlike its neighbours", "[render]")
{
    const Variant variant = GENERATE(Variant::Jigsaw, Variant::Killer);
    BoardScene scene{sample({variant, kClassicSize, Level::Medium}, GENERATE(0, 1, 2)).puzzle};
    const Geometry& geometry = scene.puzzle.geometry();
    CHECK(tintsOf(scene, themeOf({.tintsRegions = true})).filledCells().any() == (variant == Variant::Jigsaw));
    const Theme& theme = themeOf({.tintsRegions = true, .tintsCages = true});
    const Grid tints = tintsOf(scene, theme);
    for (const Cell cell : geometry.allCells()) {
        for (const int down : {0, 1}) {
            if (const auto beside =
                    geometry.findCell(geometry.rowOf(cell) + down, geometry.columnOf(cell) + 1 - down)) {
                const bool together = variant == Variant::Killer
                                          ? scene.puzzle.cageAt(cell) == scene.puzzle.cageAt(*beside)
                                          : geometry.regionOf(cell) == geometry.regionOf(*beside);
                CHECK((tints[cell] == tints[*beside]) == together);
            }
        }
    }
    scene.colours[0] = 1;
    CHECK(tintsOf(scene, theme) == Grid());
}

TEST_CASE("The look that was chosen is there after a restart", "[ui]")
{
    Player player(kEasyLine);
    const QColor plain = currentTheme().cell;
    player.press(Qt::Key_Comma, Qt::ControlModifier);
    player.push("Sand");
    player.push("Tint the cages of a killer");
    player.restart();
    CHECK(currentTheme().cell != plain);
    CHECK(currentTheme().tintsCages);
    trigger(player, Command::HighContrast);
    player.restart();
    CHECK(currentTheme().isHeavy);
}

TEST_CASE("A first puzzle shows few tools, until more are asked for", "[ui]")
{
    Player player(kEasyLine);
    player.profile().changeSettings([](Settings& settings) { settings = {}; });
    const auto shows = [&](const QString& text) {
        return std::ranges::any_of(
            player.window().findChildren<QAbstractButton*>(),
            [&](const QAbstractButton* button) { return button->isVisible() && button->text() == text; });
    };
    CHECK((shows("Notes") && !shows("Centre") && !shows("Explore") && !shows("Sticky")));
    player.type("c");
    CHECK(shows("Centre"));
    player.type("z");
    player.push("More tools");
    player.restart();
    CHECK((shows("Corner") && shows("Centre") && shows("Explore") && shows("Sticky")));
}

TEST_CASE("A hint about a digit that is marked as a clash comes to the point at once", "[ui]")
{
    const Player player(kEasyLine);
    player.type("3h");
    player.push("Erase it");
    CHECK(player.game().cell(0).entry == 0);
}

TEST_CASE("A notice can be closed during a pause", "[ui]")
{
    const Player player(kEasyLine);
    player.type("p");
    player.paste(QString("no puzzle"));
    player.push("Close");
    CHECK(player.notice().isEmpty());
}

TEST_CASE("The mouse alone can skip a cell of the entry grid", "[ui]")
{
    const Player player;
    player.press(Qt::Key_E, Qt::ControlModifier);
    for (const char* key : {"key5", "key0", "key3"}) {
        player.push(key);
    }
    CHECK(player.scene().puzzle.givens().filledCells() == CellSet{0, 2});
}

TEST_CASE("Beside the board, a tooltip says more than its button", "[ui]")
{
    const Player player(kEasyLine);
    for (const QAbstractButton* button : player.window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && !button->toolTip().isEmpty()) {
            INFO(button->toolTip().toStdString());
            CHECK(button->toolTip().endsWith('.'));
        }
    }
}

} // namespace nonet::test
