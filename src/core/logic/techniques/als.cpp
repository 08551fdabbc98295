// An almost locked set that loses one of its digits must hold all the others.

#include "core/logic/techniques/als_list.h"
#include "core/logic/techniques/finders.h"

#include <algorithm>

namespace nonet {
namespace {

// Fewer sets always win; then fewer cells.
constexpr int kCostOfASet = 64;

/// For each digit and cell, the sets whose first place of that digit is there.
class AlsIndex {
public:
    explicit AlsIndex(const Position& position) : sets_(almostLockedSets(position))
    {
        for (int index = 0; index < size(); ++index) {
            for (const Digit digit : sets_[index].digits) {
                if (sets_[index].seen[digit].any()) {
                    starting_[digit][sets_[index].places[digit].first()].push_back(index);
                }
            }
        }
    }

    int size() const { return static_cast<int>(sets_.size()); }
    const ListedAls& operator[](int index) const { return sets_[index]; }

    /// Calls visit(index) for each set that has the digit only within these cells.
    template <typename Visit>
    void forEachWithin(Digit digit, CellSet cells, const Visit& visit) const
    {
        for (const Cell cell : cells) {
            for (const int index : starting_[digit][cell]) {
                if (cells.containsAll(sets_[index].places[digit])) {
                    visit(index);
                }
            }
        }
    }

private:
    std::vector<ListedAls> sets_;
    std::array<std::array<std::vector<int>, kMaxCells>, kMaxSize + 1> starting_;
};

// With two links, each set gets one of them and is locked in all of its other digits.
std::vector<Candidate> victimsOfLockedPair(const ListedAls& a, const ListedAls& b, DigitSet links)
{
    std::vector<Candidate> victims;
    for (const Digit digit : a.digits | b.digits) {
        const CellSet cells = links.contains(digit) ? a.seen[digit] & b.seen[digit] : a.seen[digit] | b.seen[digit];
        for (const Cell cell : cells) {
            victims.push_back({cell, digit});
        }
    }
    return victims;
}

void offerPair(const Position& position, const ListedAls& a, const ListedAls& b, Digit link, StepSink& sink)
{
    const DigitSet common = (a.digits & b.digits).without(link);
    const int cost = a.digits.size() + b.digits.size();
    if (common.empty() || cost >= sink.costLimit()) {
        return;
    }
    for (const Digit z : common) {
        if (a.excludes(b, z)) {
            sink.offer(cost, {}, victimsOfLockedPair(a, b, {link, z}), AlsEvidence{{a, b}, {link, z}});
            return;
        }
    }
    for (const Digit z : common) {
        if (const CellSet targets = a.seen[z] & b.seen[z]; targets.any()) {
            sink.offer(cost, {}, position.candidatesAmong(targets, {z}), AlsEvidence{{a, b}, {link}, z});
        }
    }
}

/// Supposes one candidate, and follows the sets that this locks until one of them contradicts it.
class AlsChainSearch {
public:
    AlsChainSearch(const Position& position, StepSink& sink) : position_(position), sink_(sink), sets_(position) {}

    void run()
    {
        const bool wing = sink_.technique() == Technique::AlsXyWing;
        for (const Digit z : position_.geometry().allDigits()) {
            for (const Cell cell : sink_.isCancelled() ? CellSet() : position_.places(z)) {
                suppose({cell, z}, wing ? kSetsInAWing : kSetsInAWing + 1, wing ? kSetsInAWing : kMostSets);
            }
        }
    }

private:
    static constexpr int kSetsInAWing = 3;
    static constexpr int kMostSets = 8;

    /// A set that has lost a digit.
    struct Lock {
        int set = 0;
        Digit lost = 0;
        int cause = -1;
        int length = 1;
    };

    void suppose(Candidate target, int fewestSets, int mostSets)
    {
        locks_.clear();
        forced_.assign(sets_.size(), {});
        lockAll(target.digit, position_.peers(target.cell) & position_.places(target.digit), -1, 1);
        for (int next = 0; next < std::ssize(locks_); ++next) {
            const Lock lock = locks_[next];
            const ListedAls& als = sets_[lock.set];
            if (lock.lost != target.digit && als.seen[target.digit].contains(target.cell)) {
                if (lock.length < fewestSets) {
                    return;
                }
                offerChain(next, target.digit);
                mostSets = lock.length;
            }
            if (lock.length > mostSets) {
                return;
            }
            if (lock.length < mostSets && (lock.length + 1) * kCostOfASet < sink_.costLimit()) {
                for (const Digit digit : als.digits.without(lock.lost)) {
                    lockAll(digit, als.seen[digit], next, lock.length + 1);
                }
            }
        }
    }

    void lockAll(Digit digit, CellSet cells, int cause, int length)
    {
        if (cells.empty()) {
            return;
        }
        sets_.forEachWithin(digit, cells, [&](int set) {
            // Losing a third digit forces nothing that the first two have not.
            if (const DigitSet forced = forced_[set] | sets_[set].digits.without(digit); forced != forced_[set]) {
                forced_[set] = forced;
                locks_.push_back({set, digit, cause, length});
            }
        });
    }

    void offerChain(int last, Digit z)
    {
        AlsEvidence chain{.digit = z};
        int cost = 0;
        CellSet targets = sets_[locks_[last].set].seen[z];
        for (int index = last; index >= 0; index = locks_[index].cause) {
            const Lock& lock = locks_[index];
            chain.sets.push_back(sets_[lock.set]);
            cost += kCostOfASet + sets_[lock.set].cells.size();
            if (lock.cause >= 0) {
                chain.links.push_back(lock.lost);
            } else {
                targets &= sets_[lock.set].seen[z];
            }
        }
        sink_.offer(cost, {}, position_.candidatesAmong(targets, {z}), std::move(chain));
    }

    const Position& position_;
    StepSink& sink_;
    AlsIndex sets_;
    std::vector<Lock> locks_;
    std::vector<DigitSet> forced_;
};

void offerBlossoms(const Position& position, const AlsIndex& sets, Candidate target, StepSink& sink)
{
    const Digit z = target.digit;
    std::vector<int> petals;
    std::array<CellSet, kMaxSize + 1> covered{};
    sets.forEachWithin(z, position.peers(target.cell) & position.places(z), [&](int set) {
        petals.push_back(set);
        for (const Digit digit : sets[set].digits.without(z)) {
            covered[digit] |= sets[set].seen[digit];
        }
    });
    std::ranges::sort(petals);
    CellSet stems = position.openCells();
    for (const Digit digit : position.geometry().allDigits()) {
        stems -= position.places(digit) - covered[digit];
    }
    for (const Cell stem : stems) {
        BlossomEvidence blossom{z, stem};
        CellSet targets = position.places(z);
        int cost = 0;
        for (const Digit digit : position.candidates(stem)) {
            const ListedAls& petal =
                sets[*std::ranges::find_if(petals, [&](int set) { return sets[set].seen[digit].contains(stem); })];
            blossom.petals.push_back(petal);
            targets &= petal.seen[z];
            cost += kCostOfASet + petal.cells.size();
        }
        if (blossom.petals.size() > 1) {
            sink.offer(cost, {}, position.candidatesAmong(targets, {z}), std::move(blossom));
        }
    }
}

} // namespace

// Two sets cannot both hold their link, so one of them is locked, and holds any other digit that they share.
void findAlsXz(const Position& position, StepSink& sink)
{
    const AlsIndex sets(position);
    for (int first = 0; first < sets.size() && 2 * sets[first].digits.size() < sink.costLimit(); ++first) {
        for (const Digit link : sets[first].digits) {
            sets.forEachWithin(link, sets[first].seen[link], [&](int second) {
                if (second > first && !sets[first].cells.intersects(sets[second].cells)) {
                    offerPair(position, sets[first], sets[second], link, sink);
                }
            });
        }
    }
}

void findAlsChains(const Position& position, StepSink& sink)
{
    AlsChainSearch(position, sink).run();
}

// Whichever digit the stem takes, it locks a petal, and every petal holds the same digit.
void findDeathBlossoms(const Position& position, StepSink& sink)
{
    const AlsIndex sets(position);
    for (const Digit z : position.geometry().allDigits()) {
        for (const Cell cell : position.places(z)) {
            offerBlossoms(position, sets, {cell, z}, sink);
        }
    }
}

} // namespace nonet
