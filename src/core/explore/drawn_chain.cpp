#include "core/explore/drawn_chain.h"

#include "core/logic/finding.h"
#include "core/logic/scope.h"
#include "core/model/sum_filter.h"

#include <algorithm>

namespace nonet {
namespace {

bool clashesWith(const Position& position, Candidate candidate, const ChainNode& node)
{
    return filtered(node.cells, [&](Cell cell) {
               return position.excludes(candidate, {cell, node.digit});
           }) == node.cells;
}

/// A sum's last two cells, or a marked pair, can forbid two different digits together.
std::optional<Reason> ruleAgainstBoth(const Position& position, Candidate a, Candidate b)
{
    const Constraints& constraints = position.puzzle().constraints();
    const CellSet cells{a.cell, b.cell};
    for (int index = 0; index < std::ssize(constraints.sums); ++index) {
        const Sum& sum = constraints.sums[index];
        if ((sum.cells & position.openCells()) == cells &&
            !complementOf(a, openPartOf(sum, position)).contains(b.digit)) {
            return Reason{Reason::Type::Sum, index};
        }
    }
    for (int index = 0; index < std::ssize(constraints.pairs); ++index) {
        const Pair& pair = constraints.pairs[index];
        if (pair.cells() == cells && !pair.partners[pair.ends[0] == a.cell ? 0 : 1][a.digit].contains(b.digit)) {
            return Reason{Reason::Type::Pair, index};
        }
    }
    return std::nullopt;
}

Technique familyOf(const ChainEvidence& chain)
{
    if (std::ranges::any_of(chain.nodes, [](const ChainNode& node) { return !node.cells.isSingle(); })) {
        return Technique::GroupedAic;
    }
    bool oneDigit = true;
    bool inCells = true;
    for (std::size_t index = 0; index + 1 < chain.nodes.size(); ++index) {
        const bool keepsDigit = chain.nodes[index].digit == chain.nodes[index + 1].digit;
        oneDigit = oneDigit && keepsDigit;
        inCells = inCells && keepsDigit == (index % 2 == 1);
    }
    if (oneDigit) {
        return Technique::XChain;
    }
    return inCells ? Technique::XyChain : Technique::Aic;
}

/// For a chain that ends on a strong link.
std::optional<Step> conclusionOfChain(const Position& position, ChainEvidence chain)
{
    const ChainNode first = chain.nodes.front();
    const ChainNode last = chain.nodes.back();
    const Technique family = familyOf(chain);
    if (first == last && first.cells.isSingle()) {
        return Step{family, {{first.cells.first(), first.digit}}, {}, chain};
    }
    const std::optional<Reason> closing = weakLinkBetween(position, last, first);
    std::vector<Candidate> victims;
    for (const Candidate candidate : position.candidatesAmong(position.openCells(), position.geometry().allDigits())) {
        const auto clashesWithBoth = [&](const ChainNode& a, const ChainNode& b) {
            return clashesWith(position, candidate, a) && clashesWith(position, candidate, b);
        };
        bool falls = clashesWithBoth(first, last);
        for (std::size_t index = 1; closing && !falls && index + 1 < chain.nodes.size(); index += 2) {
            falls = clashesWithBoth(chain.nodes[index], chain.nodes[index + 1]);
            chain.loop = chain.loop || falls;
        }
        if (falls) {
            victims.push_back(candidate);
        }
    }
    if (closing && chain.loop) {
        chain.reasons.push_back(*closing);
    }
    return victims.empty() ? std::nullopt : std::optional(Step{family, {}, victims, chain});
}

/// Short chains have names of their own: those of the patterns that rest on the same candidates.
Technique patternOfChain(const Position& position, const Step& chain)
{
    using enum Technique;
    const auto candidatesOf = [&](const Step& step) {
        Position part = position;
        part.restrictTo(scopeOf(position, step));
        return part.marks();
    };
    const Marks drawn = candidatesOf(chain);
    for (const Technique technique :
         {Pointing, Claiming, CageLockedDigit, NakedPair, HiddenPair, XWing, Skyscraper, TwoStringKite, TurbotFish,
          XyWing, WWing, Swordfish, EmptyRectangle, RemotePair}) {
        for (const Step& step : findAll(position, technique)) {
            if (candidatesOf(step) == drawn &&
                std::ranges::any_of(step.eliminations, [&](Candidate gone) { return chain.eliminates(gone); })) {
                return technique;
            }
        }
    }
    return chain.technique;
}

} // namespace

std::optional<Reason> strongLinkBetween(const Position& position, const ChainNode& a, const ChainNode& b)
{
    const CellSet cells = a.cells | b.cells;
    if (a.digit != b.digit) {
        const bool isPair = cells.isSingle() && position.candidates(cells.first()).isPair();
        return isPair ? std::optional(Reason{Reason::Type::OneDigit, cells.first()}) : std::nullopt;
    }
    if (a.cells.intersects(b.cells)) {
        return std::nullopt;
    }
    if (const std::optional<HouseId> house = position.houseConfining(a.digit, cells)) {
        return Reason::of(*house);
    }
    const std::vector<Sum>& sums = position.puzzle().constraints().sums;
    for (int index = 0; index < std::ssize(sums); ++index) {
        if (sums[index].isGroup && (position.places(a.digit) & sums[index].cells) == cells &&
            fillingsOf(position, sums[index]).certainDigits().contains(a.digit)) {
            return Reason{Reason::Type::Sum, index};
        }
    }
    return std::nullopt;
}

std::optional<Reason> weakLinkBetween(const Position& position, const ChainNode& a, const ChainNode& b)
{
    if (a.digit == b.digit && position.puzzle().commonPeers(a.cells).containsAll(b.cells)) {
        return position.puzzle().whySeen(a.cells, b.cells);
    }
    if (!a.cells.isSingle() || !b.cells.isSingle() || a == b) {
        return std::nullopt;
    }
    if (a.cells == b.cells) {
        return Reason{Reason::Type::OneDigit, a.cells.first()};
    }
    return ruleAgainstBoth(position, {a.cells.first(), a.digit}, {b.cells.first(), b.digit});
}

ChainVerdict checkChain(const Position& position, const std::vector<ChainNode>& nodes)
{
    ChainVerdict verdict;
    ChainEvidence& chain = verdict.sound;
    for (const ChainNode& node : nodes) {
        if (!chain.nodes.empty()) {
            const auto linkBetween = chain.nodes.size() % 2 == 1 ? strongLinkBetween : weakLinkBetween;
            const std::optional<Reason> reason = linkBetween(position, chain.nodes.back(), node);
            if (!reason) {
                verdict.broken = node;
                return verdict;
            }
            chain.reasons.push_back(*reason);
        }
        chain.nodes.push_back(node);
    }
    ChainEvidence whole = chain;
    // A player closes a loop by going back to its start.
    if (nodes.size() > 1 && nodes.size() % 2 == 1 && nodes.front() == nodes.back()) {
        whole.nodes.pop_back();
        whole.reasons.pop_back();
    }
    if (!whole.nodes.empty() && whole.nodes.size() % 2 == 0) {
        verdict.step = conclusionOfChain(position, std::move(whole));
    }
    if (verdict.step) {
        verdict.pattern = patternOfChain(position, *verdict.step);
    }
    return verdict;
}

} // namespace nonet
