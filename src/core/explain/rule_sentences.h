#pragma once

#include "core/logic/step.h"
#include "core/model/clashes.h"

#include <QStringList>

namespace nonet {

// All that is said about a rule as such. A house is named as a house, whichever rule brings it.

/// What the rules ask, in a short sentence for each type.
QString statementOf(const Ruleset& ruleset);
/// For a screen reader: the rules that a cell takes part in, beyond its row, column and region.
QStringList rulesAt(const Puzzle& puzzle, Cell cell);
/// Names the rule that is broken, and where.
QString describe(const Puzzle& puzzle, const Grid& digits, const Clash& clash);

// For arguments that rest on a constraint of this rule which is no house.

/// A strong link: the digit is in the one place or in the other.
QString strongLinkSentence(const Rule& rule, Digit digit, const QString& from, const QString& to, bool opening);
/// Before a link that is reached because the rule forbids two different digits together.
QString weakLinkSentence(const Rule& rule);
/// In a net. Each loss is like "3 and 4 in R1C2".
QString lossSentence(const Rule& rule, const QStringList& losses);

} // namespace nonet
