#pragma once

#include "core/course/course.h"
#include "core/learn/skill.h"

namespace nonet {

// What the coach suggests, going by the course and by what it knows of its player.

/// Whether the player has taken the lesson, tested out of it, or shown in games that they do not need it.
bool isSettled(const Lesson& lesson, const Skill& skill, Day today);

/// The one on the weakest technique if that is still to be taken, else the first that is not settled. Null at the end.
const Lesson* nextLesson(const Skill& skill, Day today);

/// What "a puzzle for me" is to need: the weakest technique, else one that has been taught and is not yet mastered,
/// else the first of the course that the player has not shown.
Technique techniqueToPlay(const Skill& skill, Day today);

/// For a mixed drill: those that the player has met, and at least the first few of the course.
std::vector<Technique> techniquesToMix(const Skill& skill, Day today);

/// "Found unaided 14 times in your games", or whatever else is most telling. Empty if nothing is known.
QString standingIn(Technique technique, const Skill& skill, Day today);
/// "Mastered", "Due for review" and so on.
QString stageName(Technique technique, const Skill& skill, Day today);

} // namespace nonet
