#include "core/play/note_reading.h"

#include "core/model/clashes.h"
#include "core/model/sum_filter.h"
#include "core/play/mark_limits.h"

#include <algorithm>

namespace nonet {
namespace {

std::vector<Combination> combinationsBySum(const Progress& progress, const Cage& cage)
{
    const Grid digits = progress.digits();
    std::vector<Combination> combinations;
    const Fillings fillings = fillingsByTotal(Sum::group(cage.cells, cage.sum), digits, progress.puzzle.size());
    for (const DigitSet rest : fillings.combinations()) {
        const Strike strike{cage.cells.first(), rest | digits.digitsIn(cage.cells)};
        combinations.push_back({rest, strike, true, std::ranges::count(progress.strikes, strike) > 0});
    }
    return combinations;
}

/// A hint's word stands until the player writes the candidate again. One that cannot be shown again has no word.
void addHints(const Progress& progress, Grounds& grounds)
{
    for (const Deduction& deduction : progress.deductions) {
        if (!deduction.technique) {
            continue;
        }
        const Ground ground{Ground::Type::Hint, *deduction.technique, 0, std::make_shared<const Deduction>(deduction)};
        for (const auto [cell, digit] : deduction.eliminations) {
            if (!(progress.corner[cell] | progress.centre[cell]).contains(digit)) {
                grounds.add({cell, digit}, ground);
            }
        }
    }
}

void addStrikes(const Progress& progress, Grounds& grounds)
{
    for (const Cage& cage : progress.puzzle.cages()) {
        if (std::ranges::count(progress.strikes, cage.cells.first(), &Strike::cage) == 0) {
            continue;
        }
        DigitSet kept;
        for (const Combination& combination : combinationsBySum(progress, cage)) {
            kept |= combination.struck ? DigitSet() : combination.digits;
        }
        for (const Cell cell : cage.cells) {
            for (const Digit digit : progress.puzzle.geometry().allDigits() - kept) {
                grounds.add({cell, digit}, {Ground::Type::Strikes});
            }
        }
    }
}

Marks expectedNotes(const Progress& progress, const CandidateGrid& plain, const Grounds& known)
{
    Marks expected = allowedByMarks(progress.puzzle, plain.digits());
    for (const Cell cell : plain.geometry().allCells()) {
        expected[cell] &= plain.candidates(cell);
    }
    for (const Cage& cage : progress.puzzle.cages()) {
        const DigitSet usable = fillingsOf(plain, cage).possibleDigits();
        for (const Cell cell : cage.cells) {
            expected[cell] &= usable;
        }
    }
    for (const auto& [candidate, ground] : known.all()) {
        expected[candidate.cell].erase(candidate.digit);
    }
    return expected;
}

} // namespace

std::optional<NoteKind> NoteReading::listKind() const
{
    if (corner == CornerMeaning::Places || centreLists.size() > cornerLists.size()) {
        return NoteKind::Centre;
    }
    return corner == CornerMeaning::Candidates ? std::optional(NoteKind::Corner) : std::nullopt;
}

NoteReading readNotes(const Progress& progress, const std::optional<Grid>& solution, Uniqueness uniqueness)
{
    const Position plain(progress.puzzle, progress.digits(), uniqueness);
    NoteReading reading{plain};
    addHints(progress, reading.grounds);
    addStrikes(progress, reading.grounds);
    reading.expected = expectedNotes(progress, plain, reading.grounds);
    Marks expected = reading.expected;
    for (const Cell cell : plain.openCells()) {
        if (progress.centre[cell].intersects(plain.candidates(cell))) {
            reading.centreLists.insert(cell);
            expected[cell] &= progress.centre[cell];
        }
    }
    const CornerReading corner = readCornerNotes(progress, plain, expected, solution);
    reading.corner = corner.meaning;
    reading.cornerLists = corner.lists;
    const bool marksPlaces = corner.meaning == CornerMeaning::Places;

    for (const Cell cell : plain.openCells()) {
        DigitSet byCentre;
        if (reading.centreLists.contains(cell)) {
            byCentre = plain.candidates(cell) - progress.centre[cell];
            // Some players do not repeat a Snyder mark in the centre.
            if (marksPlaces && solution && (byCentre & progress.corner[cell]).contains((*solution)[cell])) {
                byCentre -= progress.corner[cell];
            }
        }
        reading.ruledOutByNotes[cell] = byCentre | corner.ruledOut[cell];
        for (const Digit digit : reading.ruledOutByNotes[cell]) {
            const bool byMarks = marksPlaces && !byCentre.contains(digit);
            reading.grounds.add({cell, digit}, {byMarks ? Ground::Type::RegionMarks : Ground::Type::CellNotes});
        }
    }
    for (const auto& [candidate, ground] : reading.grounds.all()) {
        reading.position.eliminate(candidate);
    }
    return reading;
}

std::vector<Combination> combinationsOf(const Situation& situation, const Cage& cage)
{
    // A strike must not pass for something that the board shows, or it could not be taken back.
    Progress unstruck = situation.progress;
    std::erase_if(unstruck.strikes, [&](const Strike& strike) { return strike.cage == cage.cells.first(); });
    const std::vector<DigitSet> fitting =
        fillingsOf(readNotes(unstruck, situation.solution).position, cage).combinationList();
    std::vector<Combination> combinations = combinationsBySum(situation.progress, cage);
    for (Combination& combination : combinations) {
        combination.fits = std::ranges::count(fitting, combination.digits) > 0;
    }
    return combinations;
}

} // namespace nonet
