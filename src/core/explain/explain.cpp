#include "core/explain/explain.h"

#include "core/explain/names.h"
#include "core/explain/story.h"

#include <algorithm>

namespace nonet {
namespace {

Story storyOfStep(const Position& position, const Step& step)
{
    return std::visit([&](const auto& evidence) { return storyOf(position, step, evidence); }, step.evidence);
}

/// Eliminations as few products of digits and cells.
using Removals = std::vector<std::pair<DigitSet, CellSet>>;

Removals removalsOf(const std::vector<Candidate>& eliminations)
{
    Marks byCell{};
    std::array<CellSet, kMaxSize + 1> byDigit{};
    for (const auto [cell, digit] : eliminations) {
        byCell[cell].insert(digit);
        byDigit[digit].insert(cell);
    }
    Removals sameDigits;
    for (const Cell cell : cellsOf(eliminations)) {
        const auto group = std::ranges::find(sameDigits, byCell[cell], &Removals::value_type::first);
        (group == sameDigits.end() ? sameDigits.emplace_back(byCell[cell], CellSet()) : *group).second.insert(cell);
    }
    Removals sameCells;
    for (const Digit digit : digitsOf(eliminations)) {
        const auto group = std::ranges::find(sameCells, byDigit[digit], &Removals::value_type::second);
        (group == sameCells.end() ? sameCells.emplace_back(DigitSet(), byDigit[digit]) : *group).first.insert(digit);
    }
    return sameCells.size() < sameDigits.size() ? sameCells : sameDigits;
}

void addEffects(Highlights& highlights, const Step& step)
{
    std::erase_if(highlights.marks, [&](const Highlights::Mark& mark) {
        return std::ranges::count(step.eliminations, mark.candidate) +
                   std::ranges::count(step.placements, mark.candidate) >
               0;
    });
    highlights.mark(step.eliminations, Highlights::Role::Eliminated);
    highlights.mark(step.placements, Highlights::Role::Placed);
    highlights.targetCells = cellsOf(step.eliminations) | cellsOf(step.placements);
    for (const auto [cell, digit] : step.eliminations) {
        highlights.needed[cell].insert(digit);
    }
}

} // namespace

QString Explanation::text() const
{
    QStringList parts = paragraphs;
    for (const Beat& beat : beats) {
        parts << beat.text;
    }
    return (parts.join(' ') + ' ' + conclusion).trimmed();
}

Highlights Explanation::highlightsAt(int beat) const
{
    // In a large net the earlier arrows would bury the current ones.
    constexpr int kMostBeatsWithAllArrows = 12;
    Highlights shown{.area = beats[beat].area, .needed = highlights.needed, .keepsCandidates = true};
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

Explanation explain(const Position& position, const Step& step, Dose dose)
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
        result.paragraphs = story.argument;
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
        addEffects(result.highlights, step);
        break;
    }
    return result;
}

Explanation explain(const Hint& hint, Dose dose)
{
    const Step* step = hint.step();
    return step != nullptr ? explain(hint.position, *step, dose)
                           : explain(hint.position.geometry(), *hint.mistake(), dose);
}

QString conclusionOf(const Geometry& geometry, const Step& step)
{
    QStringList sentences;
    for (const auto [cell, digit] : step.placements) {
        sentences << fill(Tr::tr("Place %1 in %2."), digit, cellName(geometry, cell));
    }
    for (const auto& [digits, cells] : removalsOf(step.eliminations)) {
        sentences << fill(Tr::tr("Remove %1 from %2."), digitList(digits), cellList(geometry, cells));
    }
    return sentences.join(' ');
}

QString summaryOf(const Geometry& geometry, const Step& step)
{
    if (!step.placements.empty()) {
        return fill("%1 = %2", cellName(geometry, step.placements.front().cell), step.placements.front().digit);
    }
    const QStringList cells = cellNames(geometry, cellsOf(step.eliminations));
    return cells.first() + (cells.size() > 1 ? ", …" : "");
}

CellSet patternCells(const Position& position, const Step& step)
{
    return storyOfStep(position, step).drawing.reasonCells | cellsOf(step.placements);
}

} // namespace nonet
