#include "core/explain/answers.h"

#include "core/explain/ground_sentences.h"
#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/explain/sightings.h"
#include "core/explore/short_path.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

#include <algorithm>

namespace nonet {

Explanation explainAbsence(const NoteReading& reading, Candidate candidate)
{
    const Position& position = reading.position;
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = candidate;
    Explanation answer{.title = fill(/*: Digit %1, cell %2. */ Tr::tr("Why not %1 in %2?"), digitName(digit),
                                     cellName(geometry, cell))};
    const CellSet blockers = position.digits().cellsWith(digit, position.peers(cell));
    if (position.digits()[cell] != 0) {
        answer.paragraphs << fill(/*: Cell %1, digit %2. */ Tr::tr("%1 already holds the %2."),
                                  cellName(geometry, cell), digitName(position.digits()[cell]));
    } else if (blockers.any()) {
        answer.paragraphs << prose(
            {fill(/*: Cell %1, digit %2, cell %3. */ Tr::tr("%1 sees the %2 in %3."), cellName(geometry, cell),
                  digitName(digit), cellName(geometry, blockers.first())),
             sightingsOf(position.puzzle(), cell, {blockers.first()})});
        answer.highlights.blockers = {blockers.first()};
    } else {
        answer.paragraphs = groundSentences(geometry, {candidate}, reading.grounds);
    }
    return answer;
}

QString upshotFor(const Hint& last, Candidate asked)
{
    const auto displaces = [&](Candidate placed) { return last.position.excludes(placed, asked); };
    if (std::ranges::none_of(last.step()->placements, displaces)) {
        return {};
    }
    //: Digit %1, cell %2.
    return fill(Tr::tr("That leaves no room for the %1 in %2."), digitName(asked.digit),
                cellName(last.position.geometry(), asked.cell));
}

QString describe(const Position& position, const DeadEnd& deadEnd)
{
    const Geometry& geometry = position.geometry();
    switch (deadEnd.type) {
    case DeadEnd::Type::BrokenRule:
        return describe(position.puzzle(), position.digits(), deadEnd.clash.value());
    case DeadEnd::Type::EmptyCell:
        return fill(/*: Cell %1. */ Tr::tr("No digit is left for %1."), cellList(geometry, deadEnd.cells));
    case DeadEnd::Type::EmptyHouse:
        return fill(/*: Digit %1, house %2. */ Tr::tr("The %1 has no place left in %2."), digitName(deadEnd.digit),
                    houseName(geometry, deadEnd.house));
    case DeadEnd::Type::UnmadeSum:
        break;
    }
    return fill(/*: Cell %1. */ Tr::tr("The cage at %1 can no longer make its sum."),
                cellName(geometry, deadEnd.cells.first()));
}

QString nameOf(const Position& position, const Opening& opening)
{
    const QString name = techniqueName(opening.step.technique, position.geometry());
    if (levelOf(opening.step.technique) < Level::Extreme) {
        return name;
    }
    return seriesOf({name, Tr::tr("%n cell(s)", nullptr, patternCells(position, opening.step).size())});
}

QString gainOf(const Opening& opening)
{
    if (opening.solves) {
        return /*: What a move gains. */ Tr::tr("then only singles");
    }
    return opening.digitsPlaced > 0
               ? Tr::tr("places %n digit(s)", nullptr, opening.digitsPlaced)
               : Tr::tr("removes %n candidate(s)", nullptr, static_cast<int>(opening.step.eliminations.size()));
}

QString summaryOf(const Geometry& geometry, const std::vector<Step>& path)
{
    constexpr int kMostKeyMovesToName = 2;
    const std::vector<bool> isKey = keyMovesOf(path);
    QStringList names;
    Technique hardest = Technique::FullHouse;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (isKey[index]) {
            names << techniqueName(path[index].technique, geometry);
            hardest = std::max(hardest, path[index].technique, ByRank());
        }
    }
    const auto keys = static_cast<int>(names.size());
    const auto steps = static_cast<int>(path.size());
    if (keys == 0) {
        return std::ranges::all_of(path, isSingle, &Step::technique)
                   ? Tr::tr("%n step(s), all of them singles.", nullptr, steps)
                   : Tr::tr("%n step(s), none of them hard.", nullptr, steps);
    }
    const QStringList all = names;
    names.removeDuplicates();
    for (QString& name : names) {
        name = all.count(name) > 1 && names.size() > 1 ? fill("%1 (%2×)", name, all.count(name)) : name;
    }
    return names.size() <= kMostKeyMovesToName
               ? fill(/*: Techniques. */ Tr::tr("%n key move(s): %1.", nullptr, keys), seriesOf(names))
               : fill(/*: The hardest technique. */ Tr::tr("%n key move(s), up to %1.", nullptr, keys),
                      techniqueName(hardest, geometry));
}

} // namespace nonet
