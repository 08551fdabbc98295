#include "core/play/note_writing.h"

#include "core/model/sum_filter.h"
#include "core/play/mark_limits.h"

#include <algorithm>

namespace nonet {
namespace {

/// Works on a copy of the board, and reads it back to see what still does not show.
class StepWriter {
public:
    StepWriter(const Progress& progress, const Grid& solution, const Step& step)
        : progress_(progress), solution_(solution), step_(step), before_(readNotes(progress, solution)),
          after_(before_.position)
    {
        progress_.deductions.push_back({.eliminations = step.eliminations, .technique = step.technique});
        for (const auto [cell, digit] : step.eliminations) {
            erasesAny_ = erasesAny_ || (progress_.corner[cell] | progress_.centre[cell]).contains(digit);
            progress_.corner[cell].erase(digit);
            progress_.centre[cell].erase(digit);
            after_.eliminate({cell, digit});
        }
    }

    NewNotes write()
    {
        added_.marksPlaces = before_.corner == CornerMeaning::Places;
        for (const auto& [cell, digits] : unseen()) {
            if (added_.marksPlaces) {
                markPlaces(cell, digits);
            } else if (before_.listKind() == NoteKind::Corner) {
                added_.corner[cell] = after_.candidates(cell) - progress_.corner[cell];
            }
        }
        for (const Cell cell : after_.openCells()) {
            progress_.corner[cell] |= added_.corner[cell];
        }
        // Centre notes can say anything, and mean the same on every board.
        for (const auto& [cell, digits] : unseen()) {
            added_.centre[cell] = after_.candidates(cell) - progress_.centre[cell];
        }
        // Notes that the reading had left aside may say it all already. The player must still see something happen.
        if (!erasesAny_ && added_.corner == Marks{} && added_.centre == Marks{}) {
            for (const Cell cell : cellsOf(step_.eliminations)) {
                added_.centre[cell] = after_.candidates(cell);
            }
        }
        return added_;
    }

private:
    std::map<Cell, DigitSet> unseen() const
    {
        const Marks seen = readNotes(progress_, solution_).ruledOutByNotes;
        std::map<Cell, DigitSet> digits;
        for (const auto [cell, digit] : step_.eliminations) {
            if (!seen[cell].contains(digit)) {
                digits[cell].insert(digit);
            }
        }
        return digits;
    }

    /// Only if each of the digits is down to two places in the cell's region.
    void markPlaces(Cell cell, DigitSet digits)
    {
        const HouseId region = after_.geometry().houseOf(cell, HouseKind::Region);
        if (filtered(digits, [&](Digit digit) { return after_.places(digit, region).size() > 2; }).any()) {
            return;
        }
        for (const Digit digit : digits) {
            // A centre note serves as a mark, as long as one mark is in a corner.
            const CellSet places = after_.places(digit, region);
            const CellSet unnoted =
                filtered(places, [&](Cell place) { return !progress_.centre[place].contains(digit); });
            for (const Cell place : unnoted.any() ? unnoted : places) {
                added_.corner[place] |= DigitSet{digit} - progress_.corner[place];
            }
        }
    }

    Progress progress_;
    const Grid& solution_;
    const Step& step_;
    NoteReading before_;
    Position after_;
    NewNotes added_;
    bool erasesAny_ = false;
};

/// Leaves out what the sum of a cage forbids. Where that is only because of entries, it is remembered,
/// so that those notes come back if an entry turns out wrong.
void heedSum(const Progress& progress, const Cage& cage, DigitSet byGivens, DigitSet byEntries, Marks& lists,
             std::vector<Deduction>& deductions)
{
    Deduction omission{.restsOn = progress.entries.filledCells(), .byAutoFill = true};
    for (const Cell cell : cage.cells) {
        lists[cell] &= byGivens;
        if (progress.entries[cell] == 0 && byEntries.any()) {
            for (const Digit digit : lists[cell] - byEntries - progress.entries.digitsIn(cage.cells)) {
                omission.eliminations.push_back({cell, digit});
                lists[cell].erase(digit);
            }
        }
    }
    if (!omission.eliminations.empty()) {
        deductions.push_back(std::move(omission));
    }
}

/// The same for marks and lines.
void heedMarks(const Progress& progress, Marks& lists, std::vector<Deduction>& deductions)
{
    const Marks byGivens = allowedByMarks(progress.puzzle, progress.puzzle.givens());
    const Marks byEntries = allowedByMarks(progress.puzzle, progress.digits());
    Deduction omission{.restsOn = progress.entries.filledCells(), .byAutoFill = true};
    for (const Cell cell : progress.puzzle.geometry().allCells()) {
        lists[cell] &= byGivens[cell];
        // A list that a wrong entry has emptied would pass for one that the player erased, and stay empty.
        if (progress.entries[cell] == 0 && lists[cell].intersects(byEntries[cell])) {
            for (const Digit digit : lists[cell] - byEntries[cell]) {
                omission.eliminations.push_back({cell, digit});
                lists[cell].erase(digit);
            }
        }
    }
    if (!omission.eliminations.empty()) {
        deductions.push_back(std::move(omission));
    }
}

} // namespace

NewNotes notesShowing(const Progress& progress, const Grid& solution, const Step& step)
{
    return step.eliminations.empty() ? NewNotes() : StepWriter(progress, solution, step).write();
}

Board withAllNotes(Board board, const Progress& progress, const Grid& solution, const FillOptions& options)
{
    const Puzzle& puzzle = progress.puzzle;
    const NoteReading reading = readNotes(progress, solution);
    const CandidateGrid possible(puzzle, options.hidesNotes ? puzzle.givens() : progress.digits());
    // The notes under an entry are kept up too, for the day that it is erased.
    const CellSet entered = possible.openCells() & progress.entries.filledCells();
    const CellSet inCentre =
        reading.centreLists | filtered(entered, [&](Cell cell) { return progress.centre[cell].any(); });
    const CellSet inCorner = reading.cornerLists | filtered(entered, [&](Cell cell) {
                                 return reading.corner == CornerMeaning::Candidates && progress.corner[cell].any();
                             });

    Marks lists = possible.marks();
    for (const Cell cell : inCentre | inCorner) {
        lists[cell] &=
            inCentre.contains(cell) ? progress.centre[cell] | reading.position.candidates(cell) : progress.corner[cell];
    }
    Deduction forStrikes{.byAutoFill = true};
    for (const auto& [candidate, ground] : reading.grounds.all()) {
        if (ground.type == Ground::Type::Strikes && lists[candidate.cell].contains(candidate.digit)) {
            forStrikes.eliminations.push_back(candidate);
        }
        lists[candidate.cell].erase(candidate.digit);
    }
    if (!forStrikes.eliminations.empty()) {
        board.deductions.push_back(std::move(forStrikes));
    }
    // Games of the first release know what a hint ruled out, but not which step it was.
    for (const Deduction& deduction : progress.deductions) {
        for (const auto [cell, digit] : deduction.eliminations) {
            if (!deduction.byAutoFill && !(progress.corner[cell] | progress.centre[cell]).contains(digit)) {
                lists[cell].erase(digit);
            }
        }
    }
    if (options.heedsSums) {
        const CandidateGrid start(puzzle, puzzle.givens());
        const CandidateGrid now(puzzle, progress.digits());
        for (const Cage& cage : puzzle.cages()) {
            heedSum(progress, cage, fillingsOf(start, cage).possibleDigits(), fillingsOf(now, cage).possibleDigits(),
                    lists, board.deductions);
        }
        heedMarks(progress, lists, board.deductions);
    }

    for (const Cell cell : possible.openCells()) {
        CellState& state = board.cells[cell];
        if (options.kind == NoteKind::Corner && !inCentre.contains(cell)) {
            state.corner = lists[cell];
        } else {
            state.centre = lists[cell];
            state.corner = reading.corner == CornerMeaning::Candidates ? DigitSet() : state.corner;
        }
    }
    return board;
}

void restoreNotes(Board& board, const Deduction& omission, const std::function<bool(Candidate)>& isBack)
{
    for (const Candidate note : omission.eliminations) {
        CellState& state = board.cells[note.cell];
        if (DigitSet& list = state.centre.any() ? state.centre : state.corner; list.any() && isBack(note)) {
            list.insert(note.digit);
        }
    }
}

void forgetWhatRestsOn(Board& board, const Puzzle& puzzle, CellSet takenBack)
{
    Grid digits = puzzle.givens();
    for (const Cell cell : puzzle.geometry().allCells() - digits.filledCells()) {
        digits.set(cell, board.cells[cell].entry);
    }
    const CandidateGrid now(puzzle, digits);
    const Marks allowed = allowedByMarks(puzzle, digits);
    for (Deduction& deduction : board.deductions) {
        if (deduction.byAutoFill && deduction.restsOn.intersects(takenBack)) {
            const auto isBack = [&](Candidate note) {
                const Cage* cage = puzzle.cageAt(note.cell);
                return allowed[note.cell].contains(note.digit) &&
                       (cage == nullptr || fillingsOf(now, *cage).possibleDigits().contains(note.digit));
            };
            restoreNotes(board, deduction, isBack);
            std::erase_if(deduction.eliminations, isBack);
            deduction.restsOn = digits.filledCells() - puzzle.givens().filledCells();
        }
    }
    std::erase_if(board.deductions, [&](const Deduction& deduction) {
        return deduction.byAutoFill ? deduction.eliminations.empty() : deduction.restsOn.intersects(takenBack);
    });
}

} // namespace nonet
