#pragma once

#include "core/play/mistake.h"
#include "core/play/note_writing.h"

#include <optional>
#include <variant>

namespace nonet {

struct Hint {
    Position position;
    std::variant<Step, Mistake> advice;
    /// Of the candidates that the step needs to be gone.
    Grounds grounds;
    /// For a step on the player's own board: which of its eliminations are among their notes, and what Apply adds.
    struct Writing {
        std::vector<Candidate> erased;
        NewNotes added;
    };
    std::optional<Writing> writing;

    const Step* step() const { return std::get_if<Step>(&advice); }
    std::optional<Technique> technique() const
    {
        return step() != nullptr ? std::optional(step()->technique) : std::nullopt;
    }
    const Mistake* mistake() const { return std::get_if<Mistake>(&advice); }
};

/// A mistake if there is one, else the most helpful step. Nothing only for a solved board.
std::optional<Hint> findHint(const Situation& situation, const Cancel& cancel = {});

/// The parts of findHint(), for those who choose the step themselves. `reading` is that of the situation.
std::optional<Hint> hintAboutMistake(const Situation& situation, const NoteReading& reading);
Hint hintAbout(const Step& step, const Situation& situation, const NoteReading& reading);

/// Steps that follow each other from the board, each with the grounds that it needs.
std::vector<Hint> hintsAlong(const NoteReading& reading, const std::vector<Step>& steps);

/// A hint that was applied earlier, as it was then. The situation is any later one of the same game.
std::optional<Hint> recallHint(const Situation& situation, const Deduction& deduction, const Cancel& cancel = {});

} // namespace nonet
