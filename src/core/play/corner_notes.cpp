// Each reading turns the corner notes into claims, and the reading whose claims fit the board better is the one meant.
//
// Say the placed digits leave R1C1 with 2, 4, 7 and R1C2 with 4, 5, and no other place for the 4 in their box. Both
// cells bear a corner 4. As candidates, that claims "R1C1 is 4" and "R1C2 is 4", two leaps. As places, it claims "the 4
// is in R1C1 or R1C2", which is exactly what the board shows. So these are Snyder marks.

#include "core/play/corner_notes.h"

#include <algorithm>

namespace nonet {
namespace {

// Nobody marks more places than this in Snyder's way.
constexpr int kMostSnyderMarks = 3;
// From this many exact claims on, a reading is the player's habit and no coincidence.
constexpr int kClaimsOfAHabit = 3;

/// "One of the written candidates is true", about one cell or about one digit in a region.
struct Claim {
    std::vector<Candidate> written;
    std::vector<Candidate> omitted;
    bool exact = true; ///< It omits nothing that is expected.
    bool right = true;
    bool retractsTruth = false; ///< The player had the true candidate there, and took it out.

    bool isAmong(const Marks& notes) const
    {
        return std::ranges::all_of(written, [&](Candidate note) { return notes[note.cell].contains(note.digit); });
    }
};

/// The claims of one reading.
struct Claims {
    std::vector<Claim> all;
    Marks writtenExactly{};
    Marks writtenRightly{}; ///< In right and finished claims, of a kind that people mix with the other reading.

    int count() const { return static_cast<int>(all.size()); }
    int exactCount() const { return static_cast<int>(std::ranges::count_if(all, &Claim::exact)); }
    int wrongCount() const { return static_cast<int>(std::ranges::count(all, false, &Claim::right)); }
    bool areRight() const { return wrongCount() == 0; }
    bool fitTheBoard() const { return count() > 0 && 2 * exactCount() >= count(); }
    bool fitBetterThan(const Claims& other) const
    {
        return other.all.empty() || exactCount() * other.count() > other.exactCount() * count();
    }
    /// A few deductions and nothing else fit no board, but are plain enough if all are right and finished.
    bool areFinishedAndRight() const
    {
        return count() > 0 && areRight() &&
               std::ranges::all_of(all, [](const Claim& claim) { return claim.written.size() > 1; });
    }
};

CellSet cellsWith(const Marks& notes, Digit digit, CellSet among)
{
    return filtered(among, [&](Cell cell) { return notes[cell].contains(digit); });
}

/// Whether there are far more notes than Snyder marks and a few pairs would make: two in five are neither one of two
/// in their cell nor one of two for their digit's region, and some digit has more marks than a Snyder player writes.
bool areDense(const Marks& notes, const Geometry& geometry)
{
    int all = 0;
    int dense = 0;
    bool crowded = false;
    for (const HouseId region : geometry.houses(HouseKind::Region)) {
        for (const Digit digit : geometry.allDigits()) {
            const CellSet marked = cellsWith(notes, digit, geometry.cellsOf(region));
            all += marked.size();
            dense += marked.size() > 2 ? filtered(marked, [&](Cell cell) { return notes[cell].size() > 2; }).size() : 0;
            crowded = crowded || marked.size() > kMostSnyderMarks;
        }
    }
    return crowded && 5 * dense >= 2 * all;
}

class CornerReader {
public:
    CornerReader(const Progress& progress, const CandidateGrid& plain, const Marks& expected,
                 const std::optional<Grid>& solution)
        : progress_(progress), plain_(plain), expected_(expected), solution_(solution),
          inCorner_(cellsNotedIn(progress.corner)), inCentre_(cellsNotedIn(progress.centre)),
          dense_(areDense(progress.corner, plain.geometry()))
    {
        for (const Cell cell : inCorner_ - inCentre_) {
            addClaim(ofCells_, {cell}, plain.candidates(cell));
        }
        // Centre notes need no other excuse for where they stand.
        ofCells_.writtenExactly = unionOf(ofCells_.writtenExactly, progress.centre);
        ofCells_.writtenRightly = unionOf(ofCells_.writtenRightly, progress.centre);
        int forgotten = 0;
        for (const HouseId region : plain.geometry().houses(HouseKind::Region)) {
            for (const Digit digit : plain.geometry().allDigits()) {
                const CellSet places = plain.places(digit, region);
                if (cellsWith(progress.corner, digit, places).any()) {
                    addClaim(ofPlaces_, places, {digit});
                } else if (places.any() && noted().containsAll(places) &&
                           cellsWith(progress.centre, digit, places).empty()) {
                    forgotten += mayBeOneSlip(digit, places) ? 1 : 2;
                }
            }
        }
        excusePairsInLines();
        // One digit without a place is a slip; Snyder marks leave out many.
        complete_ = noted().size() * 10 >= plain.openCells().size() * 9 && forgotten <= 1;
    }

    CornerReading read() const
    {
        CornerReading reading{meaning()};
        if (reading.meaning == CornerMeaning::Jottings) {
            return reading;
        }
        const bool asCandidates = reading.meaning == CornerMeaning::Candidates;
        const Claims& own = asCandidates ? ofCells_ : ofPlaces_;
        for (const Claim& claim : own.all) {
            if (isMeant(claim, own, asCandidates ? ofPlaces_ : ofCells_)) {
                for (const auto [cell, digit] : claim.omitted) {
                    reading.ruledOut[cell].insert(digit);
                }
                reading.lists |= asCandidates ? cellsOf(claim.written) : CellSet();
            }
        }
        return reading;
    }

private:
    CellSet cellsNotedIn(const Marks& notes) const
    {
        return filtered(plain_.openCells(), [&](Cell cell) { return notes[cell].intersects(plain_.candidates(cell)); });
    }

    CellSet noted() const { return inCorner_ | inCentre_; }
    bool areFullNotes() const { return complete_ && dense_ && ofCells_.count() > 0; }
    /// Every cell has its notes in one place, and all but so many are right as its candidates.
    bool areListsBut(int wrong) const
    {
        return complete_ && noted() == plain_.openCells() && !inCorner_.intersects(inCentre_) &&
               ofCells_.wrongCount() == wrong;
    }

    /// For a digit that has none of its places in a region noted. Else its turn has not come, for someone who notes
    /// digit by digit.
    bool mayBeOneSlip(Digit digit, CellSet places) const
    {
        return cellsWith(expected_, digit, places).size() <= 1 &&
               cellsWith(unionOf(progress_.corner, progress_.centre), digit, plain_.geometry().allCells()).any();
    }

    /// Some players also mark a digit's two places in a row or a column. That claims nothing here, but excuses them.
    void excusePairsInLines()
    {
        const Geometry& geometry = plain_.geometry();
        for (const HouseId line : geometry.allHouses() - geometry.houses(HouseKind::Region)) {
            for (const Digit digit : geometry.allDigits()) {
                const CellSet marked = cellsWith(progress_.corner, digit, plain_.places(digit, line));
                const CellSet places = cellsWith(expected_, digit, geometry.cellsOf(line));
                const bool isExact = places.size() <= 2 && marked.containsAll(places);
                if (isExact || (marked.isPair() && solution_ && solution_->cellsWith(digit, marked).any())) {
                    for (const Cell cell : isExact ? places : marked) {
                        ofCells_.writtenRightly[cell].insert(digit);
                        ofPlaces_.writtenRightly[cell].insert(digit);
                    }
                }
            }
        }
    }

    void addClaim(Claims& claims, CellSet cells, DigitSet digits) const
    {
        Claim claim;
        for (const Cell cell : cells) {
            for (const Digit digit : digits) {
                // Snyder marks move to the centre once a cell is down to them, and still count.
                if ((progress_.corner[cell] | progress_.centre[cell]).contains(digit)) {
                    claim.written.push_back({cell, digit});
                } else {
                    claim.omitted.push_back({cell, digit});
                    claim.exact = claim.exact && !expected_[cell].contains(digit);
                    if (solution_ && (*solution_)[cell] == digit) {
                        claim.right = false;
                        claim.retractsTruth = progress_.retracted && (*progress_.retracted)[cell].contains(digit);
                    }
                }
            }
        }
        for (const auto [cell, digit] : claim.written) {
            if (claim.exact) {
                claims.writtenExactly[cell].insert(digit);
            }
            if (claim.right && (claim.exact || claim.written.size() > 1) &&
                (cells.isSingle() || std::ssize(claim.written) <= kMostSnyderMarks)) {
                claims.writtenRightly[cell].insert(digit);
            }
        }
        claims.all.push_back(std::move(claim));
    }

    CornerMeaning meaning() const
    {
        using enum CornerMeaning;
        if (progress_.cornerNotes != CornerNotes::Automatic) {
            return progress_.cornerNotes == CornerNotes::Candidates ? Candidates : Places;
        }
        if (inCorner_.empty()) {
            return Jottings;
        }
        // With every cell noted, and rightly, the two readings rule out the same.
        const bool listsWithASlip =
            areListsBut(1) && (!ofPlaces_.areRight() || std::ranges::any_of(ofCells_.all, &Claim::retractsTruth));
        if (areFullNotes() || areListsBut(0) || listsWithASlip) {
            return Candidates;
        }
        const bool placesFitBetter = ofPlaces_.fitBetterThan(ofCells_);
        if (complete_ || (placesFitBetter ? ofPlaces_ : ofCells_).fitTheBoard()) {
            return placesFitBetter ? Places : Candidates;
        }
        if (ofCells_.areFinishedAndRight()) {
            return Candidates;
        }
        return ofPlaces_.areFinishedAndRight() ? Places : Jottings;
    }

    /// Whether a claim is to be taken at its word, or may be half written, or written in the other way.
    bool isMeant(const Claim& claim, const Claims& own, const Claims& other) const
    {
        if (progress_.cornerNotes != CornerNotes::Automatic || claim.exact || claim.retractsTruth) {
            return true;
        }
        const bool unfinished = claim.written.size() == 1 && !complete_;
        if (claim.right) {
            return !unfinished || (solution_ && !claim.isAmong(other.writtenExactly));
        }
        // In a file, one odd cell among full lists is a slip. On a player's own board, a slip would have been seen.
        if (areListsBut(1) && !progress_.retracted && (dense_ || !ofPlaces_.areRight())) {
            return true;
        }
        // Some players put both Snyder marks and the candidates of a few cells in the corners.
        if (unfinished || claim.isAmong(other.writtenRightly) || (other.count() > 0 && other.areRight())) {
            return false;
        }
        return complete_ || own.exactCount() >= kClaimsOfAHabit;
    }

    const Progress& progress_;
    const CandidateGrid& plain_;
    const Marks& expected_;
    const std::optional<Grid>& solution_;
    CellSet inCorner_;
    CellSet inCentre_;
    /// The notes that placed digits hide count too, so that full notes are still known as such late in a game.
    bool dense_;
    Claims ofCells_;
    Claims ofPlaces_;
    bool complete_ = false; ///< Nearly every cell has notes, and nearly every digit a place.
};

} // namespace

CornerReading readCornerNotes(const Progress& progress, const CandidateGrid& plain, const Marks& expected,
                              const std::optional<Grid>& solution)
{
    return CornerReader(progress, plain, expected, solution).read();
}

} // namespace nonet
