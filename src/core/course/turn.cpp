#include "core/course/turn.h"

#include "core/explain/sightings.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {

Objection whyNoCandidate(const Position& position, Candidate candidate)
{
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = candidate;
    const CellSet blockers = position.digits().cellsWith(digit, position.peers(cell));
    if (blockers.empty()) {
        return {fill(/*: Digit %1, cell %2. */ Tr::tr("The %1 has already been ruled out for %2."), digitName(digit),
                     cellName(geometry, cell)),
                {cell}};
    }
    const Cell blocker = blockers.first();
    const HouseSet shared = geometry.housesHolding({cell, blocker});
    if (shared.empty()) {
        return {
            prose({fill(/*: Digit %1, cell %2, cells %3. */ Tr::tr("The %1 cannot go in %2: it already stands in %3."),
                        digitName(digit), cellName(geometry, cell), cellName(geometry, blocker)),
                   sightingsOf(position.puzzle(), cell, {blocker})}),
            {cell, blocker}};
    }
    return {fill(/*: House %1, digit %2. */ Tr::tr(
                     "Not there: %1 has its %2 already, and no digit may appear twice in it."),
                 houseName(geometry, shared.first()), digitName(digit)),
            {cell, blocker}};
}

Objection objectionTo(const Turn& turn, Cell clicked)
{
    const auto found = turn.task.objections.find(clicked);
    return found != turn.task.objections.end() ? Objection{found->second, {clicked}} : Objection();
}

Objection objectionTo(const Turn& turn, Candidate typed)
{
    const Task& task = turn.task;
    const Geometry& geometry = turn.position.geometry();
    if (task.type == Task::Type::Name) {
        if (task.cells.isSingle() && !turn.position.has({task.cells.first(), typed.digit})) {
            return whyNoCandidate(turn.position, {task.cells.first(), typed.digit});
        }
        return {task.digits.contains(typed.digit) ? QString() : task.otherwise};
    }
    if (std::ranges::count(task.candidates, typed) > 0) {
        return {};
    }
    if (task.objections.contains(typed.cell)) {
        return objectionTo(turn, typed.cell);
    }
    if (!task.cells.contains(typed.cell)) {
        return {Tr::tr("This step is about the cell that flashes. Click it first."), task.cells};
    }
    if (task.type == Task::Type::Remove) {
        return {turn.position.has(typed)
                    ? fill(/*: Digit %1, digits %2. */ Tr::tr("Leave the %1 for now: this step removes %2."),
                           digitName(typed.digit), digitList(digitsOf(task.candidates)))
                    : fill(/*: Digit %1, cell %2. */ Tr::tr("There is no %1 among the notes of %2."),
                           digitName(typed.digit), cellName(geometry, typed.cell)),
                {typed.cell}};
    }
    if (task.type == Task::Type::Write && turn.position.has(typed)) {
        return {fill(/*: Digit %1. */ Tr::tr("That digit fits there too, but this step is about the %1."),
                     digitName(task.candidates.front().digit)),
                {typed.cell}};
    }
    return turn.position.has(typed) ? Objection{task.otherwise, {typed.cell}} : whyNoCandidate(turn.position, typed);
}

} // namespace nonet
