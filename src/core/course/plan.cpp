#include "core/course/plan.h"

#include "core/text/tr.h"

namespace nonet {
namespace {

constexpr int kChaptersOfBasics = 2;

} // namespace

bool isSettled(const Lesson& lesson, const Skill& skill, Day today)
{
    if (skill.lessonsDone.contains(lesson.key()) || skill.lessonsKnown.contains(lesson.key())) {
        return true;
    }
    // Whoever finds singles by themselves needs no lesson on the rules, and whoever finds pairs none on notes.
    const auto isMastered = [&](Technique technique) { return skill.stageOf(technique, today) == Skill::kStages; };
    if (const std::optional<Technique> subject = lesson.subject(); subject || !lesson.technique()) {
        return subject
                   ? isMastered(*subject)
                   : std::ranges::any_of(kSingles, [&](Technique single) { return skill.stageOf(single, today) > 2; });
    }
    return std::ranges::any_of(
        ladder(), [&](const LadderRow& row) { return row.level > Level::Easy && isMastered(row.technique); });
}

const Lesson* nextLesson(const Skill& skill, Day today)
{
    const std::optional<Technique> weakest = skill.weakest(today);
    const Lesson* remedy = weakest ? lessonOn(*weakest) : nullptr;
    const Lesson* first = nullptr;
    for (const Chapter& chapter : course()) {
        for (const Lesson& lesson : chapter.lessons) {
            first = first == nullptr && !isSettled(lesson, skill, today) ? &lesson : first;
        }
    }
    // Every later lesson counts on the first two chapters.
    const bool isReady = first == nullptr || chapterOf(*first) >= kChaptersOfBasics;
    return remedy != nullptr && isReady && !skill.lessonsDone.contains(remedy->key()) ? remedy : first;
}

Technique techniqueToPlay(const Skill& skill, Day today)
{
    // One needless hint must not keep the coach from looking further.
    if (const std::optional<Technique> weakest = skill.weakest(today);
        weakest && skill.memoryOf(*weakest, today).missed > skill.memoryOf(*weakest, today).found / 2) {
        return *weakest;
    }
    std::optional<Technique> taught;
    std::optional<Technique> unshown;
    for (const Chapter& chapter : course()) {
        for (const Lesson& lesson : chapter.lessons) {
            const std::optional<Technique> subject = lesson.subject();
            if (!subject || !skill.matters(*subject) || skill.stageOf(*subject, today) == Skill::kStages) {
                continue;
            }
            taught = skill.lessonsDone.contains(lesson.key()) ? subject : taught;
            if (!unshown && skill.practiceOf(*subject).finds == 0 && !skill.lessonsKnown.contains(lesson.key())) {
                unshown = subject;
            }
        }
    }
    return taught.value_or(unshown.value_or(Technique::GroupedAic));
}

std::vector<Technique> techniquesToMix(const Skill& skill, Day today)
{
    constexpr std::size_t kFewest = 3;
    std::vector<Technique> met;
    for (const LadderRow& row : ladderUpTo(Technique::DeathBlossom)) {
        const Lesson* lesson = lessonOn(row.technique);
        const bool isMet =
            skill.stageOf(row.technique, today) > 1 || (lesson != nullptr && isSettled(*lesson, skill, today));
        if (skill.matters(row.technique) && (isMet || met.size() < kFewest)) {
            met.push_back(row.technique);
        }
    }
    // The singles are no test for someone who is beyond them.
    if (met.size() >= 2 * kFewest) {
        std::erase_if(met, isSingle);
    }
    return met;
}

QString standingIn(Technique technique, const Skill& skill, Day today)
{
    const Practice counts = skill.practiceOf(technique);
    const Memory memory = skill.memoryOf(technique, today);
    if (skill.isDue(technique, today)) {
        return Tr::tr("Last practised %n day(s) ago", nullptr,
                      static_cast<int>((today - memory.day.value_or(today)).count()));
    }
    if (counts.hints > 0 && memory.missed > memory.found) {
        return Tr::tr("You asked for a hint on this %n time(s)", nullptr, counts.hints);
    }
    if (counts.finds > 0) {
        return Tr::tr("Found unaided %n time(s) in your games", nullptr, counts.finds);
    }
    if (counts.drills > 0) {
        return fill(/*: Two counts of drills. */ Tr::tr("Found without a hint: %1 of %2"), counts.drillsUnaided,
                    counts.drills);
    }
    return memory.missed > 0 ? Tr::tr("Your games have got stuck on this") : QString();
}

QString stageName(Technique technique, const Skill& skill, Day today)
{
    const std::array<QString, Skill::kStages + 1> names{QString(), /*: How well a technique is known. */ Tr::tr("Met"),
                                                        /*: How well a technique is known. */ Tr::tr("Learning"),
                                                        /*: How well a technique is known. */ Tr::tr("Nearly there"),
                                                        /*: How well a technique is known. */ Tr::tr("Mastered")};
    return skill.isDue(technique, today) ? Tr::tr("Due for review") : names[skill.stageOf(technique, today)];
}

} // namespace nonet
