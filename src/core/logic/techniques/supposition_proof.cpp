// The backward half of a Supposition: what its contradiction needs.

#include "core/logic/techniques/supposition.h"

#include <algorithm>
#include <span>

namespace nonet::NONET_WIDTH {

template <typename Visit>
void Supposition::forEachPremise(int event, const Visit& visit) const
{
    const Event& at = events_[event];
    const auto [cell, digit] = at.candidate;
    if (at.type == Type::LastInCell || at.type == Type::EmptyCell) {
        for (const Digit gone : at.type == Type::EmptyCell ? start_.marks[cell] : start_.marks[cell].without(digit)) {
            visit(removedBy_[cell][gone]);
        }
    } else if (at.type == Type::LastInHouse || at.type == Type::EmptyHouse) {
        const CellSet places = position_.places(digit, static_cast<HouseId>(at.unit));
        for (const Cell gone : at.type == Type::EmptyHouse ? places : places.without(cell)) {
            visit(removedBy_[gone][digit]);
        }
    }
    for (const int premise : std::span(premises_).subspan(at.firstPremise, at.premiseCount)) {
        visit(premise);
    }
}

/// The events from `from` on that the last one rests on, in order.
std::vector<int> Supposition::neededEvents(int from)
{
    std::vector<std::uint8_t> isNeeded(events_.size());
    isNeeded.back() = isNeeded[from] = 1;
    std::vector<int> needed;
    for (int event = static_cast<int>(events_.size()) - 1; event >= from; --event) {
        if (isNeeded[event] != 0) {
            needed.push_back(event);
            forEachPremise(event, [&](int premise) { isNeeded[premise] = 1; });
        }
    }
    std::ranges::reverse(needed);
    work_ += std::ssize(needed);
    return needed;
}

/// With premises as events; those among `needed` count on from its first.
Inference Supposition::inferenceOf(int event, const std::vector<int>& needed) const
{
    const Event& at = events_[event];
    Inference inference{at.type, at.candidate};
    if (at.type == Type::Constraint) {
        const Check& check = checks_[at.unit];
        inference.reason = check.reason;
        for (const Cell cell : check.cells) {
            for (const Digit digit : start_.marks[cell] - state_.marks[cell]) {
                if (removedBy_[cell][digit] == event) {
                    inference.removed.push_back({cell, digit});
                }
            }
        }
    } else if (at.type == Type::LastInHouse || at.type == Type::EmptyHouse) {
        inference.reason = {Reason::Type::House, at.unit};
    }
    forEachPremise(event, [&](int premise) {
        const auto rank = static_cast<int>(std::ranges::lower_bound(needed, premise) - needed.begin());
        const int renumbered = premise < needed.front() ? premise : needed.front() + rank;
        if (std::ranges::count(inference.premises, renumbered) == 0) {
            inference.premises.push_back(renumbered);
        }
    });
    return inference;
}

Supposition::Lemma Supposition::lemmaFrom(int firstInner)
{
    const std::vector<int> needed = neededEvents(firstInner);
    Lemma lemma{.firstInner = firstInner};
    lemma.inferences.reserve(needed.size());
    for (const int event : needed) {
        lemma.inferences.push_back(inferenceOf(event, needed));
    }
    return lemma;
}

int Supposition::proofSize()
{
    const std::vector<int> needed = neededEvents(0);
    std::size_t size = needed.size();
    for (const Lemma& lemma : lemmas_) {
        size += std::ranges::binary_search(needed, lemma.event) ? lemma.inferences.size() : 0;
    }
    return static_cast<int>(size);
}

NetEvidence Supposition::proof()
{
    const std::vector<int> needed = neededEvents(0);
    std::vector<Inference> told;
    std::vector<int> placeOfEvent(events_.size());
    for (const int event : needed) {
        Inference inference = inferenceOf(event, needed);
        for (int& premise : inference.premises) {
            premise = placeOfEvent[needed[premise]];
        }
        if (const auto lemma = std::ranges::find(lemmas_, event, &Lemma::event); lemma != lemmas_.end()) {
            const int offset = static_cast<int>(told.size());
            for (Inference inner : lemma->inferences) {
                for (int& premise : inner.premises) {
                    premise =
                        premise < lemma->firstInner ? placeOfEvent[premise] : offset + premise - lemma->firstInner;
                }
                inner.inner = true;
                told.push_back(std::move(inner));
            }
            inference.premises = {offset, static_cast<int>(told.size()) - 1};
        }
        placeOfEvent[event] = static_cast<int>(told.size());
        told.push_back(std::move(inference));
    }
    return {std::move(told)};
}

} // namespace nonet::NONET_WIDTH
