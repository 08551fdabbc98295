#pragma once

#include "core/logic/position.h"
#include "core/logic/step.h"

#include <QString>

#include <map>
#include <variant>

namespace nonet {

// A script is written about the parts of a pattern, and not about one board. This is how it names them.

using Part = std::variant<CellSet, DigitSet, HouseSet, int>;
using Roles = std::map<QString, Part>;

/// Thrown where a script asks for what this position does not have.
struct Misfit {
    QString cause;
};

/// The parts of a step, by the names that scripts use.
Roles rolesOf(const Position& position, const Step& step);

/// Reads expressions such as `digit.places & base - cells`: from left to right, with spaces around the operators.
class RoleReader {
public:
    RoleReader(const Position& position, const Roles& roles) : position_(position), roles_(roles) {}

    Part part(const QString& expression) const;
    /// Houses count as their cells.
    CellSet cells(const QString& expression) const { return asCells(part(expression)); }
    DigitSet digits(const QString& expression) const;
    int number(const QString& expression) const;
    /// `CELLS : DIGITS`, as far as they are candidates.
    std::vector<Candidate> candidates(const QString& expression) const;
    /// `A = B`, or `A < B` for numbers and the sizes of sets.
    bool holds(const QString& claim) const;
    /// Puts a name in for each `{EXPRESSION}`. After a bar may stand `or`, `sum` or a grammatical form.
    QString filledIn(const QString& text) const;

private:
    Part term(const QString& text) const;
    Part named(const QString& name) const;
    Part applied(const QString& function, const Part& part) const;
    Part ofCells(const QString& function, CellSet cells) const;
    Part combined(const Part& left, QChar operation, const Part& right) const;
    CellSet asCells(const Part& part) const;
    QString nameOf(const Part& part, const QString& form) const;

    const Position& position_;
    const Roles& roles_;
};

} // namespace nonet
