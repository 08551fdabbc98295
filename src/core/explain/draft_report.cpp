#include "core/explain/draft_report.h"

#include "core/explain/findings.h"
#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"

namespace nonet {
namespace {

Explanation reportOnRegions(const Draft& draft)
{
    Explanation report{.title = Tr::tr("Regions")};
    const int unpainted = draft.regionCells(0).size();
    for (const int region : draft.faultyRegions()) {
        const CellSet cells = draft.regionCells(region);
        if (!draft.board().isConnected(cells)) {
            //: House %1.
            report.paragraphs << fill(Tr::tr("Region %1 is in pieces."), region);
        } else if (cells.size() > draft.size || unpainted == 0) {
            //: Its number %1, the right count %2.
            report.paragraphs << fill(Tr::tr("Region %1 has %n cell(s) instead of %2.", nullptr, cells.size()), region,
                                      draft.size);
        }
    }
    if (unpainted > 0) {
        report.paragraphs << Tr::tr("%n cell(s) still need(s) a region.", nullptr, unpainted);
    }
    return report;
}

Explanation reportOnSoundPuzzle(const Draft& draft, const Diagnosis& diagnosis, const std::optional<Rating>& rating)
{
    Explanation report{solvabilityName(Solvability::One),
                       {rating ? difficultyText(*rating, diagnosis.puzzle.geometry())
                               : fill(/*: A level, such as Extreme. */ Tr::tr(
                                          "%1. Its score is still being worked out; you need not wait for it."),
                                      levelName(diagnosis.rated->level))}};
    if (draft.written == Grid()) {
        report.paragraphs << Tr::tr(
            "A slip in typing can still give one solution, so do compare it with the original.");
    } else if (differingCells(draft.written, diagnosis.solutions.front()).empty()) {
        report.paragraphs.prepend(Tr::tr("Your own digits are all right so far."));
    } else {
        report.paragraphs.prepend(
            Tr::tr("At least one of your own digits is wrong. Start, and hints will lead you to it."));
    }
    return report;
}

} // namespace

Explanation reportOn(const Draft& draft, const std::optional<Diagnosis>& diagnosis, const std::optional<Rating>& rating)
{
    if (!draft.puzzle()) {
        return reportOnRegions(draft);
    }
    if (draft.isBlank()) {
        return {Tr::tr("An empty grid")};
    }
    if (!diagnosis) {
        return {Tr::tr("Checking…")};
    }
    if (diagnosis->solvability == Solvability::One) {
        return reportOnSoundPuzzle(draft, *diagnosis, rating);
    }
    if (diagnosis->solvability == Solvability::Undecided) {
        return {solvabilityName(Solvability::Undecided),
                {Tr::tr("The search gave up before it could tell how many solutions there are.")}};
    }
    const bool none = diagnosis->solvability == Solvability::None;
    Explanation report{solvabilityName(diagnosis->solvability)};
    QStringList sentences;
    for (const Finding& finding : findingsOf(*diagnosis)) {
        // With countless solutions the puzzle is simply not finished, and where two of them differ tells nothing.
        if (none || diagnosis->countedAll || finding.cells.empty()) {
            sentences << finding.text;
            report.highlights.area |= none ? CellSet() : finding.cells;
        }
    }
    if (none && !diagnosis->repairs.empty()) {
        report.paragraphs << Tr::tr("Compare the framed cells with the original, likeliest first:");
    }
    report.paragraphs << (none ? sentences.join('\n') : prose(sentences));
    for (const Cell cell : diagnosis->suspects()) {
        report.highlights.targetCells.insert(cell);
    }
    return report;
}

} // namespace nonet
