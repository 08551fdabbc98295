#include "core/explain/effects.h"

#include "core/logic/scope.h"
#include "core/text/phrases.h"

#include <algorithm>
#include <iterator>

namespace nonet {
namespace {

// More sentences of one kind than this are no longer read.
constexpr int kMostSentences = 2;

Products bySameDigits(const Marks& digitsOf)
{
    Products products;
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
        if (digitsOf[cell].any()) {
            const auto group = std::ranges::find(products, digitsOf[cell], &Products::value_type::first);
            (group == products.end() ? products.emplace_back(digitsOf[cell], CellSet()) : *group).second.insert(cell);
        }
    }
    return products;
}

QStringList sentencesOf(const Geometry& geometry, const Products& products, const QString& pattern)
{
    QStringList sentences;
    for (const auto& [digits, cells] : products) {
        sentences << fill(pattern, digitList(digits), cellList(geometry, cells));
    }
    return sentences;
}

QStringList removalSentences(const Geometry& geometry, const std::vector<Candidate>& eliminations)
{
    //: Digits %1, cells %2.
    return sentencesOf(geometry, productsOf(eliminations), Tr::tr("Remove %1 from %2."));
}

/// Shows what these cells are left with, in place of candidates that were never there and that nothing was said about.
void drawWhatIsLeft(Highlights& highlights, const Position& after, CellSet cells)
{
    std::erase_if(highlights.marks, [&](const Highlights::Mark& mark) { return cells.contains(mark.candidate.cell); });
    highlights.mark(after.candidatesAmong(cells, after.geometry().allDigits()), Highlights::Role::Reason);
    for (const Cell cell : cells) {
        highlights.needed[cell] = after.candidates(cell);
    }
}

} // namespace

Products productsOf(const std::vector<Candidate>& candidates)
{
    Marks byCell{};
    std::array<CellSet, kMaxDigits + 1> byDigit{};
    for (const auto [cell, digit] : candidates) {
        byCell[cell].insert(digit);
        byDigit[digit].insert(cell);
    }
    const Products sameDigits = bySameDigits(byCell);
    Products sameCells;
    for (const Digit digit : digitsOf(candidates)) {
        const auto group = std::ranges::find(sameCells, byDigit[digit], &Products::value_type::second);
        (group == sameCells.end() ? sameCells.emplace_back(DigitSet(), byDigit[digit]) : *group).first.insert(digit);
    }
    return sameCells.size() < sameDigits.size() ? sameCells : sameDigits;
}

QString conclusionOf(const Geometry& geometry, const Step& step)
{
    QStringList sentences;
    for (const auto [cell, digit] : step.placements) {
        //: Digit %1, cell %2.
        sentences << fill(Tr::tr("Place %1 in %2."), digitName(digit), cellName(geometry, cell));
    }
    return prose(sentences + removalSentences(geometry, step.eliminations));
}

void drawEffects(Highlights& highlights, const Step& step)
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

void concludeInNotes(Explanation& explanation, const Position& position, const Step& step, const Hint::Writing& writing)
{
    if (step.eliminations.empty()) {
        return;
    }
    const Geometry& geometry = position.geometry();
    const NewNotes& added = writing.added;
    Position after = position;
    after.apply(step);
    std::vector<Candidate> unwritten = step.eliminations;
    std::erase_if(unwritten, [&](Candidate gone) { return std::ranges::count(writing.erased, gone) > 0; });

    Marks lists{};
    std::vector<Candidate> marks;
    for (const Cell cell : after.openCells()) {
        if (added.centre[cell].any() || (added.corner[cell].any() && !added.marksPlaces)) {
            lists[cell] = after.candidates(cell);
        }
        if (added.marksPlaces) {
            std::ranges::copy(after.candidatesAmong({cell}, added.corner[cell]), std::back_inserter(marks));
        }
    }
    const Products newLists = bySameDigits(lists);
    const CellSet listed = filtered(cellsOf(unwritten), [&](Cell cell) { return lists[cell].any(); });
    const bool namesLists = std::ssize(newLists) <= kMostSentences;

    // "Note 1 and 2" says more than "rule out 3, 4, 5, 6, 7, 8 and 9".
    const auto kept = std::ssize(after.candidatesAmong(listed, geometry.allDigits()));
    if (namesLists && listed == cellsOf(unwritten) && kept < std::ssize(unwritten)) {
        unwritten.clear();
    }
    if (scopeOf(position, step) == Marks{} && namesLists) {
        std::erase_if(unwritten, [&](Candidate gone) { return listed.contains(gone.cell); });
        drawWhatIsLeft(explanation.highlights, after, listed - cellsOf(writing.erased));
    }

    QStringList sentences = removalSentences(geometry, writing.erased);
    //: Digits %1, cells %2.
    sentences += sentencesOf(geometry, productsOf(unwritten), Tr::tr("Rule out %1 for %2."));
    //: Snyder marks: digits %1 as corner notes in the cells %2.
    sentences += sentencesOf(geometry, productsOf(marks), Tr::tr("Mark %1 in the corner of %2."));
    if (namesLists && !cellsOf(unwritten).intersects(listed)) {
        //: Write the digits %1 as the candidates of the cells %2.
        sentences += sentencesOf(geometry, newLists, Tr::tr("Note %1 in %2."));
    } else {
        //: Write the remaining candidates into the cells just named. Space is short.
        sentences << Tr::tr("Note what is left.");
    }
    explanation.conclusion = prose(sentences);
}

} // namespace nonet
