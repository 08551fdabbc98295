// A band is three rows, and so 27 cells: one machine word holds the places of one digit in one band. There the digit
// takes one triad (the three cells that a row shares with a box) in each row and in each box. One table look-up
// removes every triad that is in no such arrangement, which covers hidden singles and locked candidates at once.
#include "core/search/band_search.h"

#include <utility>

namespace nonet::NONET_WIDTH {
namespace {

using Word = std::uint32_t;

constexpr int kSide = 9;
constexpr int kBands = 3;
constexpr int kBandCells = 27;
constexpr Word kWholeRow = 0777;
constexpr Word kWholeBand = 0777777777;
constexpr Word kFirstColumn = 0001001001;
constexpr Word kFirstBox = 0007007007;
constexpr int kGuessesBetweenCancelChecks = 1024;

struct BandTables {
    std::array<Word, kWholeRow + 1> triadsOfRow{};  ///< Which of its three triads a row's places touch.
    std::array<Word, kWholeRow + 1> usableCells{};  ///< By a band's nine triads: those in some arrangement.
    std::array<Word, kWholeRow + 1> leftToOthers{}; ///< By a band's columns: all but those that a box depends on.
    std::array<Word, kWholeRow + 1> loneBit{};      ///< The row itself if it has one place, else 0.
    std::array<Word, kBandCells> peersInBand{};
};

constexpr Word cellsOfArrangements(Word triads)
{
    Word cells = 0;
    for (int top = 0; top < 3; ++top) {
        for (const int middle : {(top + 1) % 3, (top + 2) % 3}) {
            const int bottom = 3 - top - middle;
            const Word needed = 1U << top | 1U << (3 + middle) | 1U << (6 + bottom);
            if ((triads & needed) == needed) {
                cells |= 7U << (3 * top) | 7U << (9 + 3 * middle) | 7U << (18 + 3 * bottom);
            }
        }
    }
    return cells;
}

constexpr BandTables makeBandTables()
{
    BandTables tables;
    for (Word bits = 0; bits <= kWholeRow; ++bits) {
        tables.usableCells[bits] = cellsOfArrangements(bits);
        tables.loneBit[bits] = std::has_single_bit(bits) ? bits : 0;
        tables.leftToOthers[bits] = kWholeBand;
        for (int box = 0; box < 3; ++box) {
            const Word inBox = bits & (7U << (3 * box));
            tables.triadsOfRow[bits] |= inBox != 0 ? 1U << box : 0;
            if (std::has_single_bit(inBox)) {
                tables.leftToOthers[bits] &= ~(inBox * kFirstColumn);
            }
        }
    }
    for (int cell = 0; cell < kBandCells; ++cell) {
        const Word row = kWholeRow << (cell / kSide * kSide);
        tables.peersInBand[cell] = (row | kFirstBox << (cell % kSide / 3 * 3)) & ~(1U << cell);
    }
    return tables;
}

constexpr BandTables kTables = makeBandTables();

struct BandState {
    std::array<std::array<Word, kSide>, kBands> places{};
    std::array<std::array<Word, kSide>, kBands> examined{}; ///< The places when they were last narrowed.
    std::array<Word, kBands> open{};
    std::array<Word, kBands> bivalue{};

    void choose(int band, int digit, int cell) { places[band][digit] &= ~kTables.peersInBand[cell]; }

    template <int Band>
    bool narrow(int digit)
    {
        Word cells = places[Band][digit];
        cells &= kTables.usableCells[kTables.triadsOfRow[cells & kWholeRow] |
                                     kTables.triadsOfRow[(cells >> 9) & kWholeRow] << 3 |
                                     kTables.triadsOfRow[cells >> 18] << 6];
        const Word top = cells & kWholeRow;
        const Word middle = (cells >> 9) & kWholeRow;
        const Word bottom = cells >> 18;
        const Word left = kTables.leftToOthers[top | middle | bottom];
        places[(Band + 1) % kBands][digit] &= left;
        places[(Band + 2) % kBands][digit] &= left;

        const Word unsolved = ~(kTables.loneBit[top] | kTables.loneBit[middle] << 9 | kTables.loneBit[bottom] << 18);
        open[Band] &= unsolved;
        for (Word& other : places[Band]) {
            other &= unsolved;
        }
        places[Band][digit] = examined[Band][digit] = cells;
        return cells != 0;
    }

    /// One bit for each digit whose places in the band have changed. Branch-free: the pattern is unpredictable.
    Word changedDigits(int band) const
    {
        Word changed = 0;
        for (int digit = 0; digit < kSide; ++digit) {
            changed |= static_cast<Word>(places[band][digit] != examined[band][digit]) << digit;
        }
        return changed;
    }

    template <int Band>
    bool narrowBand(Word& progress)
    {
        Word changed = changedDigits(Band);
        progress |= changed;
        for (; changed != 0; changed &= changed - 1) {
            if (!narrow<Band>(std::countr_zero(changed))) {
                return false;
            }
        }
        return true;
    }

    bool placeNakedSingles(int band, Word& progress)
    {
        Word once = 0;
        Word twice = 0;
        Word thrice = 0;
        for (const Word cells : places[band]) {
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        bivalue[band] = twice & ~thrice;
        const Word singles = open[band] & ~twice;
        if (singles != 0) {
            progress = 1;
            for (int digit = 0; digit < kSide; ++digit) {
                for (Word own = singles & places[band][digit]; own != 0; own &= own - 1) {
                    choose(band, digit, std::countr_zero(own));
                }
            }
        }
        return once == kWholeBand;
    }

    bool propagate()
    {
        for (Word progress = 1; progress != 0;) {
            progress = 0;
            if (!narrowBand<0>(progress) || !narrowBand<1>(progress) || !narrowBand<2>(progress)) {
                return false;
            }
            if (progress == 0 &&
                !(placeNakedSingles(0, progress) && placeNakedSingles(1, progress) && placeNakedSingles(2, progress))) {
                return false;
            }
        }
        return true;
    }

    /// The cell with two candidates that sees the most open cells, since a guess there decides the most.
    std::pair<int, int> cellToGuess() const
    {
        const bool anyBivalue = (bivalue[0] | bivalue[1] | bivalue[2]) != 0;
        std::pair best(0, 0);
        int bestReach = -1;
        for (int band = 0; band < kBands; ++band) {
            for (Word rest = anyBivalue ? bivalue[band] : open[band]; rest != 0; rest &= rest - 1) {
                const int cell = std::countr_zero(rest);
                const Word column = kFirstColumn << (cell % kSide);
                const Word elsewhere = (open[(band + 1) % kBands] & column) | (open[(band + 2) % kBands] & column) << 1;
                const int reach = countBits(std::uint64_t{elsewhere} << 32 | (open[band] & kTables.peersInBand[cell]));
                if (reach > bestReach) {
                    bestReach = reach;
                    best = {band, cell};
                }
            }
        }
        return best;
    }

    Grid toGrid() const
    {
        Grid grid;
        for (int band = 0; band < kBands; ++band) {
            for (int digit = 0; digit < kSide; ++digit) {
                for (Word rest = places[band][digit]; rest != 0; rest &= rest - 1) {
                    grid.set(band * kBandCells + std::countr_zero(rest), digit + 1);
                }
            }
        }
        return grid;
    }
};

class BandSearch {
public:
    explicit BandSearch(const SearchOptions& options) : options_(options) {}

    SearchResult run(BandState& start)
    {
        result_.exhausted = explore(start) == Flow::Continue;
        return std::move(result_);
    }

private:
    Flow explore(BandState& state)
    {
        while (state.propagate()) {
            if ((state.open[0] | state.open[1] | state.open[2]) == 0) {
                result_.solutions.emplace_back(state.toGrid());
                return std::ssize(result_.solutions) < options_.solutionLimit ? Flow::Continue : Flow::Stop;
            }
            if (++guesses_ > options_.guessLimit ||
                (guesses_ % kGuessesBetweenCancelChecks == 1 && options_.cancel.requested())) {
                return Flow::Stop;
            }
            const auto [band, cell] = state.cellToGuess();
            int digit = 0;
            while ((state.places[band][digit] >> cell & 1U) == 0) {
                ++digit;
            }
            BandState guessed = state;
            guessed.choose(band, digit, cell);
            if (explore(guessed) == Flow::Stop) {
                return Flow::Stop;
            }
            state.places[band][digit] &= ~(1U << cell);
        }
        return Flow::Continue;
    }

    const SearchOptions& options_;
    SearchResult result_;
    std::int64_t guesses_ = 0;
};

} // namespace

bool suitsBandSearch(const Puzzle& puzzle)
{
    return puzzle.size() == kSide && puzzle.isPlainClassic();
}

SearchResult bandSearch(const Grid& givens, const SearchOptions& options)
{
    BandState start;
    for (int band = 0; band < kBands; ++band) {
        start.open[band] = kWholeBand;
        start.places[band].fill(kWholeBand);
        // No set of places looks like this, so even a digit that the givens leave no place is examined.
        start.examined[band].fill(~Word{0});
        for (int cell = 0; cell < kBandCells; ++cell) {
            if (const Digit given = givens[band * kBandCells + cell]; given != 0) {
                start.choose(band, given - 1, cell);
            }
        }
    }
    return BandSearch(options).run(start);
}

} // namespace nonet::NONET_WIDTH
