#include "render/theme.h"

#include "core/play/history.h"

#include <QFontDatabase>

#include <algorithm>
#include <list>

namespace nonet {
namespace {

Theme makeDarkTheme()
{
    return {.dark = true,
            .window = 0x14171c,
            .panel = 0x1d2127,
            .key = 0x262c35,
            .keyHover = 0x323a46,
            .text = 0xeceff4,
            .muted = 0xa3acba,
            .accent = 0x5ba3ff,
            .onAccent = 0x0b1420,
            .warning = 0xffab5c,
            .error = 0xff8f8f,
            .opposite = 0xd0a8ff,
            .cell = 0x1d2127,
            .houseShade = 0x242a33,
            .digitShade = 0x2c3f5c,
            .areaShade = 0x203650,
            .errorShade = 0x4a252b,
            .ruleShade = 0x3a414c,
            .ruleLine = 0x77818f,
            .thinLine = 0x3a424e,
            .boldLine = 0x8c96a5,
            .entry = 0x86bcff,
            .note = 0xaeb7c4,
            .levels = {0xa3acba, 0x74d39a, 0x5fd0dc, 0xf0cb62, 0xffab5c, 0xd0a8ff}};
}

Theme makeLightTheme()
{
    return {.window = 0xf3f2ee,
            .panel = 0xffffff,
            .key = 0xe5e5e3,
            .keyHover = 0xd8dadd,
            .text = 0x1f2430,
            .muted = 0x545c69,
            .accent = 0x155cc0,
            .onAccent = 0xffffff,
            .warning = 0xa34400,
            .error = 0xb81c26,
            .opposite = 0x7438b8,
            .cell = 0xffffff,
            .houseShade = 0xf0f3f7,
            .digitShade = 0xd0e2fb,
            .areaShade = 0xdcebff,
            .errorShade = 0xfde2e2,
            .ruleShade = 0xdadce0,
            .ruleLine = 0x9aa0a9,
            .thinLine = 0xd2d5da,
            .boldLine = 0x272d38,
            .entry = 0x1256b5,
            .note = 0x4d5562,
            .levels = {0x545c69, 0x17713c, 0x0b6b78, 0x7d5f00, 0xa34400, 0x7438b8}};
}

Theme makeHighContrastTheme(bool dark)
{
    Theme theme = dark ? makeDarkTheme() : makeLightTheme();
    const auto either = [dark](QRgb onBlack, QRgb onWhite) { return QColor(dark ? onBlack : onWhite); };
    theme.isHeavy = true;
    theme.emphasis = 1.7;
    theme.digitScale = 1.2;
    theme.window = theme.panel = theme.cell = theme.onAccent = either(0x000000, 0xffffff);
    theme.text = theme.note = theme.boldLine = either(0xffffff, 0x000000);
    theme.muted = either(0xe0e0e0, 0x242424);
    theme.key = theme.houseShade = either(0x202020, 0xececec);
    theme.thinLine = either(0x909090, 0x606060);
    theme.ruleLine = either(0xc0c0c0, 0x505050);
    theme.ruleShade = either(0x404040, 0xd0d0d0);
    theme.accent = theme.entry = either(0xb0e0ff, 0x002f94);
    theme.digitShade = either(0x173a75, 0xbcd8ff);
    theme.areaShade = either(0x10305c, 0xd0e4ff);
    theme.warning = either(0xffc470, 0x7a3000);
    theme.error = either(0xffb3b3, 0x8f0010);
    theme.opposite = either(0xe3c7ff, 0x54189c);
    return theme;
}

Theme withHue(Theme theme, int hue)
{
    const QColor tint = QColor::fromHsl(hue, theme.dark ? 70 : 190, theme.dark ? 34 : 225);
    // Each ground moves as the cell does, so that they stay as far apart as they were.
    const QColor cell = mixed(theme.cell, tint, theme.dark ? 0.75 : 0.4);
    const QColor plain = theme.cell;
    for (QColor* ground : {&theme.window, &theme.panel, &theme.key, &theme.keyHover, &theme.cell, &theme.houseShade,
                           &theme.ruleShade, &theme.thinLine}) {
        *ground = shifted(*ground, plain, cell);
    }
    // The paler inks make up for the contrast that this costs.
    for (QColor* ink : {&theme.muted, &theme.entry, &theme.note}) {
        *ink = mixed(*ink, theme.text, 0.2);
    }
    return theme;
}

Theme makePaperTheme()
{
    Theme theme = makeLightTheme();
    theme.emphasis = 1.4;
    theme.isGrey = true;
    theme.window = Qt::white;
    theme.text = theme.boldLine = theme.entry = theme.note = theme.muted = Qt::black;
    theme.thinLine = theme.ruleLine = 0x808080;
    theme.ruleShade = 0xcccccc;
    return theme;
}

QString loadFamily()
{
    for (const char* weight : {"Light", "Regular", "SemiBold"}) {
        QFontDatabase::addApplicationFont(QString(":/fonts/Inter-%1.otf").arg(weight));
    }
    return "Inter";
}

} // namespace

QColor Theme::marking(int colour)
{
    constexpr std::array<int, kColourCount> kHues{100, 28, 160, 320, 54, 186, 268, 0, 35};
    // The regions of a large draft outnumber the hues.
    const int index = (colour - 1) % kColourCount;
    // Blue belongs to the board's own highlights, so the last colour is the grey of stone.
    return QColor::fromHsl(kHues[index], index + 1 < kColourCount ? 205 : 40, 172);
}

QColor Theme::markingShade(int colour) const
{
    return mixed(cell, marking(colour), dark ? 0.18 : 0.32);
}

QColor Theme::tinted(int tint, bool shaded) const
{
    // In the order in which they differ most, since the first ones are used most.
    constexpr std::array<int, kTintCount> kMarkings{2, 3, 7, 5, 4, 1};
    // Among tints, the usual shade of the selected cell's houses would be lost.
    const QColor ground = shaded ? mixed(houseShade, text, dark ? 0.03 : 0.02) : cell;
    return shifted(ground, cell, mixed(cell, marking(kMarkings[tint]), dark ? 0.12 : 0.19));
}

QColor Theme::ofSet(int index) const
{
    const std::array colours{accent, opposite, ofLevel(Level::Easy), ofLevel(Level::Hard), ofLevel(Level::Medium)};
    return colours[index % colours.size()];
}

const Theme& themeOf(Look look)
{
    // A list, because references to its themes are held.
    static std::list<std::pair<Look, Theme>> themes;
    if (const auto found = std::ranges::find(themes, look, &std::pair<Look, Theme>::first); found != themes.end()) {
        return found->second;
    }
    Theme theme = look.dark ? darkTheme() : lightTheme();
    if (look.highContrast) {
        theme = makeHighContrastTheme(look.dark);
    } else if (look.hue) {
        theme = withHue(theme, *look.hue);
    }
    theme.tintsRegions = look.tintsRegions;
    theme.tintsCages = look.tintsCages;
    return themes.emplace_back(look, theme).second;
}

const Theme& darkTheme()
{
    static const Theme theme = makeDarkTheme();
    return theme;
}

const Theme& lightTheme()
{
    static const Theme theme = makeLightTheme();
    return theme;
}

const Theme& paperTheme()
{
    static const Theme theme = makePaperTheme();
    return theme;
}

const Theme& largePrintTheme()
{
    static const Theme theme = [] {
        Theme large = makePaperTheme();
        large.emphasis = 2;
        large.digitScale = 1.35;
        large.thinLine = large.ruleLine = Qt::black;
        return large;
    }();
    return theme;
}

QColor mixed(const QColor& ground, const QColor& tint, double share)
{
    const auto channel = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {channel(ground.red(), tint.red()), channel(ground.green(), tint.green()),
            channel(ground.blue(), tint.blue())};
}

QColor shifted(const QColor& colour, const QColor& from, const QColor& to)
{
    const auto channel = [&](int (QColor::*of)() const) {
        return std::clamp((colour.*of)() + (to.*of)() - (from.*of)(), 0, 255);
    };
    return {channel(&QColor::red), channel(&QColor::green), channel(&QColor::blue)};
}

QFont themeFont(double pixelSize, QFont::Weight weight)
{
    static const QString family = loadFamily();
    QFont font(family);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace nonet
