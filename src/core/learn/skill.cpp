#include "core/learn/skill.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

constexpr double kWeightOfADoubtfulFind = 0.25;
constexpr double kWeightOfAStall = 0.5;
// In milliseconds. A long wait is no stall if the way on took many steps.
constexpr std::int64_t kTimeForAStep = 30'000;
constexpr double kWeightOfAMissedDrill = 0.5;
// Forty singles in one game are not forty times the evidence of one.
constexpr double kMostEvidenceOfAGame = 3;
constexpr double kMostEvidenceOfOldCounts = 6;
constexpr double kKeptPerEvidence = 0.92;
// The misses that everyone starts with, so that one find is not yet mastery.
constexpr double kDoubt = 1.5;
constexpr std::array<double, Skill::kStages> kStageFloors{0, 0.3, 0.5, 0.7};
constexpr double kLeastTrouble = 0.1;
constexpr int kFindsOfAHabit = 3;

// In days.
constexpr double kShortestHalfLife = 20;
constexpr int kFirstInterval = 2;
constexpr int kLongestInterval = 64;

constexpr double kWeightOfTheLatestKind = 0.1;
constexpr double kLeastShare = 0.4;

constexpr double kMillisecondsPerMinute = 60'000;
constexpr double kPaceOfANewcomer = 4;
constexpr int kMostHintsForAPace = 5;

/// Each once, and without the single that follows from the others.
std::vector<Technique> techniquesOf(const Reasoning& reasoning)
{
    std::set<Technique, ByRank> techniques;
    for (const Hint& hint : reasoning) {
        if (reasoning.size() == 1 || !isSingle(hint.step()->technique)) {
            techniques.insert(hint.step()->technique);
        }
    }
    return {techniques.begin(), techniques.end()};
}

void shift(std::map<Variant, double>& shares, Variants played)
{
    for (auto& [variant, share] : shares) {
        share *= 1 - kWeightOfTheLatestKind;
    }
    for (const Variant variant : played.list()) {
        shares[variant] += kWeightOfTheLatestKind;
    }
}

double blended(std::optional<double> pace, double latest)
{
    constexpr double kWeightOfTheLatest = 0.35;
    // Beyond these, the clock ran while nobody played, or the digits were copied.
    latest = std::clamp(latest, 0.25, 15.0);
    return std::pow(pace.value_or(latest), 1 - kWeightOfTheLatest) * std::pow(latest, kWeightOfTheLatest);
}

} // namespace

Assessment assess(const Game& game, Uniqueness uniqueness, const Cancel& cancel)
{
    Assessment assessment{game.rated().kind().variants};
    for (const Episode& episode : episodesOf(game, uniqueness, cancel)) {
        if (episode.milliseconds < game.assessedUntil()) {
            continue;
        }
        const std::vector<Technique> techniques = techniquesOf(episode.reasoning);
        const bool tookMoreThanASingle = !techniques.empty() && !isSingle(techniques.front());
        if (episode.type == Episode::Type::Find) {
            for (const Technique technique : techniques) {
                ++assessment.finds[technique];
                assessment.doubtfulFinds[technique] +=
                    !isSingle(technique) && hasAWayRound(technique, episode.reasoning, episode.subject, cancel) ? 1 : 0;
            }
        } else if (episode.type == Episode::Type::Hint && episode.hinted) {
            assessment.misses.push_back({{*episode.hinted}});
        } else if (episode.type == Episode::Type::Stall) {
            if (!techniques.empty() && episode.duration > kTimeForAStep * std::ssize(episode.reasoning)) {
                assessment.misses.push_back({techniques, kWeightOfAStall});
            }
        } else if (episode.type != Episode::Type::Hint && tookMoreThanASingle) {
            // Beside a single, a wrong digit or a guess is haste, and says nothing about a technique.
            assessment.misses.push_back({techniques});
        }
    }
    const Performance& performance = game.performance();
    if (performance.won && !performance.aided && performance.hints <= kMostHintsForAPace &&
        game.origin() != Origin::Continued && game.rated().isFullyRated() && game.puzzle().size() >= kClassicSize) {
        assessment.pace = static_cast<double>(performance.milliseconds) / kMillisecondsPerMinute / game.rated().minutes;
    }
    return assessment;
}

void Skill::learnFrom(const Assessment& assessment, Day today)
{
    std::map<Technique, std::pair<double, double>, ByRank> evidence;
    for (const auto& [technique, count] : assessment.finds) {
        evidence[technique].first = count;
        practice[technique].finds += count;
    }
    for (const auto& [technique, count] : assessment.doubtfulFinds) {
        evidence[technique].first -= (1 - kWeightOfADoubtfulFind) * count;
    }
    for (const Assessment::Miss& miss : assessment.misses) {
        // The blame goes mostly to what the player has not shown.
        const auto suspicionOf = [&](Technique technique) { return std::pow(1 - masteryOf(technique, today), 2); };
        double total = 0;
        std::ranges::for_each(miss.techniques, [&](Technique technique) { total += suspicionOf(technique); });
        for (const Technique technique : miss.techniques) {
            evidence[technique].second += miss.weight * suspicionOf(technique) / total;
        }
    }
    for (const auto& [technique, counts] : evidence) {
        const auto [found, missed] = counts;
        const double scale = std::min(1.0, kMostEvidenceOfAGame / (found + missed));
        weigh(technique, found * scale, missed * scale, today);
    }
    if (!evidence.empty()) {
        shift(shares, assessment.variants);
    }
    if (assessment.pace) {
        pace = blended(pace, *assessment.pace);
    }
}

void Skill::learnFrom(const Results& results)
{
    // The medians of the generator's classics, since those results do not say which puzzle they are of.
    constexpr std::array<double, kLevels.size()> kUsualMinutes{2, 5, 15, 17, 23, 32};
    for (const Result& result : results) {
        shift(shares, result.kind.variants);
        if (result.kind.variants == Variant::Classic && result.kind.size == kClassicSize && !result.aided &&
            result.hints <= kMostHintsForAPace) {
            pace = blended(pace, static_cast<double>(result.milliseconds) / kMillisecondsPerMinute /
                                     kUsualMinutes[static_cast<int>(result.kind.level) - 1]);
        }
    }
}

void Skill::countHint(Technique technique)
{
    // From here on the counts no longer stand in for a memory.
    memories.try_emplace(technique, memoryOf(technique, {}));
    ++practice[technique].hints;
}

void Skill::countDrill(Technique technique, bool unaided, Day today)
{
    weigh(technique, unaided ? 1 : 0, unaided ? 0 : kWeightOfAMissedDrill, today);
    ++practice[technique].drills;
    practice[technique].drillsUnaided += unaided ? 1 : 0;
}

void Skill::weigh(Technique technique, double found, double missed, Day today)
{
    const Memory before = memoryOf(technique, today);
    const double kept = std::pow(kKeptPerEvidence, found + missed);
    Memory after{before.found * kept + found, before.missed * kept + missed, today, before.interval};
    if (missed > found) {
        after.interval = 1;
    } else if (!before.day || 2 * (today - *before.day).count() >= before.interval) {
        // A second success on the same day says little about next week.
        after.interval = std::clamp(2 * before.interval, kFirstInterval, kLongestInterval);
    }
    memories[technique] = after;
}

Practice Skill::practiceOf(Technique technique) const
{
    return practice.contains(technique) ? practice.at(technique) : Practice();
}

Memory Skill::memoryOf(Technique technique, Day today) const
{
    if (!memories.contains(technique)) {
        const Practice counts = practiceOf(technique);
        const double missed = counts.hints + kWeightOfAMissedDrill * std::max(0, counts.drills - counts.drillsUnaided);
        const double scale =
            kMostEvidenceOfOldCounts / std::max(kMostEvidenceOfOldCounts, counts.drillsUnaided + missed);
        return {counts.drillsUnaided * scale, missed * scale};
    }
    Memory memory = memories.at(technique);
    const double days = std::max(0.0, static_cast<double>((today - memory.day.value_or(today)).count()));
    const double kept = std::exp2(-days / (kShortestHalfLife + 2 * memory.interval));
    memory.found *= kept;
    memory.missed *= kept;
    return memory;
}

double Skill::masteryOf(Technique technique, Day today) const
{
    const Memory memory = memoryOf(technique, today);
    return memory.found / (memory.found + memory.missed + kDoubt);
}

int Skill::stageOf(Technique technique, Day today) const
{
    const Memory memory = memoryOf(technique, today);
    const double mastery = masteryOf(technique, today);
    return memory.found + memory.missed > 0
               ? static_cast<int>(std::ranges::count_if(kStageFloors, [&](double floor) { return mastery >= floor; }))
               : 0;
}

bool Skill::isDue(Technique technique, Day today) const
{
    // One chance find in a game is nothing to keep fresh, and the singles are in every game.
    const Memory memory = memoryOf(technique, today);
    const Practice counts = practiceOf(technique);
    return (counts.drills > 0 || counts.finds >= kFindsOfAHabit) && levelOf(technique) > Level::Easy && memory.day &&
           (today - *memory.day).count() >= memory.interval && stageOf(technique, today) < kStages;
}

std::vector<Technique> Skill::dueOn(Day today) const
{
    std::vector<Technique> due;
    for (const auto& [technique, memory] : memories) {
        if (technique != Technique::Trial && isDue(technique, today)) {
            due.push_back(technique);
        }
    }
    std::ranges::stable_sort(due, {}, [&](Technique technique) { return masteryOf(technique, today); });
    return due;
}

bool Skill::matters(Technique technique) const
{
    const std::vector<Variant> homes = homesOf(technique);
    double share = 0;
    double ofAll = 0;
    for (const auto& [variant, part] : shares) {
        share += std::ranges::count(homes, variant) > 0 ? part : 0;
        ofAll += part;
    }
    return homes.empty() || (share > 0 && share >= kLeastShare * ofAll);
}

std::optional<Technique> Skill::weakest(Day today) const
{
    std::optional<Technique> found;
    double worst = kLeastTrouble;
    for (const LadderRow& row : ladderUpTo(Technique::NestedForcingNet)) {
        const Memory memory = memoryOf(row.technique, today);
        const double trouble = memory.missed / (memory.found + memory.missed + kDoubt);
        if (trouble > worst && matters(row.technique) && stageOf(row.technique, today) < kStages) {
            found = row.technique;
            worst = trouble;
        }
    }
    return found;
}

double Skill::expectedMinutes(double minutes) const
{
    return minutes * pace.value_or(kPaceOfANewcomer);
}

} // namespace nonet
