#include "core/explain/effects.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/story.h"

#include <algorithm>

namespace nonet {
namespace {

using Role = Highlights::Role;

Candidate anchorOf(const ChainNode& node)
{
    return {node.cells.first(), node.digit};
}

/// One strong link, reached from the true node before it if there is one.
QString linkSentence(const Position& position, const ChainNode& off, const ChainNode& on, Reason reason, bool opening)
{
    const Geometry& geometry = position.geometry();
    const QString from = cellChoice(geometry, off.cells);
    const QString to = cellChoice(geometry, on.cells);
    if (reason.type == Reason::Type::OneDigit) {
        //: Cell %1, digits %2 and %3.
        return fill(opening ? Tr::tr("If %1 is not %2, it is %3.")
                            : /*: Cell %1, digits %2 and %3. */ Tr::tr("Then %1 is not %2, so it is %3."),
                    from, digitName(off.digit), digitName(on.digit));
    }
    if (reason.type == Reason::Type::House) {
        //: Digit %1, cells with “or” %2, house %3, cells with “or” %4.
        return fill(opening ? Tr::tr("If the %1 is not in %2, then in %3 it must be in %4.")
                            : /*: Digit %1, cells with “or” %2, house %3, cells with “or” %4. */ Tr::tr(
                                  "Then the %1 is not in %2, so in %3 it must be in %4."),
                    digitName(on.digit), from, houseName(geometry, reason.house()), to);
    }
    // Of the rules, only a cage makes a strong link.
    return fill(opening ? /*: Digit %1, cells with “or” %2, cells with “or” %3. */ Tr::tr(
                              "If the %1 is not in %2, its cage needs it in %3.")
                        : /*: Digit %1, cells with “or” %2, cells with “or” %3. */ Tr::tr(
                              "Then the %1 is not in %2, so its cage needs it in %3."),
                digitName(on.digit), from, to);
}

/// Before a link that is reached because a rule forbids two different digits together.
QString reminderOf(const Puzzle& puzzle, Reason reason)
{
    const Rule& rule = *puzzle.ruleOf(reason);
    return std::holds_alternative<Cage>(rule) ? Tr::tr("Mind the sum of its cage.")
                                              : fill(/*: A mark or a line, with where it is. */ Tr::tr("Mind %1."),
                                                     nameOf(puzzle.geometry(), rule, puzzle.cellsOf(reason)));
}

Beat closingBeat(const Geometry& geometry, const Step& step, const ChainEvidence& chain)
{
    const ChainNode& first = chain.nodes.front();
    const ChainNode& last = chain.nodes.back();
    Beat beat;
    if (!step.placements.empty()) {
        //: Digit %1, cells %2.
        beat.text = fill(Tr::tr("So even doubting the %1 in %2 leads back to it."), digitName(first.digit),
                         cellList(geometry, first.cells));
    } else if (chain.loop) {
        beat.text = Tr::tr("The chain closes into a loop, so every dashed link has exactly one true end. Each struck "
                           "candidate clashes with both ends of one.");
        beat.links.push_back({anchorOf(last), anchorOf(first), false, true});
    } else if (first.digit == last.digit) {
        beat.text = eitherPlaceSentences(geometry, first.digit, first.cells | last.cells, step);
    } else {
        QStringList losses;
        for (const auto& [digits, cells] : productsOf(step.eliminations)) {
            losses << fill(Tr::tr("%1 in %2"), digitList(digits), cellList(geometry, cells));
        }
        beat.text = fill(
            /*: Digit %1, cells with “or” %2, digit %3, cells with “or” %4, a list of “digits in cell” %5. */ Tr::tr(
                "So the %1 is in %2, or the %3 is in %4. Either rules out %5."),
            digitName(first.digit), cellChoice(geometry, first.cells), digitName(last.digit),
            cellChoice(geometry, last.cells), listOf(losses));
    }
    return beat;
}

} // namespace

Beat beatOfLink(const Position& position, const ChainEvidence& chain, std::size_t index)
{
    const ChainNode& off = chain.nodes[index];
    const ChainNode& on = chain.nodes[index + 1];
    const Reason reason = chain.reasons[index];
    Beat beat{linkSentence(position, off, on, reason, index == 0)};
    if (index > 0) {
        const ChainNode& before = chain.nodes[index - 1];
        beat.links.push_back({anchorOf(before), anchorOf(off), false, true});
        if (const Reason weak = chain.reasons[index - 1];
            weak.type == Reason::Type::Sum || weak.type == Reason::Type::Pair) {
            beat.text = prose({reminderOf(position.puzzle(), weak), beat.text});
        }
    }
    beat.links.push_back({anchorOf(off), anchorOf(on), true, true});
    for (const Cell cell : off.cells) {
        beat.marks.push_back({{cell, off.digit}, Role::Opposite});
    }
    for (const Cell cell : on.cells) {
        beat.marks.push_back({{cell, on.digit}, Role::Reason});
    }
    if (reason.type == Reason::Type::House) {
        beat.area = position.puzzle().cellsOf(reason);
    }
    return beat;
}

Story storyOf(const Position& position, const Step& step, const ChainEvidence& evidence)
{
    if (step.technique == Technique::Skyscraper || step.technique == Technique::TwoStringKite ||
        step.technique == Technique::TurbotFish) {
        return turbotStory(position, step, evidence);
    }
    if (step.technique == Technique::EmptyRectangle) {
        return emptyRectangleStory(position, step, evidence);
    }
    const Geometry& geometry = position.geometry();
    const ChainNode& first = evidence.nodes.front();
    const HouseId region = geometry.houseOf(first.cells.first(), HouseKind::Region);
    Story story;
    //: Digit %1, house %2.
    story.look = fill(Tr::tr("Start from the %1 in %2."), digitName(first.digit), houseName(geometry, region));
    story.lookArea = geometry.cellsOf(region);
    for (std::size_t index = 0; index < evidence.nodes.size(); index += 2) {
        story.beats.push_back(beatOfLink(position, evidence, index));
        const ChainNode& off = evidence.nodes[index];
        const ChainNode& on = evidence.nodes[index + 1];
        story.drawing.reasonCells |= off.cells | on.cells;
        if (off.digit == on.digit) {
            story.showDigit(position, on.digit);
        } else {
            story.showCells(position, on.cells);
        }
    }
    story.drawing.keepsCandidates = true;
    story.beats.push_back(closingBeat(geometry, step, evidence));
    //: Digit %1, cells with “or” %2.
    story.pattern = fill(Tr::tr("Suppose the %1 is not in %2, and follow the marked cells. Where does that lead?"),
                         digitName(first.digit), cellChoice(geometry, first.cells));
    return story;
}

Story storyOf(const Position& position, const Step& step, const RemotePairEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const auto [one, other] = std::pair(evidence.digits.first(), evidence.digits.last());
    Story story;
    //: Digits with “or” %1.
    story.look = fill(Tr::tr("Look for cells that can only be %1."), digitChoice(evidence.digits));
    QStringList names;
    for (std::size_t index = 0; index < evidence.path.size(); ++index) {
        const Cell cell = evidence.path[index];
        story.rest(position, {cell}, {index % 2 == 0 ? one : other});
        story.rest(position, {cell}, {index % 2 == 0 ? other : one}, Role::Opposite);
        if (index > 0) {
            story.link(index % 2 == 0 ? one : other, {evidence.path[index - 1], cell});
        }
        names << cellName(geometry, cell);
    }
    story.showCells(position, story.drawing.reasonCells);
    story.pattern = patternQuestion(geometry, story.drawing.reasonCells);
    //: Cells %1, digits with “or” %2.
    story.argument << fill(Tr::tr("%1 can each only be %2, and each sees the next, so the two digits take turns."),
                           listOf(names), digitChoice(evidence.digits))
                   << prose({fill(/*: Cell %1, cell %2, digit %3, digit %4. */ Tr::tr(
                                      "One of the ends %1 and %2 is therefore %3, and the other %4."),
                                  names.first(), names.last(), digitName(one), digitName(other)),
                             seenFromTargets(geometry, {evidence.path.front(), evidence.path.back()}, step)});
    return story;
}

} // namespace nonet
