#pragma once

#include "core/model/clashes.h"
#include "core/play/note_reading.h"

namespace nonet {

struct Mistake {
    enum class Type {
        WrongDigit,
        MissingNote,       ///< A cell's candidates lack its digit.
        MissingMark,       ///< A digit's Snyder marks lack its place.
        StruckCombination, ///< The digits of a cage are struck out.
    };

    Type type = Type::WrongDigit;
    Cell cell = 0;
    Digit digit = 0;  ///< The wrong digit, or the note that is missing.
    int count = 1;    ///< How many mistakes there are in the digits, or else in the notes or strikes.
    HouseId house{};  ///< Where to look, for the second dose.
    CellSet suspects; ///< The cell among a few others, for the third.
    Strike strike;
    /// The notes to add. Those of a list that was never finished all count, which does not give its digit away.
    DigitSet missing;

    /// Why a wrong digit cannot stand, if that can be said briefly: it breaks a rule, or a step rules it out.
    std::optional<Clash> clash;
    std::optional<Step> refutation;
};

/// A wrong digit, or else notes that rule out the truth. `reading` is that of the situation.
std::optional<Mistake> findMistake(const Situation& situation, const NoteReading& reading);

inline std::optional<Mistake> findMistake(const Situation& situation)
{
    return findMistake(situation, readNotes(situation));
}

/// Where a walkthrough can start: the board as it is, else without its faulty notes, else the givens alone, which does
/// not give away which digit is wrong. A solved board starts from the givens too.
Situation soundPartOf(Situation situation);

/// The board with only its right digits, on which a wrong one is argued against.
Position withoutWrongDigits(const Situation& situation);

/// Of the wrong digits, the one with the shortest argument against it. It searches, so it belongs in a job.
Mistake plainestWrongDigit(const Situation& situation);

} // namespace nonet
