// A beam search. Wherever the easy techniques are stuck, every harder step is tried, and the few that leave the fewest
// candidates are followed further.

#include "core/explore/key_moves.h"

#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/play/refutation.h"

#include <algorithm>
#include <set>

namespace nonet {
namespace {

constexpr int kBurdenOfAnyStep = 50;
constexpr std::size_t kBeamWidth = 500;
// In easy steps on a classic board. Each round may spend a part of what is left, so the beam narrows by itself.
constexpr int kSearchAllowance = 1'600'000;
constexpr int kRoundsToSaveFor = 4;
constexpr int kWorkOfGettingStuck = 12;
constexpr int kWorkOfListingPatterns = 40;
constexpr int kWorkOfListingLeftovers = 1000;

// Easy steps are many, and it matters less which are taken.
constexpr int kThriftBelowHard = 6;

int workOfAStepIn(const Puzzle& puzzle)
{
    const int onThisBoard = puzzle.geometry().layout().isLarge() ? 6 : 1;
    if (!puzzle.constraints().arePeersOnly()) {
        return 60 * onThisBoard;
    }
    return (puzzle.isPlainClassic() ? 1 : 3) * onThisBoard;
}

int candidatesIn(const Position& position)
{
    return static_cast<int>(position.candidatesAmong(position.openCells(), position.geometry().allDigits()).size());
}

int workOfListing(const Position& position, const LadderRow& row)
{
    if (row.technique == Technique::LawOfLeftovers && !position.geometry().hasBoxes()) {
        return kWorkOfListingLeftovers;
    }
    if (row.level < Level::Extreme) {
        return position.puzzle().isPlainClassic() ? 0 : kWorkOfListingPatterns;
    }
    const int candidates = candidatesIn(position);
    return candidates * candidates / (position.puzzle().isPlainClassic() ? 25 : 8);
}

struct Branch {
    Position position;
    Route moves;
    int burden = 0;
    int candidatesLeft = 0;
};

class KeyMoveSearch {
public:
    KeyMoveSearch(const Position& start, Technique easy, Technique ceiling, const Cancel& cancel)
        : easy_(easy), hardRows_(ladderUpTo(ceiling).subspan(rankOf(easy) + 1)), cancel_(cancel),
          workOfAStep_(workOfAStepIn(start.puzzle()) * (levelOf(ceiling) < Level::Hard ? kThriftBelowHard : 1))
    {}

    Route run(Position start)
    {
        reason(start, easy_, cancel_);
        std::vector<Branch> beam{{start}};
        while (!isSpent()) {
            std::vector<Branch> next;
            const int limit = work_ + (kSearchAllowance - work_) / kRoundsToSaveFor;
            for (const Branch& branch : beam) {
                if (work_ <= limit) {
                    grow(branch, next);
                }
            }
            if (next.empty()) {
                break;
            }
            beam = mostPromising(std::move(next));
        }
        return solved_ ? solved_->moves : beam.front().moves;
    }

private:
    bool isSpent() const { return work_ > kSearchAllowance || cancel_.requested(); }
    bool canWin(int burden) const { return !solved_ || burden < solved_->burden; }

    void grow(const Branch& branch, std::vector<Branch>& next)
    {
        std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> tried;
        for (const LadderRow& row : hardRows_) {
            if (isSpent() || !canWin(branch.burden + kBurdenOfAnyStep + static_cast<int>(row.level))) {
                return;
            }
            work_ += workOfAStep_ + workOfListing(branch.position, row);
            for (const Step& step : findAll(branch.position, row.technique, cancel_)) {
                if (!isSpent() && canWin(branch.burden + burdenOf(step)) &&
                    tried.emplace(step.placements, step.eliminations).second) {
                    follow(branch, step, next);
                }
            }
        }
    }

    void follow(const Branch& from, const Step& step, std::vector<Branch>& next)
    {
        Branch branch = from;
        branch.moves.push_back({from.position, step});
        branch.burden += burdenOf(step);
        Position& position = branch.position;
        position.apply(step);
        const Tally tally = reason(position, easy_, cancel_);
        work_ += workOfAStep_ * kWorkOfGettingStuck;
        for (const Level level : kLevels) {
            work_ += workOfAStep_ * tally.count(level);
        }
        branch.candidatesLeft = candidatesIn(position);
        if (position.isSolved()) {
            solved_ = std::move(branch);
        } else {
            next.push_back(std::move(branch));
        }
    }

    static std::vector<Branch> mostPromising(std::vector<Branch> branches)
    {
        std::ranges::stable_sort(branches, {},
                                 [](const Branch& branch) { return 2 * branch.candidatesLeft + branch.burden; });
        std::vector<Branch> beam;
        for (Branch& branch : branches) {
            const auto isTheSame = [&](const Branch& kept) { return kept.position.marks() == branch.position.marks(); };
            if (beam.size() < kBeamWidth && std::ranges::none_of(beam, isTheSame)) {
                beam.push_back(std::move(branch));
            }
        }
        return beam;
    }

    Technique easy_;
    LadderRows hardRows_;
    const Cancel& cancel_;
    int workOfAStep_;
    int work_ = 0;
    std::optional<Branch> solved_;
};

} // namespace

int burdenOf(const Step& step)
{
    return kBurdenOfAnyStep + effortOf(step);
}

Route findKeyMoves(Position position, Technique easy, Technique ceiling, const Cancel& cancel)
{
    KeyMoveSearch search(position, easy, ceiling, cancel);
    return search.run(std::move(position));
}

} // namespace nonet
