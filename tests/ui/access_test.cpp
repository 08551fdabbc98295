#include "render/theme.h"
#include "support/player.h"

#include <QAccessible>
#include <QKeyEvent>

#include <cmath>

namespace nonet::test {
namespace {

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

void checkContrast(const std::vector<QColor>& inks, const std::vector<QColor>& grounds, double least = 4.5)
{
    for (const QColor& ink : inks) {
        for (const QColor& ground : grounds) {
            const double ratio = (luminanceOf(ink) + 0.05) / (luminanceOf(ground) + 0.05);
            CAPTURE(ink.name(), ground.name());
            CHECK(std::max(ratio, 1 / ratio) >= least);
        }
    }
}

} // namespace

TEST_CASE("Digit keys work on every layout and platform", "[ui]")
{
    using enum KeyPlatform;
    constexpr auto kShift = Qt::ShiftModifier;
    constexpr auto kKeypad = Qt::KeypadModifier;
    constexpr quint32 kNumLock = 0x200;
    const DigitKey corner7{7, NoteKind::Corner};
    const std::initializer_list<std::tuple<const char*, KeyStroke, KeyPlatform, std::optional<DigitKey>>> cases{
        {"US 7", {Qt::Key_7, {}, 16}, Linux, DigitKey{7}},
        {"US Shift+7", {Qt::Key_Ampersand, kShift, 16}, Linux, corner7},
        {"German Shift+7", {Qt::Key_Slash, kShift, 16}, Linux, corner7},
        {"German AltGr+7", {Qt::Key_BraceLeft, Qt::GroupSwitchModifier, 16}, Linux, std::nullopt},
        {"French 1", {Qt::Key_Ampersand, {}, 10}, Linux, DigitKey{1}},
        {"French Shift+1", {Qt::Key_1, kShift, 10}, Linux, DigitKey{1}},
        {"French Ctrl+1", {Qt::Key_Ampersand, Qt::ControlModifier, 10}, Linux, DigitKey{1, NoteKind::Centre}},
        {"French 0", {Qt::Key_Agrave, {}, 19}, Linux, DigitKey{0}},
        {"keypad 7", {Qt::Key_7, kKeypad, 79}, Linux, DigitKey{7}},
        {"Shift+keypad 7", {Qt::Key_Home, kKeypad | kShift, 79}, Linux, corner7},
        {"Home", {Qt::Key_Home, {}, 110}, Linux, std::nullopt},
        {"Windows Shift+7", {Qt::Key_Slash, kShift, 8}, Windows, corner7},
        {"Windows Shift+keypad 7", {Qt::Key_Home, kKeypad, 71, 0, kNumLock}, Windows, corner7},
        {"Windows keypad 7 without Num Lock", {Qt::Key_Home, kKeypad, 71}, Windows, DigitKey{7}},
        {"Windows Shift+keypad 7 without Num Lock", {Qt::Key_Home, kKeypad | kShift, 71}, Windows, corner7},
        {"macOS Shift+7", {Qt::Key_Ampersand, kShift, 0, 26}, MacOs, corner7},
        {"macOS arrow", {Qt::Key_Left, kKeypad, 0, 123}, MacOs, std::nullopt}};
    for (const auto& [name, stroke, platform, expected] : cases) {
        INFO(name);
        CHECK(digitKeyOf(stroke, platform) == expected);
    }
}

TEST_CASE("Text has a contrast of 4.5 to 1 on each of its grounds, and digits one of 7 in high contrast", "[ui]")
{
    const auto hue = GENERATE(as<std::optional<int>>(), std::nullopt, 40, 130, 335);
    const bool high = GENERATE(false, true);
    for (const bool dark : {false, true}) {
        const Theme& theme = themeOf({dark, high, hue});
        std::vector<QColor> cells{theme.cell, theme.houseShade, theme.digitShade, theme.areaShade, theme.errorShade};
        checkContrast({theme.error}, {theme.errorShade, theme.window, theme.panel});
        for (int colour = 1; colour <= kColourCount; ++colour) {
            cells.push_back(theme.markingShade(colour));
            checkContrast({darkTheme().onAccent}, {Theme::marking(colour)});
        }
        for (int tint = 0; tint < kTintCount; ++tint) {
            cells.push_back(theme.tinted(tint, true));
        }
        checkContrast({theme.text, theme.entry, theme.note}, cells, high ? 7 : 4.5);
        checkContrast({theme.text, theme.muted},
                      {theme.window, theme.panel, theme.key, theme.keyHover, theme.areaShade});
        checkContrast({theme.warning, theme.entry}, {theme.panel});
        checkContrast({theme.levels.begin(), theme.levels.end()}, {theme.panel});
        checkContrast({theme.onAccent}, {theme.accent, theme.opposite});
    }
}

TEST_CASE("The board is a table whose cells say what they hold", "[ui]")
{
    const Player player(kEasyLine);
    player.type("4");
    player.click(at(1, 2), Qt::RightButton, {}, 7);
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(&player.workspace().board())->tableInterface();
    REQUIRE(table != nullptr);
    CHECK(table->rowCount() == 9);
    CHECK(table->cellAt(0, 0)->text(QAccessible::Name) == "row 1, column 1, entered 4");
    CHECK(table->cellAt(0, 1)->text(QAccessible::Name) == "row 1, column 2, empty, notes 7");
    CHECK(table->cellAt(0, 1)->state().focused);
    CHECK(table->cellAt(0, 2)->text(QAccessible::Name) == "row 1, column 3, given 3");
    const QAccessible::Id ofLargerBoard = QAccessible::uniqueId(table->cellAt(0, 5));
    player.paste(write({{sample({Variant::Killer, 4}).puzzle}}, Format::Link));
    player.push("Start");
    CHECK(table->cellAt(3, 3)->text(QAccessible::Name).contains("cage of"));
    CHECK(table->cellAt(4, 0) == nullptr);
    CHECK(QAccessible::accessibleInterface(ofLargerBoard) == nullptr);
    CHECK(table->cellAt(1, 1)->tableCellInterface()->rowIndex() == 1);
}

TEST_CASE("A button with the focus claims Space and Enter, which the menus of macOS would take", "[ui]")
{
    const Player player(kEasyLine);
    const auto isClaimed = [&](Qt::Key key) {
        QKeyEvent offer(QEvent::ShortcutOverride, key, Qt::NoModifier);
        offer.ignore();
        QApplication::sendEvent(QApplication::focusWidget(), &offer);
        return offer.isAccepted();
    };
    CHECK(!isClaimed(Qt::Key_Space));
    player.press(Qt::Key_Tab);
    CHECK(isClaimed(Qt::Key_Space));
    CHECK(isClaimed(Qt::Key_Return));
    CHECK(!isClaimed(Qt::Key_H));
}

TEST_CASE("Tab reaches the buttons, Space works them, and digits still reach the board", "[ui]")
{
    const Player player(kEasyLine);
    for (int tabs = 0; tabs < 20 && player.window().focusWidget()->objectName() != "key4"; ++tabs) {
        player.press(Qt::Key_Tab);
    }
    player.type(" ");
    CHECK(player.game().cell(0).entry == 4);
    player.type("5");
    CHECK(player.game().cell(0).entry == 5);
}

} // namespace nonet::test
