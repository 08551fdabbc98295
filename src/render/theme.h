#pragma once

#include "core/logic/ladder.h"
#include "core/model/types.h"

#include <QColor>
#include <QFont>

#include <optional>

namespace nonet {

inline constexpr int kTintCount = 6;

/// Every colour of the window, the board and the printed page. Text keeps a contrast of 4.5:1 on all its grounds.
struct Theme {
    bool dark = false;
    bool isGrey = false; ///< For paper.

    /// How much heavier than usual the bold lines are, and on paper the sums of cages: printed boards can be very
    /// small.
    double emphasis = 1;
    /// How much more of their cells the digits fill.
    double digitScale = 1;
    /// For weak eyes: heavy digits and lines, and a rim around every control.
    bool isHeavy = false;
    bool tintsRegions = false;
    bool tintsCages = false;

    QColor window;
    QColor panel;
    QColor key;
    QColor keyHover;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor warning;  ///< Eliminations.
    QColor error;    ///< Clashes.
    QColor opposite; ///< The second party of an argument.

    QColor cell;
    QColor houseShade;
    QColor digitShade;
    QColor areaShade;
    QColor errorShade;
    QColor ruleShade; ///< Grey shapes and lines, on which digits and notes stand.
    QColor ruleLine;  ///< Thin ones.
    QColor thinLine;
    QColor boldLine;
    QColor entry;
    QColor note;

    std::array<QColor, kLevels.size()> levels;

    QColor ofLevel(Level level) const { return levels[static_cast<int>(level) - 1]; }
    /// One of the player's colours, from 1, and the same as the ground of a cell.
    static QColor marking(int colour);
    QColor markingShade(int colour) const;
    /// The ground of a region or a cage, from 0, fainter than the player's colours.
    QColor tinted(int tint, bool shaded) const;
    /// Of the sets that an argument names, from 0.
    QColor ofSet(int index) const;
};

/// What the player can choose of a theme.
struct Look {
    bool dark = false;
    bool highContrast = false;
    /// Of the grounds, in degrees. Inks keep their hues, which have meanings. A high contrast ignores it.
    std::optional<int> hue;
    bool tintsRegions = false;
    bool tintsCages = false;

    friend bool operator==(const Look&, const Look&) = default;
};

/// The same object for the same look. For the main thread.
const Theme& themeOf(Look look);
const Theme& darkTheme();
const Theme& lightTheme();
/// Black on white.
const Theme& paperTheme();
/// The same for weak eyes, with larger digits and heavier lines.
const Theme& largePrintTheme();

QColor mixed(const QColor& ground, const QColor& tint, double share);
/// Changed by as much as leads from one other colour to another.
QColor shifted(const QColor& colour, const QColor& from, const QColor& to);
QFont themeFont(double pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace nonet
