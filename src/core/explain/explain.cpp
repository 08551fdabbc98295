#include "core/explain/explain.h"

#include "core/explain/effects.h"
#include "core/explain/ground_sentences.h"
#include "core/explain/names.h"
#include "core/explain/sightings.h"
#include "core/explain/story.h"

#include <algorithm>

namespace nonet {
namespace {

Story storyOfStep(const Position& position, const Step& step)
{
    return std::visit([&](const auto& evidence) { return storyOf(position, step, evidence); }, step.evidence);
}

QStringList argumentOf(const Geometry& geometry, const Story& story, const Grounds& grounds)
{
    QStringList paragraphs = story.argument;
    paragraphs << (story.gone.empty() ? groundSummary(geometry, grounds)
                                      : prose(groundSentences(geometry, story.gone, grounds)))
               << story.upshot;
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace

QString Explanation::text() const
{
    QStringList parts = paragraphs;
    for (const Beat& beat : beats) {
        parts << beat.text;
    }
    return prose(parts << conclusion);
}

Highlights Explanation::highlightsAt(int beat) const
{
    // In a large net the earlier arrows would bury the current ones.
    constexpr int kMostBeatsWithAllArrows = 12;
    Highlights shown{.area = beats[beat].area,
                     .cages = highlights.cages,
                     .sets = highlights.sets,
                     .needed = highlights.needed,
                     .keepsCandidates = true};
    bool inSameSupposition = true;
    for (int index = beat; index >= 0; --index) {
        const Beat& earlier = beats[index];
        inSameSupposition = inSameSupposition && earlier.inner;
        if (!earlier.inner || inSameSupposition) {
            shown.marks.insert(shown.marks.begin(), earlier.marks.begin(), earlier.marks.end());
            if (index == beat || std::ssize(beats) <= kMostBeatsWithAllArrows) {
                shown.links.insert(shown.links.begin(), earlier.links.begin(), earlier.links.end());
            }
        }
    }
    for (const Highlights::Mark& mark : beats[beat].marks) {
        shown.reasonCells.insert(mark.candidate.cell);
    }
    return shown;
}

Explanation explain(const Position& position, const Step& step, Dose dose, const Grounds& grounds)
{
    Story story = storyOfStep(position, step);
    Explanation result{.title = techniqueName(step.technique, position.geometry())};
    switch (dose) {
    case Dose::Technique:
        result.paragraphs = {announcementOf(step.technique, position.geometry())};
        break;
    case Dose::Region:
        result.paragraphs = {story.look};
        result.highlights.area = story.lookArea;
        break;
    case Dose::Cells:
        result.paragraphs = {story.pattern};
        result.highlights = std::move(story.drawing);
        break;
    case Dose::Argument:
        addSightings(story, position, step);
        result.paragraphs = argumentOf(position.geometry(), story, grounds);
        result.beats = std::move(story.beats);
        for (const Beat& beat : result.beats) {
            if (!beat.inner) {
                std::ranges::copy(beat.marks, std::back_inserter(story.drawing.marks));
                std::ranges::copy(beat.links, std::back_inserter(story.drawing.links));
            }
        }
        result.conclusion = conclusionOf(position.geometry(), step);
        result.highlights = std::move(story.drawing);
        result.highlights.rays = std::move(story.rays);
        result.highlights.reasonCells |= cellsOf(story.gone);
        drawEffects(result.highlights, step);
        break;
    }
    return result;
}

Explanation explain(const Hint& hint, Dose dose)
{
    const Step* step = hint.step();
    if (step == nullptr) {
        return explain(hint.position, *hint.mistake(), dose);
    }
    Explanation result = explain(hint.position, *step, dose, hint.grounds);
    if (dose == Dose::Argument && hint.writing) {
        concludeInNotes(result, hint.position, *step, *hint.writing);
    }
    return result;
}

QString summaryOf(const Geometry& geometry, const Step& step)
{
    if (!step.placements.empty()) {
        return fill("%1 = %2", cellName(geometry, step.placements.front().cell),
                    digitName(step.placements.front().digit));
    }
    return seriesOf(cellNames(geometry, cellsOf(step.eliminations)));
}

CellSet patternCells(const Position& position, const Step& step)
{
    return storyOfStep(position, step).drawing.reasonCells | cellsOf(step.placements);
}

} // namespace nonet
