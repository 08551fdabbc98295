// Marks in cells and on edges.

#include "core/explain/rule_sentences.h"
#include "core/explain/story.h"
#include "core/text/phrases.h"

namespace nonet {
namespace {

/// For a neighbour with many candidates, it is shorter to say what it lacks.
QString withoutPartners(const Position& position, const Pair& pair, int end, DigitSet lost)
{
    const QString cell = cellName(position.geometry(), pair.ends[end]);
    const DigitSet alone = filtered(lost, [&](Digit digit) { return pair.partners[end][digit].empty(); });
    QStringList sentences;
    if (alone.any()) {
        sentences << fill(/*: Digits with “or” %1, cell %2. */ Tr::tr("No other digit goes with %1 in %2."),
                          digitChoice(alone), cell);
    }
    if (alone != lost) {
        sentences << fill(/*: Digits with “or” %1, cell %2, digits with “or” %3, cell %4. */ Tr::tr(
                              "%1 in %2 would need %3 in %4, which is no candidate there."),
                          digitChoice(lost - alone), cell, digitChoice(pair.partnersOf(end, lost)),
                          cellName(position.geometry(), pair.ends[1 - end]));
    }
    return prose(sentences);
}

QString acrossPattern(Relation relation)
{
    switch (relation) {
    case Relation::Consecutive:
        return /*: Cell %1, digits with “or” %2, cell %3, digits with “or” %4. */ Tr::tr(
            "%1 is %2, so across the white dot %3 is %4.");
    case Relation::Double:
        return /*: Cell %1, digits with “or” %2, cell %3, digits with “or” %4. */ Tr::tr(
            "%1 is %2, so across the black dot %3 is %4.");
    case Relation::SumFive:
        return /*: Cell %1, digits with “or” %2, cell %3, digits with “or” %4. */ Tr::tr(
            "%1 is %2, so across the V %3 is %4.");
    case Relation::SumTen:
    case Relation::Less:
        break;
    }
    return /*: Cell %1, digits with “or” %2, cell %3, digits with “or” %4. */ Tr::tr(
        "%1 is %2, so across the X %3 is %4.");
}

QString acrossSign(const Position& position, Cell from, Cell to, bool isGreater)
{
    const DigitSet options = position.optionsOf(from);
    const Digit bound = isGreater ? options.first() : options.last();
    const QString source = cellName(position.geometry(), from);
    const QString target = cellName(position.geometry(), to);
    if (options.isSingle()) {
        return fill(isGreater ? /*: Cell %1, digit %2, cell %3, digit %4. */ Tr::tr(
                                    "%1 is %2, and the sign makes %3 greater: at least %4.")
                              : /*: Cell %1, digit %2, cell %3, digit %4. */ Tr::tr(
                                    "%1 is %2, and the sign makes %3 smaller: at most %4."),
                    source, digitName(bound), target, digitName(bound + (isGreater ? 1 : -1)));
    }
    return fill(isGreater ? /*: Cell %1, digit %2, cell %3, digit %4. */ Tr::tr(
                                "%1 is at least %2, and the sign makes %3 greater: at least %4.")
                          : /*: Cell %1, digit %2, cell %3, digit %4. */ Tr::tr(
                                "%1 is at most %2, and the sign makes %3 smaller: at most %4."),
                source, digitName(bound), target, digitName(bound + (isGreater ? 1 : -1)));
}

QStringList acrossMarks(const Position& position, const Step& step, const PairEvidence& evidence)
{
    const Puzzle& puzzle = position.puzzle();
    const Pair& pair = puzzle.constraints().pairs[evidence.pair];
    const Relation relation = std::get<EdgeMark>(puzzle.ruleset().rules[pair.rule]).relation;
    const int end = pair.ends[0] == evidence.from ? 0 : 1;
    const Cell to = cellsOf(step.eliminations).first();
    if (relation == Relation::Less) {
        return {acrossSign(position, evidence.from, to, end == 0)};
    }
    const DigitSet options = position.optionsOf(evidence.from);
    const DigitSet partners = pair.partnersOf(end, options);
    const QString target = cellName(puzzle.geometry(), to);
    const DigitSet lost = digitsOf(step.eliminations);
    if (evidence.lacking.empty() || evidence.lacking != puzzle.geometry().allDigits() - options) {
        return {meaningOf(puzzle, pair), withoutPartners(position, pair, 1 - end, lost)};
    }
    return {meaningOf(puzzle, pair), fill(acrossPattern(relation), cellName(puzzle.geometry(), evidence.from),
                                          digitChoice(options), target, digitChoice(partners))};
}

QStringList acrossBareEdges(const Position& position, const Step& step, const PairEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const DigitSet options = position.optionsOf(evidence.from);
    const QString source = cellName(geometry, evidence.from);
    const QString targets = cellChoice(geometry, cellsOf(step.eliminations));
    const QString lost = digitChoice(digitsOf(step.eliminations));
    return {meaningOf(position.puzzle(), position.puzzle().constraints().pairs[evidence.pair]),
            fill(options.isSingle()
                     ? /*: Cell %1, digit %2, digits with “or” %3, cells with “or” %4. */ Tr::tr(
                           "%1 is %2, so %3 in %4 would need a mark, and there is none.")
                     : /*: Cell %1, digits with “or” %2 and %3, cells with “or” %4. */ Tr::tr(
                           "%1 is %2. Whichever it is, %3 in %4 would repeat it or need a mark, and there is none."),
                 source, digitChoice(options), lost, targets)};
}

} // namespace

Story storyOf(const Position& position, const Step& step, const DomainEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Domain& domain = position.puzzle().constraints().domains[evidence.domain];
    const Cell cell = step.eliminations.front().cell;
    const bool isOdd = std::get<Parity>(position.puzzle().ruleset().rules[domain.rule]).isOdd;
    Story story;
    lookAround(story, geometry, cell, /*: House %1. */ Tr::tr("Look at the grey cells in %1."));
    story.drawing.reasonCells = {cell};
    story.showCells(position, {cell});
    story.pattern =
        fill(/*: Cell %1. */ Tr::tr("Which digits does the grey shape in %1 allow?"), cellName(geometry, cell));
    story.argument << fill(
        isOdd ? /*: Cell %1, digits with “or” %2. */ Tr::tr("%1 has a grey circle, so it is odd, and cannot be %2.")
              : /*: Cell %1, digits with “or” %2. */ Tr::tr("%1 has a grey square, so it is even, and cannot be %2."),
        cellName(geometry, cell), digitChoice(digitsOf(step.eliminations)));
    return story;
}

Story storyOf(const Position& position, const Step& step, const PairEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const bool isMarked = position.puzzle().constraints().pairs[evidence.pair].sign == Pair::Sign::Mark;
    const CellSet targets = cellsOf(step.eliminations);
    Story story;
    lookAround(story, geometry, evidence.from,
               isMarked ? /*: House %1. */ Tr::tr("Look at the marks in and around %1.")
                        : /*: House %1. */ Tr::tr("Look at the edges without a mark in and around %1."));
    story.drawing.area = targets.with(evidence.from);
    story.drawing.blockers = CellSet{evidence.from} - position.openCells();
    const bool goesThroughAll =
        evidence.lacking.any() && evidence.lacking == geometry.allDigits() - position.candidates(evidence.from);
    story.rest(position, {evidence.from}, goesThroughAll ? geometry.allDigits() : DigitSet());
    story.drawing.reasonCells |= targets;
    story.showCells(position, story.drawing.area);
    story.pattern = fill(/*: Cell %1, cells %2. */ Tr::tr("Start from %1. What does that leave for %2?"),
                         cellName(geometry, evidence.from), cellList(geometry, targets));
    story.argument = isMarked ? acrossMarks(position, step, evidence) : acrossBareEdges(position, step, evidence);
    return story;
}

} // namespace nonet
