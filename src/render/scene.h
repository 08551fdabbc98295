#pragma once

#include "core/explain/highlights.h"
#include "core/play/game.h"

namespace nonet {

/// One value from 0 to 1 for each cell.
using CellShares = std::array<float, kMaxCells>;

/// One moment of the board's animations.
struct Effects {
    CellShares glow{};
    CellShares alarm{};
    CellShares faded{};
};

/// Everything that a picture of the board shows.
struct BoardScene {
    Puzzle puzzle;
    Grid entries;
    Marks corner{};
    Marks centre{};
    std::array<Colour, kMaxCells> colours{};
    std::array<std::array<Colour, kMaxDigits>, kMaxCells> noteColours{};

    Marks lent{};      ///< The corner notes that an argument has added to the player's own.
    CellSet tentative; ///< Entries that are only being tried.
    CellSet filtered;  ///< The cells that a filter picks out.
    CellSet clashes;
    CellSet wrong;
    CellSet unsure; ///< Perhaps misread from a picture.
    Highlights highlights;
    bool leadsTheView = false; ///< On a board that is zoomed in, the highlights are brought into view.

    CellSet selection;
    std::optional<Cell> cursor;
    bool shadesHouses = false;
    Digit focusDigit = 0;

    /// While regions are being painted they stand in for the puzzle's: from 1, and 0 for a cell without one.
    std::optional<Grid> draftRegions;
    bool concealed = false; ///< A pause shows the bare grid.

    Grid digits() const { return puzzle.givens().mergedWith(entries); }
    /// Whether the ground of some cell means something: the player's colour, a filter, an argument or a doubt.
    bool usesColours() const;
    /// Adds an argument's drawing. Where it shows candidates, they replace notes that it has ruled out.
    void show(const Highlights& drawing, const Position& position);
};

/// The cells that may look different in the two, with the lines around them. Nothing if anything may.
std::optional<CellSet> cellsThatDiffer(const BoardScene& before, const BoardScene& after);

/// A position with all its candidates.
BoardScene sceneOf(const Position& position);
/// The board with the player's notes and colours.
BoardScene sceneOf(const Game& game);

} // namespace nonet
