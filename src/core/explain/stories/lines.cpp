// Thermometers and arrows, and what they share with marked pairs.

#include "core/explain/rule_sentences.h"
#include "core/explain/story.h"
#include "core/logic/ways_to_fill.h"
#include "core/text/phrases.h"

#include <numeric>

namespace nonet {
namespace {

/// "1 + 2 = 3", or one number alone.
QString additionOf(const std::vector<Digit>& digits)
{
    QStringList terms;
    for (const Digit digit : digits) {
        terms << asText(digit);
    }
    return terms.size() == 1 ? terms.first()
                             : fill("%1 = %2", terms.join(" + "), std::accumulate(digits.begin(), digits.end(), 0));
}

/// What the circle of an arrow spells if each of its cells holds digitOf(cell).
template <typename DigitOf>
int numberIn(const Arrow& arrow, const DigitOf& digitOf)
{
    int number = 0;
    for (const Cell cell : arrow.circle) {
        number = number * 10 + digitOf(cell);
    }
    return number;
}

QString wayOf(const Rule& rule, const Grid& grid)
{
    QStringList digits;
    if (const auto* arrow = std::get_if<Arrow>(&rule)) {
        for (const Cell cell : arrow->shaft) {
            digits << asText(grid[cell]);
        }
        return fill("%1\u00a0=\u00a0%2", digits.join("\u00a0+\u00a0"),
                    numberIn(*arrow, [&](Cell cell) { return grid[cell]; }));
    }
    const auto* thermometer = std::get_if<Thermometer>(&rule);
    for (const Cell cell : thermometer != nullptr ? thermometer->cells : cellsOfRule(rule).toVector()) {
        digits << digitName(grid[cell]);
    }
    return digits.join(u'–');
}

/// Empty if there are too many to read.
QString waysSentence(const Position& position, int index)
{
    constexpr int kMostWays = 8;
    const Rule& rule = position.puzzle().ruleset().rules[index];
    QStringList ways;
    for (const Grid& grid : waysToFill(position, index, kMostWays + 1)) {
        ways << wayOf(rule, grid);
    }
    return ways.isEmpty() || ways.size() > kMostWays
               ? QString()
               : fill(/*: A mark or a line %1, its fillings with “or” %2. */ Tr::tr(
                          "With the candidates that are left, %1 can only have %2."),
                      nameOf(position.geometry(), rule), choiceOf(ways));
}

QString placeOnThermometer(const QString& cell, int place, Digit least)
{
    const std::array ordinals{/*: The place of a cell on a thermometer, counted from the bulb. */ Tr::tr("second"),
                              Tr::tr("third"),
                              Tr::tr("fourth"),
                              Tr::tr("fifth"),
                              Tr::tr("sixth"),
                              Tr::tr("seventh"),
                              Tr::tr("eighth"),
                              Tr::tr("ninth")};
    if (place - 2 >= std::ssize(ordinals)) {
        return fill(
            /*: Cell %1, number %2, digit %3. */ Tr::tr("%1 is in place %2 on its thermometer, so it is at least %3."),
            cell, place, digitName(least));
    }
    return fill(/*: Cell %1, a word such as “third” %2, digit %3. */ Tr::tr(
                    "%1 is %2 on its thermometer, so it is at least %3."),
                cell, ordinals[place - 2], digitName(least));
}

QString boundSentence(const Position& position, const std::vector<Cell>& cells, Cell cell,
                      const ThermometerEvidence::Bound& bound, bool isLow)
{
    const auto indexOf = [&](Cell each) { return static_cast<int>(std::ranges::find(cells, each) - cells.begin()); };
    const QString name = cellName(position.geometry(), cell);
    const QString limit = digitName(bound.digit);
    if (!bound.from) {
        return isLow ? placeOnThermometer(name, indexOf(cell) + 1, bound.digit)
                     : fill(/*: Cell %1, digit %2. */ Tr::tr(
                                "%1 has %n cell(s) above it on its thermometer, so it is at most %2.", nullptr,
                                indexOf(cells.back()) - indexOf(cell)),
                            name, limit);
    }
    const DigitSet options = position.optionsOf(*bound.from);
    const QString source = cellName(position.geometry(), *bound.from);
    QString start =
        isLow ? fill(/*: Cell %1, digit %2. */ Tr::tr("%1 is at least %2."), source, digitName(options.first()))
              : fill(/*: Cell %1, digit %2. */ Tr::tr("%1 is at most %2."), source, digitName(options.last()));
    if (options.isSingle()) {
        start = fill(Tr::tr("%1 is %2."), source, digitName(options.first()));
    }
    const int steps = std::abs(indexOf(cell) - indexOf(*bound.from));
    return prose(
        {start, fill(isLow ? /*: Cell %1, digit %2. */ Tr::tr(
                                 "%1 is %n step(s) further up the thermometer, so it is at least %2.", nullptr, steps)
                           : /*: Cell %1, digit %2. */ Tr::tr(
                                 "%1 is %n step(s) further down the thermometer, so it is at most %2.", nullptr, steps),
                     name, limit)});
}

QString addedSentence(const Position& position, const ArrowEvidence& evidence)
{
    const QString cells = cellList(position.geometry(), evidence.added);
    const QString sum = additionOf(evidence.extremes);
    if (!evidence.added.intersects(position.openCells())) {
        return fill(/*: Cells %1, a sum %2. */ Tr::tr("In %1 the arrow already has %2."), cells, sum);
    }
    return fill(
        evidence.areLeast
            ? /*: Cells %1, a sum such as 1 + 2 = 3 as %2. */ Tr::tr("The least that the arrow can have in %1 is %2.")
            : /*: Cells %1, a sum such as 8 + 9 = 17 as %2. */ Tr::tr("The most that the arrow can have in %1 is %2."),
        cells, sum);
}

QStringList rangeArgument(const Position& position, const Step& step, const Arrow& arrow, const ArrowEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const int added = std::accumulate(evidence.extremes.begin(), evidence.extremes.end(), 0);
    const bool least = evidence.areLeast;
    const QString circle = cellList(geometry, cellSetOf(arrow.circle));
    if (evidence.added == cellSetOf(arrow.shaft)) {
        return {addedSentence(position, evidence),
                fill(least ? /*: Cells %1, number %2. */ Tr::tr("So its circle in %1 is at least %2.")
                           : /*: Cells %1, number %2. */ Tr::tr("So its circle in %1 is at most %2."),
                     circle, added)};
    }
    const int number = numberIn(
        arrow, [&](Cell cell) { return least ? position.optionsOf(cell).last() : position.optionsOf(cell).first(); });
    QString start = fill(least ? /*: Cells %1, number %2. */ Tr::tr("The circle in %1 is at most %2.")
                               : /*: Cells %1, number %2. */ Tr::tr("The circle in %1 is at least %2."),
                         circle, number);
    if (!cellSetOf(arrow.circle).intersects(position.openCells())) {
        start = fill(/*: Cells %1, number %2. */ Tr::tr("The circle in %1 is %2."), circle, number);
    }
    const QString rest = evidence.added.empty() ? asText(number) : fill("%1 − %2 = %3", number, added, number - added);
    return {prose({start, evidence.added.empty() ? QString() : addedSentence(position, evidence)}),
            fill(least ? /*: Cell %1, a difference such as 9 − 3 = 6 as %2. */ Tr::tr("So %1 is at most %2.")
                       : /*: Cell %1, a difference such as 9 − 3 = 6 as %2. */ Tr::tr("So %1 is at least %2."),
                 cellName(geometry, step.eliminations.front().cell), rest)};
}

QStringList arrowArgument(const Position& position, const Step& step, int rule, const ArrowEvidence& evidence)
{
    const auto& arrow = std::get<Arrow>(position.puzzle().ruleset().rules[rule]);
    if (step.technique == Technique::ArrowRange) {
        return rangeArgument(position, step, arrow, evidence);
    }
    const QString task = fill(/*: Cells %1, cells %2. */ Tr::tr("The digits in %1 add up to the circle in %2."),
                              cellList(position.geometry(), cellSetOf(arrow.shaft)),
                              cellList(position.geometry(), cellSetOf(arrow.circle)));
    if (step.placements.empty()) {
        const QString ways = waysSentence(position, rule);
        const auto [cell, digit] = step.eliminations.front();
        return {
            task,
            !ways.isEmpty()
                ? ways
                : prose({fill(/*: Digit %1, cell %2. */ Tr::tr(
                                  "With the %1 in %2, the candidates of the other cells cannot make that come out."),
                              digitName(digit), cellName(position.geometry(), cell)),
                         step.eliminations.size() > 1 ? Tr::tr("The same goes for the other marked candidates.")
                                                      : QString()})};
    }
    const auto [cell, digit] = step.placements.front();
    Grid full = position.digits();
    full.set(cell, digit);
    return {task, fill(/*: Digit %1, cell %2, a sum such as 2 + 5 = 7 as %3. */ Tr::tr(
                           "Only the %1 in %2 makes that come out: %3."),
                       digitName(digit), cellName(position.geometry(), cell), wayOf(arrow, full))};
}

void showLine(Story& story, const Position& position, CellSet cells)
{
    story.drawing.area = cells;
    story.drawing.reasonCells = cells & position.openCells();
}

} // namespace

Story storyOf(const Position& position, const Step& /*step*/, const ThermometerEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const std::vector<Cell>& cells = std::get<Thermometer>(position.puzzle().ruleset().rules[evidence.rule]).cells;
    Story story;
    lookAround(story, geometry, evidence.cell, /*: House %1. */ Tr::tr("Look at the thermometers in %1."));
    story.drawing.area = cellSetOf(cells);
    story.drawing.reasonCells = {evidence.cell};
    for (const bool isLow : {true, false}) {
        const ThermometerEvidence::Bound& bound = isLow ? evidence.low : evidence.high;
        if (bound.digit != 0) {
            story.argument << boundSentence(position, cells, evidence.cell, bound, isLow);
        }
        if (bound.from) {
            const DigitSet options = position.optionsOf(*bound.from);
            story.rest(position, {*bound.from}, {isLow ? options.first() : options.last()});
        }
    }
    story.drawing.blockers = story.drawing.reasonCells - position.openCells();
    story.showCells(position, story.drawing.reasonCells);
    story.pattern =
        fill(/*: Cell %1. */ Tr::tr("How small and how large can %1 be, so that its thermometer keeps rising?"),
             cellName(geometry, evidence.cell));
    return story;
}

Story storyOf(const Position& position, const Step& step, const ArrowEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Sum& sum = position.puzzle().constraints().sums[evidence.sum];
    const CellSet targets = cellsOf(step.eliminations) | cellsOf(step.placements);
    Story story;
    lookAround(story, geometry, targets.first(), /*: House %1. */ Tr::tr("Look at the arrows in %1."));
    showLine(story, position, sum.cells);
    if (step.placements.empty()) {
        story.showCells(position, sum.cells);
    }
    story.pattern = fill(/*: Cells %1, an arrow %2. */ Tr::tr("What can go in %1, so that %2 adds up?"),
                         cellList(geometry, targets), nameOf(geometry, position.puzzle().ruleset().rules[sum.rule]));
    story.argument = arrowArgument(position, step, sum.rule, evidence);
    return story;
}

Story storyOf(const Position& position, const Step& step, const MustHoldEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const Rule& rule = position.puzzle().ruleset().rules[evidence.rule];
    const CellSet cells = cellsOfRule(rule);
    const CellSet places = position.places(evidence.digit) & cells;
    const QString digit = digitName(evidence.digit);
    const QString ways = waysSentence(position, evidence.rule);
    Story story;
    lookAround(story, geometry, places.first(),
               std::holds_alternative<EdgeMark>(rule) ? /*: House %1. */ Tr::tr("Look at the marks in and around %1.")
                                                      : /*: House %1. */ Tr::tr("Look at the grey lines in %1."));
    showLine(story, position, cells);
    story.rest(position, places, {evidence.digit});
    story.showCells(position, cells);
    story.showDigit(position, evidence.digit);
    story.pattern = fill(/*: A mark or a line. */ Tr::tr("Which digit can %1 not do without?"), nameOf(geometry, rule));
    story.argument << (!ways.isEmpty()
                           ? prose({ways, fill(/*: Digit %1. */ Tr::tr("Each of those has the %1."), digit)})
                           : fill(/*: Digit %1, a mark or a line %2. */ Tr::tr(
                                      "Without the %1, the candidates that are left cannot satisfy %2."),
                                  digit, nameOf(geometry, rule)))
                   << eitherPlaceSentences(geometry, evidence.digit, places, step);
    return story;
}

} // namespace nonet
