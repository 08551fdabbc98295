#pragma once

#include "core/model/puzzle.h"

#include <QStringList>

#include <vector>

namespace nonet {

/// A rule other than regions and cages, as JSON and links both spell it.
struct RuleRecord {
    QString kind;
    std::vector<int> cells; ///< As they were read, so perhaps not on the board.
    std::vector<int> circle;
    QStringList words; ///< A direction, a sum, or the relations that are absent.
};

/// In the order of the rules. All odd cells are one record, and so are all even ones and all that is absent.
std::vector<RuleRecord> recordsOf(const Ruleset& ruleset);

/// Throws FormatError, which names a kind that is not known.
std::vector<Rule> rulesFrom(const std::vector<RuleRecord>& records, const Geometry& board);

} // namespace nonet
