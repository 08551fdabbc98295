#include "core/learn/episodes.h"

#include "core/library/results.h"
#include "core/logic/finding.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr std::int64_t kShortestStall = 45'000;
constexpr int kUsualWaitsInAStall = 5;

std::vector<Candidate> entriesOf(const Move& move)
{
    std::vector<Candidate> entries;
    for (const auto& [cell, before, after] : move.changes) {
        if (after.entry != 0 && after.entry != before.entry) {
            entries.push_back({cell, after.entry});
        }
    }
    return entries;
}

/// A stall is long for this player in this game.
std::int64_t shortestStallOf(std::span<const Move> moves)
{
    std::vector<std::int64_t> waits{0};
    std::int64_t last = 0;
    for (const Move& move : moves) {
        if (!entriesOf(move).empty()) {
            waits.push_back(move.milliseconds - std::exchange(last, move.milliseconds));
        }
    }
    return std::max(kShortestStall, kUsualWaitsInAStall * medianOf(waits));
}

/// Follows a game move by move, and keeps the position that its player can be taken to know: the right digits, and
/// what earlier finds and hints have ruled out. Notes count only when they are removed, since a list that is half
/// written looks like a deduction.
class Observer {
public:
    Observer(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
        : game_(game), moves_(std::span(game.history().moves()).first(game.history().cursor())), cancel_(cancel),
          known_(game.puzzle(), uniqueness), shortestStall_(shortestStallOf(moves_))
    {}

    std::vector<Episode> run()
    {
        auto incident = game_.journal().begin();
        for (; !known_.isSolved() && !cancel_.requested(); ++index_) {
            for (; incident != game_.journal().end() && incident->move <= index_; ++incident) {
                observe(*incident);
            }
            if (index_ == std::ssize(moves_)) {
                break;
            }
            observe(moves_[index_]);
        }
        return std::move(episodes_);
    }

private:
    bool isTrue(Candidate candidate) const { return game_.rated().solution[candidate.cell] == candidate.digit; }
    bool isHelped() const { return helped_ || sawSolution_; }

    Episode& add(Episode::Type type, std::int64_t milliseconds, Candidate subject, Reasoning reasoning)
    {
        return episodes_.emplace_back(
            Episode{type, index_, milliseconds, 0, subject, std::nullopt, std::move(reasoning)});
    }

    /// The player has got somewhere, or given up, after however long.
    void endWait(std::int64_t milliseconds)
    {
        const std::int64_t wait = milliseconds - std::exchange(waitingSince_, milliseconds);
        if (wait >= shortestStall_ && !sawSolution_) {
            add(Episode::Type::Stall, milliseconds, {}, easiestWayOn(known_, cancel_)).duration = wait;
        }
    }

    void observe(const Incident& incident)
    {
        using enum Incident::Type;
        endWait(incident.milliseconds);
        if (incident.type == WrongDigit) {
            failed_.push_back(incident.entry);
            add(Episode::Type::Mistake, incident.milliseconds, incident.entry, easiestWayOn(known_, cancel_));
            return;
        }
        if (incident.type == Hint) {
            const std::optional<Step> step =
                incident.technique && !isHarder(*incident.technique, Technique::ForcingChain)
                    ? findFirst(known_, *incident.technique, cancel_)
                    : std::nullopt;
            Reasoning reasoning;
            if (step) {
                reasoning.push_back({known_, *step});
            }
            add(Episode::Type::Hint, incident.milliseconds, {}, std::move(reasoning)).hinted = incident.technique;
        }
        helped_ = true;
        sawSolution_ = sawSolution_ || incident.type == Solution;
    }

    void observe(const Move& move)
    {
        const std::vector<Candidate> entries = entriesOf(move);
        for (const Deduction& deduction : move.learnt) {
            std::ranges::for_each(deduction.eliminations, [this](Candidate gone) { ruleOut(gone); });
        }
        if (entries.empty()) {
            return observeNotes(move);
        }
        // Several digits at once came from a file or a command.
        if (entries.size() == 1 && isTrue(entries.front()) && known_.has(entries.front())) {
            endWait(move.milliseconds);
            judge(entries.front(), move.milliseconds);
        }
        for (const Candidate entry : entries) {
            if (isTrue(entry) && known_.has(entry)) {
                known_.place(entry);
                helped_ = false;
                waitingSince_ = move.milliseconds;
            }
        }
    }

    void observeNotes(const Move& move)
    {
        for (const auto& [cell, before, after] : move.changes) {
            const DigitSet kept = after.corner | after.centre;
            const DigitSet gone = (before.corner | before.centre) - kept;
            if (!gone.isSingle() || kept.empty() || !known_.has({cell, gone.first()})) {
                continue;
            }
            if (const Candidate removed{cell, gone.first()}; isHelped()) {
                ruleOut(removed);
            } else if (Reasoning reasoning = isTrue(removed) ? Reasoning() : reasoningAgainst(known_, removed, cancel_);
                       !reasoning.empty()) {
                endWait(move.milliseconds);
                credit(removed, move.milliseconds, std::move(reasoning));
            }
        }
    }

    void judge(Candidate entry, std::int64_t milliseconds)
    {
        if (isHelped()) {
            return;
        }
        Reasoning reasoning = reasoningFor(known_, entry, cancel_);
        // Once the other choice has been shown up as wrong, the right one takes no technique.
        const bool isSecondTry =
            std::ranges::any_of(failed_, [&](Candidate wrong) { return known_.excludes(entry, wrong); });
        std::erase_if(failed_, [&](Candidate wrong) { return known_.excludes(entry, wrong); });
        if (isSecondTry) {
            return;
        }
        if (!reasoning.empty()) {
            credit(entry, milliseconds, std::move(reasoning));
        } else if (!isJustAhead(known_, entry.cell)) {
            add(Episode::Type::Guess, milliseconds, entry, easiestWayOn(known_, cancel_));
        }
    }

    void credit(Candidate subject, std::int64_t milliseconds, Reasoning reasoning)
    {
        for (const Hint& hint : reasoning) {
            std::ranges::for_each(hint.step()->eliminations, [this](Candidate gone) { ruleOut(gone); });
        }
        add(Episode::Type::Find, milliseconds, subject, std::move(reasoning));
    }

    void ruleOut(Candidate candidate)
    {
        if (!isTrue(candidate) && known_.has(candidate)) {
            known_.eliminate(candidate);
        }
    }

    const Game& game_;
    std::span<const Move> moves_;
    const Cancel& cancel_;
    Position known_;
    std::int64_t shortestStall_;
    int index_ = 0;
    std::int64_t waitingSince_ = 0;
    bool helped_ = false; ///< Until the next digit.
    bool sawSolution_ = false;
    std::vector<Candidate> failed_;
    std::vector<Episode> episodes_;
};

} // namespace

std::vector<Episode> episodesOf(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
{
    return Observer(game, uniqueness, cancel).run();
}

} // namespace nonet
