#include "core/course/script.h"

#include "core/course/tasks.h"
#include "core/explain/explain.h"
#include "core/formats/cell_text.h"
#include "core/storage/examples.h"
#include "engine/engine.h"

namespace nonet {
namespace {

QStringList stringsOf(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

Highlights drawingOf(const QJsonValue& show, const Position& position, const RoleReader& reader)
{
    const auto cellsAt = [&](const char* key) {
        return show[key].isString() ? reader.cells(show[key].toString()) : CellSet();
    };
    Highlights drawing{.area = cellsAt("area"),
                       .reasonCells = cellsAt("dotted"),
                       .targetCells = cellsAt("frame"),
                       .blockers = cellsAt("ring"),
                       .cages = cellsAt("cages"),
                       .keepsCandidates = true};
    for (const auto& [key, role] :
         {std::pair("discs", Highlights::Role::Reason), std::pair("squares", Highlights::Role::Opposite)}) {
        for (const QString& expression : stringsOf(show[key])) {
            drawing.mark(reader.candidates(expression), role);
        }
    }
    for (const QString& expression : stringsOf(show["links"])) {
        if (const std::vector<Candidate> ends = reader.candidates(expression); ends.size() == 2) {
            drawing.links.push_back({ends[0], ends[1]});
        }
    }
    for (const Cell cell : cellsAt("crossed") & position.openCells()) {
        if (const CellSet blockers = drawing.blockers & position.peers(cell); blockers.any()) {
            drawing.rays.push_back({blockers.first(), cell});
        }
    }
    return drawing;
}

/// Takes a script through one position, line by line, as a player who gets everything right would.
class Director {
public:
    Director(const Lesson& lesson, const Position& position, const Grid& solution, const std::optional<Step>& step)
        : lesson_(lesson), sure_(position), script_{{}, {position}, solution, step},
          roles_(step ? rolesOf(position, *step) : Roles()), showsAll_(lesson.showsNotes())
    {}

    Script run()
    {
        for (const QJsonValue line : lesson_.script()) {
            prepare(line.toObject());
            Turn turn = board();
            const RoleReader reader(turn.position, roles_);
            turn.task = taskOf(line.toObject(), turn.position, roles_, script_.solution, turn.supposes);
            turn.drawing = drawingOf(line["show"], turn.position, reader);
            turn.paragraphs = reader.filledIn(localised(line["say"])).split('\n');
            turn.reply = reader.filledIn(localised(line["then"]));
            if (turn.task.type == Task::Type::Enter || turn.task.type == Task::Type::Write) {
                turn.drawing.targetCells |= turn.task.cells;
            }
            carryOut(turn.task);
            script_.turns.push_back(std::move(turn));
        }
        supposed_.reset();
        script_.end = board();
        if (script_.step && script_.turns.back().task.type == Task::Type::Remove) {
            script_.end.drawing = explain(script_.turns.front().position, *script_.step, Dose::Cells).highlights;
            script_.end.drawing.mark(script_.turns.back().task.candidates, Highlights::Role::Eliminated);
        }
        return std::move(script_);
    }

private:
    Position& position() { return supposed_ ? *supposed_ : sure_; }

    Turn board()
    {
        Turn turn{position(), position().marks(), sure_.openCells() - position().openCells(), supposed_.has_value()};
        for (const Cell cell : showsAll_ ? CellSet() : position().openCells()) {
            turn.notes[cell] &= written_[cell];
        }
        return turn;
    }

    void prepare(const QJsonObject& line)
    {
        if (line["afresh"].toBool()) {
            supposed_.reset();
        }
        for (const QString& definition : stringsOf(line["let"])) {
            roles_[definition.section('=', 0, 0).trimmed()] =
                RoleReader(position(), roles_).part(definition.section('=', 1));
        }
        for (const bool isTrue : {false, true}) {
            if (const QJsonValue what = line[isTrue ? "suppose" : "deny"]; what.isString()) {
                const std::vector<Candidate> candidates = RoleReader(position(), roles_).candidates(what.toString());
                if (candidates.empty() || (isTrue && candidates.size() > 1)) {
                    throw Misfit{what.toString()};
                }
                supposed_ = position();
                for (const Candidate candidate : candidates) {
                    isTrue ? supposed_->place(candidate) : supposed_->eliminate(candidate);
                }
            }
        }
        for (const QString& claim : stringsOf(line["claims"])) {
            if (!RoleReader(position(), roles_).holds(claim)) {
                throw Misfit{claim};
            }
        }
    }

    void carryOut(const Task& task)
    {
        showsAll_ = showsAll_ || (task.type == Task::Type::Press && task.control == Task::Control::Fill);
        for (const Candidate candidate : task.candidates) {
            if (task.type == Task::Type::Enter) {
                position().place(candidate);
            } else if (task.type == Task::Type::Write) {
                written_[candidate.cell].insert(candidate.digit);
            } else if (script_.step && script_.step->eliminates(candidate)) {
                position().eliminate(candidate);
            } else {
                throw Misfit{"not removed by the step"};
            }
        }
    }

    const Lesson& lesson_;
    Position sure_;
    std::optional<Position> supposed_;
    Script script_;
    Roles roles_;
    Marks written_{};
    bool showsAll_;
};

} // namespace

std::optional<Script> scriptOf(const Lesson& lesson, const Cancel& cancel, QStringList* misfits)
{
    const auto attempt = [&](const Position& position, const Grid& solution,
                             const std::optional<Step>& step) -> std::optional<Script> {
        try {
            return Director(lesson, position, solution, step).run();
        } catch (const Misfit& misfit) {
            if (misfits != nullptr) {
                *misfits << misfit.cause;
            }
            return std::nullopt;
        }
    };
    if (!lesson.technique()) {
        const Layout layout = layoutWithCells(lesson.board().size());
        const Puzzle puzzle = Puzzle::withoutRules(layout).withGivens(gridFrom(lesson.board(), layout));
        return attempt({puzzle, Uniqueness::Assumed}, engine::solve(puzzle).solutions.at(0), std::nullopt);
    }
    const std::vector<Puzzle> bank = bankOf(*lesson.technique());
    for (int index = 0; index < std::ssize(bank) && !cancel.requested(); ++index) {
        const std::optional<Drill> drill = drillIn(bank[index], *lesson.technique(), std::nullopt, cancel);
        for (const Step& step : drill ? drill->instances : std::vector<Step>()) {
            if (std::optional<Script> script = attempt(drill->position, drill->solution, step)) {
                script->puzzle = index;
                return script;
            }
        }
    }
    return std::nullopt;
}

} // namespace nonet
