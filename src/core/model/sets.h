#pragma once

#include "core/model/types.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace nonet {

/// Without a popcnt instruction in the target, std::popcount is a library call that costs more than this.
constexpr int countBits(std::uint64_t bits)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return std::popcount(bits);
#else
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
#endif
}

/// Walks over a copy of a set in ascending order.
template <typename Set>
class SetIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = int;
    using difference_type = int;
    using pointer = void;
    using reference = int;

    constexpr explicit SetIterator(Set rest) : rest_(rest) {}
    constexpr int operator*() const { return rest_.first(); }
    constexpr SetIterator& operator++()
    {
        rest_ = rest_.withoutFirst();
        return *this;
    }
    friend constexpr bool operator==(const SetIterator&, const SetIterator&) = default;

private:
    Set rest_;
};

/// What all bit sets derive from their few primitive operations.
template <typename Set>
class SetOperations {
public:
    constexpr bool any() const { return !self().empty(); }
    constexpr bool isSingle() const { return any() && self().withoutFirst().empty(); }
    constexpr bool isPair() const { return any() && self().withoutFirst().isSingle(); }
    constexpr bool contains(int element) const { return intersects(Set::of(element)); }
    constexpr bool containsAll(Set other) const { return (other - self()).empty(); }
    constexpr bool intersects(Set other) const { return (self() & other).any(); }
    constexpr int second() const { return self().withoutFirst().first(); }
    constexpr Set with(int element) const { return self() | Set::of(element); }
    constexpr Set without(int element) const { return self() - Set::of(element); }
    constexpr void insert(int element) { self() = with(element); }
    constexpr void erase(int element) { self() = without(element); }
    constexpr Set& operator|=(Set other) { return self() = self() | other; }
    constexpr Set& operator&=(Set other) { return self() = self() & other; }
    constexpr Set& operator-=(Set other) { return self() = self() - other; }
    constexpr SetIterator<Set> begin() const { return SetIterator<Set>(self()); }
    constexpr SetIterator<Set> end() const { return SetIterator<Set>(Set()); }

    std::vector<int> toVector() const
    {
        std::vector<int> elements;
        elements.reserve(self().size());
        for (const int element : self()) {
            elements.push_back(element);
        }
        return elements;
    }

    friend constexpr bool operator==(const SetOperations&, const SetOperations&) = default;

private:
    constexpr const Set& self() const { return static_cast<const Set&>(*this); }
    constexpr Set& self() { return static_cast<Set&>(*this); }
};

/// A set of up to 32 numbers counted from `Lowest`.
template <int Lowest>
class SmallSet : public SetOperations<SmallSet<Lowest>> {
public:
    constexpr SmallSet() = default;
    constexpr SmallSet(std::initializer_list<int> elements)
    {
        for (const int element : elements) {
            this->insert(element);
        }
    }

    static constexpr SmallSet fromBits(std::uint32_t bits)
    {
        SmallSet set;
        set.bits_ = bits;
        return set;
    }
    static constexpr SmallSet of(int element)
    {
        assert(element >= Lowest && element < Lowest + 32);
        return fromBits(1U << (element - Lowest));
    }
    /// The `count` lowest numbers.
    static constexpr SmallSet lowest(int count) { return fromBits((1U << count) - 1); }

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return countBits(bits_); }
    constexpr int first() const { return std::countr_zero(bits_) + Lowest; }
    constexpr int last() const { return 31 - std::countl_zero(bits_) + Lowest; }
    constexpr SmallSet withoutFirst() const { return fromBits(bits_ & (bits_ - 1)); }

    friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return fromBits(a.bits_ | b.bits_); }
    friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return fromBits(a.bits_ & b.bits_); }
    friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return fromBits(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(SmallSet a, SmallSet b) { return a.bits_ == b.bits_; }

private:
    std::uint32_t bits_ = 0;
};

using DigitSet = SmallSet<1>;
using HouseSet = SmallSet<0>;

class CellSet : public SetOperations<CellSet> {
public:
    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells) {
            insert(cell);
        }
    }

    static constexpr CellSet of(Cell cell)
    {
        assert(cell >= 0 && cell < kMaxCells);
        const std::uint64_t bit = std::uint64_t{1} << (cell & (kWord - 1));
        return fromWords(cell < kWord ? bit : 0, cell < kWord ? 0 : bit);
    }

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr int size() const { return countBits(low_) + countBits(high_); }
    constexpr Cell first() const { return low_ != 0 ? std::countr_zero(low_) : kWord + std::countr_zero(high_); }
    constexpr CellSet withoutFirst() const
    {
        return fromWords(low_ & (low_ - 1), low_ != 0 ? high_ : high_ & (high_ - 1));
    }

    /// This set if it has one cell, else the empty set.
    constexpr CellSet ifSingle() const
    {
        const std::uint64_t spare = (low_ & (low_ - 1)) | (high_ & (high_ - 1)) | std::min(low_, high_);
        const std::uint64_t mask = std::uint64_t{0} - static_cast<std::uint64_t>(spare == 0);
        return fromWords(low_ & mask, high_ & mask);
    }

    friend constexpr CellSet operator|(CellSet a, CellSet b) { return fromWords(a.low_ | b.low_, a.high_ | b.high_); }
    friend constexpr CellSet operator&(CellSet a, CellSet b) { return fromWords(a.low_ & b.low_, a.high_ & b.high_); }
    friend constexpr CellSet operator-(CellSet a, CellSet b) { return fromWords(a.low_ & ~b.low_, a.high_ & ~b.high_); }
    friend constexpr bool operator==(CellSet a, CellSet b) { return a.low_ == b.low_ && a.high_ == b.high_; }

private:
    static constexpr int kWord = 64;
    static_assert(kMaxCells <= 2 * kWord);

    static constexpr CellSet fromWords(std::uint64_t low, std::uint64_t high)
    {
        CellSet set;
        set.low_ = low;
        set.high_ = high;
        return set;
    }

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

/// The members of a set that satisfy a predicate.
template <typename Set, typename Predicate>
constexpr Set filtered(Set set, Predicate keep)
{
    Set kept;
    for (const int element : set) {
        if (keep(element)) {
            kept.insert(element);
        }
    }
    return kept;
}

constexpr int sumOf(DigitSet digits)
{
    int sum = 0;
    for (const Digit digit : digits) {
        sum += digit;
    }
    return sum;
}

} // namespace nonet
