#include "core/explain/sightings.h"

#include "core/text/phrases.h"

#include <map>

namespace nonet {
namespace {

using Seen = std::map<Cell, CellSet>;

/// With the two cells as %1 and %2.
QString patternOf(const Puzzle& puzzle, Reason reason)
{
    if (reason.type == Reason::Type::House) {
        return isDiagonal(puzzle.geometry().shapeOf(reason.house()))
                   ? /*: Cell %1, cells %2. */ Tr::tr("%1 sees %2 on the diagonal.")
                   : /*: Cell %1, cells %2. */ Tr::tr("%1 sees %2: they are in one shaded region.");
    }
    if (const auto* chess = std::get_if<AntiChess>(puzzle.ruleOf(reason))) {
        return chess->piece == AntiChess::Piece::Knight
                   ? /*: Cell %1, cells %2. */ Tr::tr("%1 sees %2: they are a knight's move apart.")
                   : /*: Cell %1, cells %2. */ Tr::tr("%1 sees %2: they touch at a corner.");
    }
    return /*: Cell %1, cells %2. */ Tr::tr("%1 sees %2: they are in one cage.");
}

QString sentencesOf(const Puzzle& puzzle, const Seen& seen)
{
    QStringList sentences;
    for (const auto& [from, others] : seen) {
        sentences << sightingsOf(puzzle, from, others);
    }
    return prose(sentences);
}

void addLinks(Seen& seen, const std::vector<Highlights::Link>& links, bool weakOnly)
{
    for (const Highlights::Link& link : links) {
        if (link.from.digit == link.to.digit && !(weakOnly && link.strong) &&
            !seen[link.to.cell].contains(link.from.cell)) {
            seen[link.from.cell].insert(link.to.cell);
        }
    }
}

/// The candidates of the pattern that a target with the same digit may have to see.
std::vector<Highlights::Mark> endsOf(const Story& story, const Step& step)
{
    const auto* chain = std::get_if<ChainEvidence>(&step.evidence);
    std::vector<Highlights::Mark> ends;
    if (chain != nullptr && !chain->loop) {
        for (const ChainNode& node : {chain->nodes.front(), chain->nodes.back()}) {
            for (const Cell cell : node.cells) {
                ends.push_back({{cell, node.digit}});
            }
        }
        return ends;
    }
    ends = story.drawing.marks;
    for (const Beat& beat : story.beats) {
        ends.insert(ends.end(), beat.marks.begin(), beat.marks.end());
    }
    return ends;
}

/// The others name the house that they work in, or do not rest on their targets seeing anything.
bool restsOnSight(const Step& step)
{
    const Evidence& evidence = step.evidence;
    const auto* fish = std::get_if<FishEvidence>(&evidence);
    const bool isOneOfTheOthers =
        std::holds_alternative<IntersectionEvidence>(evidence) || std::holds_alternative<SubsetEvidence>(evidence) ||
        std::holds_alternative<SueDeCoqEvidence>(evidence) || std::holds_alternative<NetEvidence>(evidence) ||
        (fish != nullptr && fish->fins.empty()) ||
        (needsOf(step.technique) == Needs::Cages && step.technique != Technique::CageLockedDigit) ||
        (isAboutMarks(step.technique) && step.technique != Technique::MarkLockedDigit);
    return !isOneOfTheOthers;
}

} // namespace

QString sightingsOf(const Puzzle& puzzle, Cell from, CellSet others)
{
    const Geometry& geometry = puzzle.geometry();
    const CellSet asUsual = geometry.cellsOf(geometry.housesOf(from) - geometry.houses(HouseKind::Extra));
    std::map<QString, CellSet> byPattern;
    for (const Cell other : (others & puzzle.peers(from)) - asUsual) {
        byPattern[patternOf(puzzle, puzzle.whySeen({from}, {other}))].insert(other);
    }
    QStringList sentences;
    for (const auto& [pattern, cells] : byPattern) {
        sentences << fill(pattern, cellName(geometry, from), cellList(geometry, cells));
    }
    return prose(sentences);
}

void addSightings(Story& story, const Position& position, const Step& step)
{
    const Puzzle& puzzle = position.puzzle();
    for (Beat& beat : story.beats) {
        Seen seen;
        addLinks(seen, beat.links, true);
        beat.text = prose({beat.text, sentencesOf(puzzle, seen)});
    }
    Seen seen;
    if (restsOnSight(step)) {
        addLinks(seen, story.drawing.links, false);
        for (const Highlights::Mark& end : endsOf(story, step)) {
            for (const Cell target : cellsOf(step.eliminations)) {
                if (std::ranges::count(step.eliminations, Candidate{target, end.candidate.digit}) > 0) {
                    seen[target].insert(end.candidate.cell);
                }
            }
        }
    }
    for (const Highlights::Ray& ray : story.rays) {
        seen[ray.from].insert(ray.to);
    }
    if (step.technique == Technique::NakedSingle) {
        seen[step.placements.front().cell] |= story.drawing.blockers;
    }
    if (const QString said = sentencesOf(puzzle, seen); story.beats.empty()) {
        story.argument << said;
    } else {
        story.beats.back().text = prose({story.beats.back().text, said});
    }
}

} // namespace nonet
