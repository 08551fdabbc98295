// Why a candidate is in no way of making a sum. Each gets the plainest reason that is true of it: its size, the one
// digit that it would need beside it, or what stops each combination that has it.

#include "core/explain/story.h"
#include "core/model/sum_filter.h"

#include <algorithm>
#include <set>

namespace nonet {
namespace {

constexpr int kMostReasonsAsProse = 2;
constexpr int kMostCombinationsToRefute = 3;
constexpr int kMostCellsToBound = 4;
// With more reasons than this, the combinations are not gone through: nobody would read on.
constexpr int kMostReasonsInDetail = 6;

QString boundClause(const QString& what, int bound, bool isUpper)
{
    return fill(isUpper ? /*: A cell or a sum of cells %1, number %2. */ Tr::tr("%1 is at most %2")
                        : /*: A cell or a sum of cells %1, number %2. */ Tr::tr("%1 is at least %2"),
                what, signedText(bound));
}

class SumReasons {
public:
    SumReasons(const Position& position, const Sum& sum, const std::vector<DigitSet>& combinations, bool inDetail)
        : position_(position), geometry_(position.geometry()), sum_(sum), combinations_(combinations),
          inDetail_(inDetail)
    {}

    std::vector<Beat> against(std::vector<Candidate> refuted)
    {
        if (sum_.isGroup) {
            tellUnlisted(refuted);
        }
        for (const Cell cell : cellsOf(refuted)) {
            DigitSet digits = filtered(position_.candidates(cell), [&](Digit digit) {
                return std::ranges::count(refuted, Candidate{cell, digit}) > 0;
            });
            if (sum_.cells.isPair()) {
                tellPartners(cell, digits);
                continue;
            }
            if (!tellSoleHome(cell, digits)) {
                tellRests(cell, digits - tellBounds(cell, digits));
            }
        }
        std::vector<Beat> beats;
        for (const auto& [sentence, candidates] : told_) {
            const QString cells = cellChoice(geometry_, cellsOf(candidates));
            // Until now the cells were left open, so that those with the same reason could share a sentence.
            Beat& beat =
                beats.emplace_back(Beat{.text = QString(sentence).replace(kCellsToCome, cells), .area = sum_.cells});
            for (const Candidate candidate : candidates) {
                beat.marks.push_back({candidate, Highlights::Role::Eliminated});
            }
        }
        return beats;
    }

private:
    static constexpr QChar kCellsToCome = QChar::ObjectReplacementCharacter;

    void tell(const QString& sentence, CellSet cells, DigitSet digits)
    {
        const auto same = std::ranges::find(told_, sentence, &Told::first);
        std::ranges::copy(
            position_.candidatesAmong(cells, digits),
            std::back_inserter(
                (same != told_.end() ? *same : told_.emplace_back(sentence, std::vector<Candidate>())).second));
    }

    void tellUnlisted(std::vector<Candidate>& refuted)
    {
        DigitSet unlisted = digitsOf(refuted);
        for (const DigitSet combination : combinations_) {
            unlisted -= combination;
        }
        if (unlisted.any()) {
            tell(fill(/*: Total %1, digits with “or” %2. */ Tr::tr("No way to make %1 here has the %2."), sum_.total,
                      digitChoice(unlisted)),
                 cellsOf(refuted), unlisted);
            std::erase_if(told_.back().second, [&](Candidate told) { return std::ranges::count(refuted, told) == 0; });
            std::erase_if(refuted, [&](Candidate gone) { return unlisted.contains(gone.digit); });
        }
    }

    /// What the other cells have to come to, each with its sign.
    int restFor(Candidate candidate) const { return sum_.total - sum_.weightOf(candidate.cell) * candidate.digit; }

    void tellPartners(Cell cell, DigitSet digits)
    {
        const Cell other = sum_.cells.without(cell).first();
        const auto partnerOf = [&](Digit digit) { return restFor({cell, digit}) * sum_.weightOf(other); };
        const auto say = [&](DigitSet those, const QString& pattern, const QString& needed) {
            if (those.any()) {
                tell(fill(pattern, digitChoice(those), cellName(geometry_, cell), cellName(geometry_, other), needed),
                     {cell}, those);
                digits -= those;
            }
        };
        say(filtered(digits, [&](Digit digit) { return partnerOf(digit) > geometry_.size(); }),
            /*: Digits with “or” %1, cells %2 and %3, number %4. */
            Tr::tr("With %1 in %2, %3 would have to be more than %4."), asText(geometry_.size()));
        say(filtered(digits, [&](Digit digit) { return partnerOf(digit) < 1; }),
            /*: Digits with “or” %1, cells %2 and %3, number %4. */
            Tr::tr("With %1 in %2, %3 would have to be less than %4."), asText(1));
        const DigitSet twice = filtered(
            digits, [&](Digit digit) { return partnerOf(digit) == digit && position_.peers(cell).contains(other); });
        say(twice, /*: Digits with “or” %1, cells %2 and %3, digits with “or” %4. */
            Tr::tr("With %1 in %2, %3 would have to be %4 as well, and they see each other."), digitChoice(twice));
        QStringList partners;
        for (const Digit digit : digits) {
            partners << digitName(partnerOf(digit));
        }
        say(digits, /*: Digits with “or” %1, cells %2 and %3, digits with “or” %4. */
            Tr::tr("With %1 in %2, %3 would have to be %4, which it cannot."), choiceOf(partners));
    }

    /// Whether the cell is the only one for a digit that every combination has.
    bool tellSoleHome(Cell cell, DigitSet digits)
    {
        DigitSet needed = position_.candidates(cell) - position_.candidatesIn(sum_.cells.without(cell)) - digits;
        for (const DigitSet combination : combinations_) {
            needed &= combination;
        }
        if (!sum_.isGroup || needed.empty()) {
            return false;
        }
        tell(fill(/*: Digit %1, cell %2. */ Tr::tr("The cage needs the %1, and only %2 can take it."),
                  digitName(needed.first()), cellName(geometry_, cell)),
             {cell}, digits);
        return true;
    }

    /// The other cells are written without a leading minus, if need be by turning their sign.
    int signOfOthers(Cell cell) const { return sum_.minus.containsAll(sum_.cells.without(cell)) ? -1 : 1; }

    QString othersAsASum(Cell cell) const
    {
        const CellSet others = sum_.cells.without(cell);
        const CellSet subtracted = signOfOthers(cell) < 0 ? CellSet() : others & sum_.minus;
        return (QStringList(cellNames(geometry_, others - subtracted).join(" + ")) + cellNames(geometry_, subtracted))
            .join(" − ");
    }

    /// Adds every total that these cells can come to, with peers differing.
    void addTotals(CellSet cells, const Grid& chosen, int soFar, std::set<int>& totals) const
    {
        if (cells.empty()) {
            totals.insert(soFar);
            return;
        }
        const Cell cell = cells.first();
        for (const Digit digit : position_.candidates(cell) - chosen.digitsIn(position_.peers(cell) & sum_.cells)) {
            Grid next = chosen;
            next.set(cell, digit);
            addTotals(cells.withoutFirst(), next, soFar + sum_.weightOf(cell) * digit, totals);
        }
    }

    /// Tells of the digits that would ask too much or too little of the other cells, and returns them.
    DigitSet tellBounds(Cell cell, DigitSet digits)
    {
        std::set<int> totals;
        // A larger cage has its combinations to argue from.
        if (sum_.cells.size() <= (sum_.isGroup ? kMostCellsToBound - 1 : kMostCellsToBound)) {
            addTotals(sum_.cells.without(cell), {}, 0, totals);
        }
        DigitSet told;
        for (const bool tooMuch : totals.empty() ? std::vector<bool>() : std::vector{true, false}) {
            const int extreme = tooMuch ? *totals.rbegin() : *totals.begin();
            const DigitSet beyond = filtered(digits, [&](Digit digit) {
                return tooMuch ? restFor({cell, digit}) > extreme : restFor({cell, digit}) < extreme;
            });
            if (beyond.any()) {
                const QString others =
                    boundClause(othersAsASum(cell), extreme * signOfOthers(cell), tooMuch == (signOfOthers(cell) > 0));
                const QString own = boundClause(cellName(geometry_, cell), (sum_.total - extreme) * sum_.weightOf(cell),
                                                tooMuch == (sum_.weightOf(cell) < 0));
                tell(fill(/*: Each is like “R1C1 is at most 4”. */ Tr::tr("%1, so %2."), others, own), {cell}, beyond);
                told |= beyond;
            }
        }
        return told;
    }

    void tellRests(Cell cell, DigitSet digits)
    {
        DigitSet unexplained;
        for (const Digit digit : digits) {
            if (const QString obstacles = sum_.isGroup && inDetail_ ? obstaclesTo({cell, digit}) : QString();
                !obstacles.isEmpty()) {
                tell(obstacles, {cell}, {digit});
            } else {
                unexplained.insert(digit);
            }
        }
        if (unexplained.empty()) {
            return;
        }

        QStringList rests;
        for (const Digit digit : unexplained) {
            rests << signedText(restFor({cell, digit}) * signOfOthers(cell));
        }
        tell(fill(/*: Digits with “or” %1, cell %2, a sum of cells %3, numbers with “or” %4. */ Tr::tr(
                      "With %1 in %2, %3 would have to be %4, and no choice that is left for them gives that."),
                  digitChoice(unexplained), cellName(geometry_, cell), othersAsASum(cell), choiceOf(rests)),
             {cell}, unexplained);
    }

    /// Empty if there are too many combinations to go through, or one has no plain obstacle.
    QString obstaclesTo(Candidate candidate) const
    {
        const CellSet others = sum_.cells.without(candidate.cell);
        QStringList rests;
        for (const DigitSet combination : combinations_) {
            if (!combination.contains(candidate.digit)) {
                continue;
            }
            const DigitSet rest = combination.without(candidate.digit);
            const QString obstacle = obstacleTo(others, rest);
            if (obstacle.isEmpty() || rests.size() == kMostCombinationsToRefute) {
                return {};
            }
            rests << fill(/*: A sum %1, and what stands in its way as %2. */ Tr::tr("%1 (but %2)"), digitSum(rest),
                          obstacle);
        }
        return fill(/*: Digit %1, cells with “or” %2, sums with “or” %3. */ Tr::tr(
                        "With %1 in %2, the rest would have to be %3."),
                    digitName(candidate.digit), QString(kCellsToCome), choiceOf(rests));
    }

    /// By Hall's theorem, some digits have too few cells, or some cells too few digits. The smallest such set is named.
    QString obstacleTo(CellSet cells, DigitSet digits) const
    {
        if (const DigitSet homeless = digits - position_.candidatesIn(cells); homeless.any()) {
            return fill(/*: After “but”. Digit %1. */ Tr::tr("no other cell of the cage can be %1"),
                        digitName(homeless.first()));
        }
        for (const Cell cell : cells) {
            if (!position_.candidates(cell).intersects(digits)) {
                return fill(/*: After “but”. Cell %1, digits with “or” %2. */ Tr::tr("%1 can only be %2"),
                            cellName(geometry_, cell), digitChoice(position_.candidates(cell)));
            }
        }
        std::optional<std::pair<DigitSet, CellSet>> crowd;
        for (std::uint32_t bits = digits.bits(); bits != 0; bits = (bits - 1) & digits.bits()) {
            const DigitSet some = DigitSet::fromBits(bits);
            const CellSet room = cellsOf(position_.candidatesAmong(cells, some));
            if (room.size() < some.size() && (!crowd || some.size() < crowd->first.size())) {
                crowd = {some, room};
            }
        }
        return crowd ? fill(/*: After “but”. Digits %1, cells %2. */ Tr::tr("%1 would have to share %2"),
                            digitList(crowd->first), cellList(geometry_, crowd->second))
                     : QString();
    }

    using Told = std::pair<QString, std::vector<Candidate>>;

    const Position& position_;
    const Geometry& geometry_;
    const Sum& sum_;
    const std::vector<DigitSet>& combinations_;
    bool inDetail_;
    std::vector<Told> told_;
};

} // namespace

void addSumReasons(Story& story, const Position& position, const Sum& open, const std::vector<Candidate>& refuted,
                   const std::vector<DigitSet>& combinations)
{
    std::vector<Beat> reasons = SumReasons(position, open, combinations, true).against(refuted);
    if (std::ssize(reasons) > kMostReasonsInDetail) {
        reasons = SumReasons(position, open, combinations, false).against(refuted);
    }
    if (std::ssize(reasons) > kMostReasonsAsProse) {
        story.beats = std::move(reasons);
        return;
    }
    for (const Beat& reason : reasons) {
        story.argument << reason.text;
    }
}

} // namespace nonet
