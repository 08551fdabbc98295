#pragma once

#include "core/learn/skill.h"
#include "core/library/booklet_plan.h"
#include "core/play/draft.h"
#include "core/play/game.h"
#include "generator/request.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>

namespace nonet {

enum class ThemeChoice { Dark, Light, System };
enum class ColourScheme { Plain, Sand, Sage, Rose };
enum class MistakeDisplay { ClashesOnly, Counted, Marked };

/// In per cent of the size that suits the window.
inline constexpr std::array kTextSizes{70, 85, 100, 115, 130, 150, 175, 200};
inline constexpr int kUsualTextSize = 100;

struct Settings {
    QString language; ///< Empty follows the system.
    ThemeChoice theme = ThemeChoice::Dark;
    ColourScheme scheme = ColourScheme::Plain;
    bool highContrast = false;
    bool tintsRegions = true;
    bool tintsCages = false;
    int textSize = kUsualTextSize;
    MistakeDisplay mistakes = MistakeDisplay::Counted;
    bool reducedMotion = false;
    bool showsTimer = true;
    bool shadesHouses = true;
    bool highlightsDigit = true;
    bool clearsNotes = true;
    bool usesUniqueness = true;
    bool fillHeedsSums = true;
    bool showsAllTools = false; ///< On Beginner puzzles too.
    bool lettersForDigits = true;
    CornerNotes cornerNotes = CornerNotes::Automatic;
    Kind lastKind;
    bool symmetricGivens = true;
    int largestCage = kDefaultMaxCage;
    PrintChoices printing;

    Request requestOf(const Kind& kind) const { return {kind, symmetricGivens, largestCage}; }

    NoteHabits noteHabits() const { return {clearsNotes, fillHeedsSums, cornerNotes}; }
    Uniqueness uniqueness() const { return usesUniqueness ? Uniqueness::Assumed : Uniqueness::Unknown; }

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Where a game that is not in play is kept.
enum class Shelf { Unfinished, Finished };

using Pool = std::map<Kind, std::vector<RatedPuzzle>>;

/// What outlives the program and stays small. Kept games and results grow without end, so the Store hands those out on
/// demand.
struct SavedState {
    Settings settings;
    QByteArray windowGeometry;

    std::shared_ptr<const Game> game; ///< Shared and immutable, so that a copy for the saving thread is cheap.
    qint64 clock = 0;                 ///< The game's time, which runs on between its changes.
    bool paused = false;

    std::optional<Draft> draft;
    bool entering = false;             ///< The entry grid was on show.
    std::optional<Puzzle> solvedDraft; ///< The entered puzzle whose solution was last opened.

    Skill skill;
    std::set<Day> solvedDays; ///< Those whose puzzle is solved.
    std::optional<Pool> pool; ///< Absent until it is read, since the first screen does not need it.
};

} // namespace nonet
