#pragma once

#include "core/play/progress.h"

#include <QString>

#include <vector>

namespace nonet {

/// A puzzle as a file or a link holds it, with whatever progress came along.
struct Document {
    Puzzle puzzle;
    Grid entries;
    Marks corner{}; ///< Also the notes of formats that know only one kind.
    Marks centre{};
    QString title;

    Grid digits() const { return puzzle.givens().mergedWith(entries); }
    Marks notes() const { return unionOf(corner, centre); }
    bool hasNotes() const { return notes() != Marks{}; }
    Progress progress() const { return {puzzle, entries, corner, centre}; }

    friend bool operator==(const Document&, const Document&) = default;
};

/// Why some part of an input could not be read.
struct Refusal {
    int line = 0; ///< From 1; 0 if it concerns the input as a whole.
    QString cause;

    QString text() const;
};

/// One bad part does not cost the rest. There is always a document or a refusal.
struct Reading {
    std::vector<Document> documents;
    std::vector<Refusal> refusals;
};

} // namespace nonet
