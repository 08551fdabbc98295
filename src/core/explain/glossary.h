#pragma once

#include <QString>

#include <vector>

namespace nonet {

/// A word that the coach uses.
struct Term {
    QString name;
    QString meaning;
    QString forms; ///< All that it may look like in a sentence, parted by bars.
};

std::vector<Term> glossary();

struct TermInText {
    qsizetype start = 0;
    qsizetype length = 0;
    int term = 0;
};

/// The first mention of each term, in the order of the text.
std::vector<TermInText> termsIn(const QString& text);

} // namespace nonet
