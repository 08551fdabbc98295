#include "core/course/tasks.h"

#include "core/course/course.h"
#include "core/text/keys.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"

namespace nonet {
namespace {

constexpr int kMostAnswers = 4;
constexpr int kMostRemovalsByHand = 2;
constexpr auto kControlKeys = std::to_array<Keyed<Task::Control>>({{Task::Control::Pen, "pen"},
                                                                   {Task::Control::Corner, "corner"},
                                                                   {Task::Control::Fill, "fill"},
                                                                   {Task::Control::PairFilter, "pairs"}});

void require(bool condition, const char* cause)
{
    if (!condition) {
        throw Misfit{cause};
    }
}

/// What is said about an empty cell's candidates.
QString objectionToCandidates(const QJsonObject& wanted, const Position& position, const RoleReader& reader, Cell cell)
{
    const QString name = cellName(position.geometry(), cell);
    const DigitSet own = position.candidates(cell);
    const auto digitsAt = [&](const char* key) { return reader.digits(wanted[key].toString()); };
    if (const DigitSet lacking = wanted.contains("fits") ? digitsAt("fits") - own : DigitSet(); lacking.any()) {
        return whyNoCandidate(position, {cell, lacking.first()}).text;
    }
    if (const DigitSet extra = wanted.contains("within") ? own - digitsAt("within") : DigitSet(); extra.any()) {
        return fill(extra == own ? /*: Cell %1, digits with “or” %2. */ Tr::tr("%1 can only be %2.")
                                 : /*: Cell %1, digits with “or” %2. */ Tr::tr("%1 could also be %2."),
                    name, digitChoice(extra));
    }
    if (wanted.contains("count") && own.size() != wanted["count"].toInt()) {
        return fill(/*: Cell %1, digits %2. */ Tr::tr("%1 has %n candidate(s): %2.", nullptr, own.size()), name,
                    digitList(own));
    }
    if (wanted.contains("digits") && !own.intersects(digitsAt("digits"))) {
        return fill(/*: Cell %1, digits with “or” %2. */ Tr::tr("%1 has no %2 to remove."), name,
                    digitChoice(digitsAt("digits")));
    }
    return {};
}

/// The first condition that a cell fails.
QString objectionToCell(const QJsonObject& wanted, const Position& position, const RoleReader& reader,
                        const QString& otherwise, Cell cell)
{
    const Geometry& geometry = position.geometry();
    const QString name = cellName(geometry, cell);
    const auto cellsAt = [&](const char* key) {
        return wanted.contains(key) ? reader.cells(wanted[key].toString()) : CellSet();
    };
    const Digit digit = position.digits()[cell];
    if (wanted.contains("holds") && digit != reader.digits(wanted["holds"].toString()).first()) {
        return fill(/*: Digit %1. */ Tr::tr("That cell does not hold the %1."),
                    digitList(reader.digits(wanted["holds"].toString())));
    }
    if (wanted.contains("in") && !cellsAt("in").contains(cell)) {
        const Part area = reader.part(wanted["in"].toString());
        if (const auto* houses = std::get_if<HouseSet>(&area)) {
            return fill(/*: Houses %1. */ Tr::tr("That cell is not in %1."), houseList(geometry, *houses));
        }
        require(!otherwise.isEmpty(), "else");
        return prose({fill(/*: Numbers %1 and %2. */ Tr::tr("That is row %1, column %2."), geometry.rowOf(cell) + 1,
                           geometry.columnOf(cell) + 1),
                      otherwise});
    }
    if (cellsAt("not").contains(cell)) {
        return fill(/*: Cell %1. */ Tr::tr("%1 belongs to the pattern itself. Look at the other cells."), name);
    }
    if (digit != 0 && !wanted.contains("holds") && !wanted["filled"].toBool()) {
        return Tr::tr("That cell has its digit already.");
    }
    if (const CellSet unseen = cellsAt("sees") - position.peers(cell); unseen.any()) {
        return unseen.contains(cell)
                   ? fill(/*: Cell %1. */ Tr::tr("%1 belongs to the pattern itself. Look at the other cells."), name)
                   : fill(/*: Cells %1 and %2. */ Tr::tr("%1 does not see %2: they share no row, column or box."), name,
                          cellName(geometry, unseen.first()));
    }
    return objectionToCandidates(wanted, position, reader, cell);
}

void sift(Task& task, const QJsonObject& wanted, const Position& position, const RoleReader& reader)
{
    for (const Cell cell : position.geometry().allCells()) {
        if (const QString objection = objectionToCell(wanted, position, reader, task.otherwise, cell);
            objection.isEmpty()) {
            task.cells.insert(cell);
        } else {
            task.objections[cell] = objection;
        }
    }
    require(task.cells.any(), "no cell");
}

std::vector<Task::Option> numbersAround(int answer, const QString& objection)
{
    constexpr int kOptions = 4;
    const int lowest = std::max(1, answer - answer % kOptions);
    std::vector<Task::Option> options;
    for (int number = lowest; number < lowest + kOptions; ++number) {
        options.push_back({asText(number), number == answer ? QString() : objection});
    }
    require(answer > 0, "a number");
    return options;
}

std::vector<Task::Option> optionsOf(const QJsonArray& list, const RoleReader& reader)
{
    std::vector<Task::Option> options;
    for (const QJsonValue option : list) {
        options.push_back({reader.filledIn(localised(option["text"])), reader.filledIn(localised(option["wrong"]))});
    }
    return options;
}

} // namespace

Task taskOf(const QJsonObject& line, const Position& position, const Roles& roles, const Grid& solution, bool supposes)
{
    const RoleReader reader(position, roles);
    Task task{.otherwise = reader.filledIn(localised(line["else"]))};
    if (line.contains("click")) {
        sift(task, line["click"].toObject(), position, reader);
        task.needed = line["click"]["any"].toBool() ? 1 : task.cells.size();
    } else if (line.contains("remove")) {
        task.type = Task::Type::Remove;
        sift(task, line["remove"].toObject(), position, reader);
        task.candidates = position.candidatesAmong(task.cells, reader.digits(line["remove"]["digits"].toString()));
        task.needed = std::min(kMostRemovalsByHand, static_cast<int>(task.candidates.size()));
    } else if (line.contains("enter")) {
        task.type = Task::Type::Enter;
        task.cells = reader.cells(line["enter"].toString()) & position.openCells();
        require(task.cells.isSingle(), "one cell");
        const DigitSet left = position.candidates(task.cells.first());
        require(left.isSingle() || (!supposes && !task.otherwise.isEmpty()), "one digit");
        task.candidates = {{task.cells.first(), supposes ? left.first() : solution[task.cells.first()]}};
    } else if (line.contains("write")) {
        task.type = Task::Type::Write;
        task.candidates = reader.candidates(line["write"].toString());
        task.cells = cellsOf(task.candidates);
        task.needed = static_cast<int>(task.candidates.size());
    } else if (line.contains("name")) {
        task.type = Task::Type::Name;
        task.digits = reader.digits(line["name"].toString());
        require(task.digits.any(), "a digit");
    } else if (line.contains("press")) {
        task.type = Task::Type::Press;
        const std::optional<Task::Control> control = valueIn(kControlKeys, line["press"].toString());
        task.control = control.value_or(Task::Control::DigitFilter);
        task.digits = control ? DigitSet() : reader.digits(line["press"].toString());
    } else {
        task.type = Task::Type::Choose;
        task.options = line.contains("number") ? numbersAround(reader.number(line["number"].toString()), task.otherwise)
                                               : optionsOf(line["choose"].toArray(), reader);
    }
    require(task.needed > 0 && task.needed <= kMostAnswers, "answers");
    return task;
}

} // namespace nonet
