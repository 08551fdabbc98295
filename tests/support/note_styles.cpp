#include "support/note_styles.h"

namespace nonet::test {
namespace {

void note(Game& game, CellSet cells, DigitSet digits, NoteKind kind)
{
    for (const Digit digit : digits) {
        if (const CellSet lacking =
                filtered(cells,
                         [&](Cell cell) {
                             return !(kind == NoteKind::Corner ? game.cell(cell).corner : game.cell(cell).centre)
                                         .contains(digit);
                         });
            lacking.any()) {
            game.toggleNote(lacking, digit, kind);
        }
    }
}

void noteCells(Game& game, const CandidateGrid& known, CellSet cells, NoteKind kind)
{
    for (const Digit digit : known.geometry().allDigits()) {
        note(game, cells & known.places(digit), {digit}, kind);
    }
}

void markPlaces(Game& game, const CandidateGrid& known, int most, bool inLines = false)
{
    for (const HouseId house : inLines ? known.geometry().allHouses() : known.geometry().houses(HouseKind::Region)) {
        for (const Digit digit : known.geometry().allDigits()) {
            if (const CellSet places = known.places(digit, house); places.size() >= 2 && places.size() <= most) {
                note(game, places, {digit}, NoteKind::Corner);
            }
        }
    }
}

} // namespace

void keepNotes(Game& game, NoteStyle style, const CandidateGrid& known, Random& random)
{
    const CellSet open = known.openCells();
    const CellSet few = filtered(open, [&](Cell) { return random.below(8) == 0; });
    const CellSet pairs = filtered(open, [&](Cell cell) { return known.candidates(cell).isPair(); });
    switch (style) {
    case NoteStyle::None:
        break;
    case NoteStyle::FewCorners:
    case NoteStyle::FewCentres:
        noteCells(game, known, few, style == NoteStyle::FewCorners ? NoteKind::Corner : NoteKind::Centre);
        break;
    case NoteStyle::Snyder:
    case NoteStyle::SnyderTriples:
        markPlaces(game, known, style == NoteStyle::Snyder ? 2 : 3);
        break;
    case NoteStyle::SnyderAndCentre:
    case NoteStyle::SnyderAndCorner:
        markPlaces(game, known, 2);
        noteCells(game, known, pairs, style == NoteStyle::SnyderAndCorner ? NoteKind::Corner : NoteKind::Centre);
        break;
    case NoteStyle::SnyderAndTriples:
        markPlaces(game, known, 2);
        noteCells(game, known, filtered(open, [&](Cell cell) { return known.candidates(cell).size() <= 3; }),
                  NoteKind::Corner);
        break;
    case NoteStyle::PairsInLines:
        markPlaces(game, known, 2, true);
        break;
    case NoteStyle::SomeDigits:
        for (const Digit digit : DigitSet::lowest(1 + random.below(known.geometry().size()))) {
            note(game, known.places(digit), {digit}, NoteKind::Corner);
        }
        break;
    case NoteStyle::FullCorners:
    case NoteStyle::FullCentres:
        noteCells(game, known, open, style == NoteStyle::FullCorners ? NoteKind::Corner : NoteKind::Centre);
        break;
    }
}

} // namespace nonet::test
