#pragma once

#include "core/logic/kind.h"
#include "core/logic/step.h"
#include "core/model/clashes.h"
#include "core/text/noun.h"

#include <QStringList>

namespace nonet {

// All that is said about a rule as such. A house is named as a house, whichever rule brings it.

/// What the rules ask, in a short sentence for each type.
QString statementOf(const Ruleset& ruleset);
/// The same for the puzzles of these variants at large.
QString statementOf(Variants variants, int size);

/// "the black dot between R1C1 and R1C2". For a rule without marks of its own, `cells` say where it applies.
Noun nameOf(const Geometry& geometry, const Rule& rule, CellSet cells = {});

/// What a mark, or the lack of one, says about the two cells of a pair, in a sentence.
QString meaningOf(const Puzzle& puzzle, const Pair& pair);

/// For a screen reader: the rules that a cell takes part in, beyond its row, column and region.
QStringList rulesAt(const Puzzle& puzzle, Cell cell);
/// Names the rule that is broken, and where.
QString describe(const Puzzle& puzzle, const Grid& digits, const Clash& clash);

} // namespace nonet
