#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace nonet {

/// SplitMix64 with its own bounded draw and shuffle: those of the standard library differ between toolchains,
/// and one seed must give the same puzzles everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// The generator of the item with this index in a batch, independent of the other items.
    static Random forItem(std::uint64_t seed, std::uint64_t index)
    {
        return Random(Random(Random(seed).next() ^ index).next());
    }

    std::uint64_t next()
    {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to bound - 1.
    int below(int bound)
    {
        assert(bound > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// One member of a bit set that is not empty.
    template <typename Set>
    typename Set::Element pick(Set set)
    {
        for (int skipped = below(set.size()); skipped > 0; --skipped) {
            set = set.withoutFirst();
        }
        return set.first();
    }

    template <typename T>
    std::vector<T> shuffled(std::vector<T> items)
    {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
        return items;
    }

private:
    std::uint64_t state_;
};

} // namespace nonet
