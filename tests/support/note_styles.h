#pragma once

#include "core/model/random.h"
#include "core/play/game.h"

namespace nonet::test {

/// Late in a game, with a Snyder mark in nearly every empty cell.
inline const char* const kLateLine =
    "268154937917638...345972.8.68.72....13.54..7875.81..9.826497513593281764471365829";

enum class NoteStyle {
    None,
    FewCorners, ///< All candidates of some cells.
    FewCentres,
    Snyder,           ///< Each digit that has two places in its region.
    SnyderTriples,    ///< Or three.
    SnyderAndCentre,  ///< And the cells with two candidates.
    SnyderAndCorner,  ///< The same, all in the corners.
    SnyderAndTriples, ///< Also the cells with three.
    PairsInLines,     ///< A digit's two places in rows and columns too.
    SomeDigits,       ///< Every place of some digits.
    FullCorners,
    FullCentres,
};

inline constexpr std::array kNoteStyles{
    NoteStyle::None,          NoteStyle::FewCorners,      NoteStyle::FewCentres,      NoteStyle::Snyder,
    NoteStyle::SnyderTriples, NoteStyle::SnyderAndCentre, NoteStyle::SnyderAndCorner, NoteStyle::SnyderAndTriples,
    NoteStyle::PairsInLines,  NoteStyle::SomeDigits,      NoteStyle::FullCorners,     NoteStyle::FullCentres};

/// Adds what a player of this style would note, who knows these candidates.
void keepNotes(Game& game, NoteStyle style, const CandidateGrid& known, Random& random);

} // namespace nonet::test
