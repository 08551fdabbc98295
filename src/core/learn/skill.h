#pragma once

#include "core/learn/episodes.h"
#include "core/library/results.h"
#include "core/logic/ladder.h"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace nonet {

/// Plain counts, which never fade.
struct Practice {
    int hints = 0;
    int drills = 0;
    int drillsUnaided = 0; ///< Without a wrong move or a hint.
    int finds = 0;         ///< Unaided, in games.

    friend bool operator==(const Practice&, const Practice&) = default;
};

/// The evidence about one technique, as it stood on the day of the latest. See docs/learning.md.
struct Memory {
    double found = 0;
    double missed = 0;
    std::optional<Day> day; ///< The first release kept none.
    int interval = 0;       ///< The days from then until a review.

    friend bool operator==(const Memory&, const Memory&) = default;
};

/// What one game says about its player.
struct Assessment {
    Variants variants;
    std::map<Technique, int, ByRank> finds;
    /// Those among them that another technique would have made too.
    std::map<Technique, int, ByRank> doubtfulFinds;
    struct Miss {
        std::vector<Technique> techniques; ///< One of them was lacking.
        double weight = 1;
    };
    std::vector<Miss> misses;
    std::optional<double> pace; ///< The time that it took, as a multiple of the rated one.
};

/// Of the part of the game that has not been assessed yet. It belongs in a job.
Assessment assess(const Game& game, Uniqueness uniqueness, const Cancel& cancel = {});

/// What the coach knows of its player.
struct Skill {
    static constexpr int kStages = 4;

    std::map<Technique, Practice, ByRank> practice;
    std::map<Technique, Memory, ByRank> memories;
    /// How much of the recent games each variant was in, from 0 to 1.
    std::map<Variant, double> shares;
    std::optional<double> pace;
    /// By their keys.
    std::set<std::string> lessonsDone;
    std::set<std::string> lessonsKnown; ///< The placement test has shown that they can be skipped.

    void learnFrom(const Assessment& assessment, Day today);
    /// Takes pace and shares from the results of a release that kept neither.
    void learnFrom(const Results& results);
    /// The miss itself comes with the game's assessment.
    void countHint(Technique technique);
    void countDrill(Technique technique, bool unaided, Day today);

    Practice practiceOf(Technique technique) const;
    /// Faded to this day.
    Memory memoryOf(Technique technique, Day today) const;
    /// From 0 to 1.
    double masteryOf(Technique technique, Day today) const;
    /// 0 for a technique that the player has never met, and kStages for one that is mastered.
    int stageOf(Technique technique, Day today) const;
    bool isDue(Technique technique, Day today) const;
    /// The least mastered first.
    std::vector<Technique> dueOn(Day today) const;
    /// Whether the technique occurs in the kinds that the player mostly plays.
    bool matters(Technique technique) const;
    /// Of those that matter, the one that is most often missed when it is needed.
    std::optional<Technique> weakest(Day today) const;
    /// For a puzzle that is rated at these.
    double expectedMinutes(double minutes) const;

    friend bool operator==(const Skill&, const Skill&) = default;

private:
    void weigh(Technique technique, double found, double missed, Day today);
};

} // namespace nonet
