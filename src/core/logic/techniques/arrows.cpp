#include "core/logic/techniques/finders.h"
#include "core/logic/ways_to_fill.h"
#include "core/model/sum_bounds.h"
#include "core/model/sum_filter.h"

namespace nonet::NONET_WIDTH {
namespace {

/// Calls visit(index, arrow, open cells) for each arrow that is not full.
template <typename Visit>
void forEachOpenArrow(const Position& position, const StepSink& sink, const Visit& visit)
{
    const std::vector<Sum>& sums = position.puzzle().constraints().sums;
    for (int index = 0; index < std::ssize(sums) && !sink.isDone(); ++index) {
        if (const CellSet open = sums[index].cells & position.openCells(); !sums[index].isGroup && open.any()) {
            visit(index, sums[index], open);
        }
    }
}

/// Compares the least that a shaft can hold with the most that its circle can, or the other way round.
class ArrowRange {
public:
    ArrowRange(const Position& position, int index, StepSink& sink)
        : position_(position), index_(index), arrow_(position.puzzle().constraints().sums[index]), sink_(sink),
          groups_(groupsOfPeers(position.puzzle(), arrow_.plus()))
    {
        for (const Cell cell : arrow_.cells) {
            options_[cell] = position.optionsOf(cell);
        }
    }

    void run()
    {
        if (filtered(arrow_.cells, [&](Cell cell) { return options_[cell].empty(); }).any()) {
            return;
        }
        for (const bool least : {true, false}) {
            narrow(arrow_.minus, arrow_.plus(), least);
        }
        for (const Cell cell : arrow_.plus() & position_.openCells()) {
            for (const bool least : {true, false}) {
                narrow({cell}, arrow_.plus().without(cell), least);
            }
        }
    }

private:
    DigitSet extremesOf(CellSet group, bool least) const
    {
        return least ? leastDigits(group, options_) : greatestDigits(group, options_);
    }

    void narrow(CellSet targets, CellSet added, bool least)
    {
        // What the shaft has more than the circle, with the `added` cells and the circle at their extremes.
        int surplus = 0;
        for (const CellSet group : groups_) {
            surplus += sumOf(extremesOf(group & added, least));
        }
        const auto extremeOf = [&](Cell cell) { return least ? options_[cell].last() : options_[cell].first(); };
        for (const Cell cell : arrow_.minus) {
            surplus += arrow_.weightOf(cell) * extremeOf(cell);
        }
        std::vector<Candidate> lost;
        for (const Cell cell : targets) {
            for (const Digit digit : position_.candidates(cell)) {
                const int withIt =
                    surplus + arrow_.weightOf(cell) * (digit - (arrow_.minus.contains(cell) ? extremeOf(cell) : 0));
                if (least ? withIt > 0 : withIt < 0) {
                    lost.push_back({cell, digit});
                }
            }
        }
        if (!lost.empty()) {
            ArrowEvidence evidence{index_, added, {}, least};
            for (const CellSet group : groups_) {
                std::ranges::copy(extremesOf(group & added, least).toVector(), std::back_inserter(evidence.extremes));
            }
            sink_.eliminate(std::move(lost), std::move(evidence));
        }
    }

    const Position& position_;
    int index_;
    const Sum& arrow_;
    StepSink& sink_;
    std::vector<CellSet> groups_;
    Marks options_{};
};

} // namespace

// The last open cell of an arrow is what makes its sum right.
void findArrowRemainders(const Position& position, StepSink& sink)
{
    forEachOpenArrow(position, sink, [&](int index, const Sum& arrow, CellSet open) {
        if (!open.isSingle()) {
            return;
        }
        const Sum rest = openPartOf(arrow, position);
        for (const Digit digit : position.candidates(open.first())) {
            if (rest.weightOf(open.first()) * digit == rest.total) {
                sink.place({open.first(), digit}, ArrowEvidence{index});
            }
        }
    });
}

void findArrowRanges(const Position& position, StepSink& sink)
{
    forEachOpenArrow(position, sink, [&](int index, const Sum&, CellSet) { ArrowRange(position, index, sink).run(); });
}

// A candidate that no way of filling its arrow uses is false.
void findArrowCombinations(const Position& position, StepSink& sink)
{
    forEachOpenArrow(position, sink, [&](int index, const Sum& arrow, CellSet) {
        if (canListWays(position, arrow.rule)) {
            sink.eliminate(fillingsOf(position, arrow).unusedCandidates(), ArrowEvidence{index});
        }
    });
}

} // namespace nonet::NONET_WIDTH
