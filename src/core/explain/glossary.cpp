#include "core/explain/glossary.h"

#include "core/text/tr.h"

#include <QRegularExpression>

namespace nonet {

std::vector<Term> glossary()
{
    return {
        {Tr::tr("Box"),
         Tr::tr("One of the areas with a bold outline. Boxes are numbered from the top left, row by row."),
         /*: The forms of a word, parted by bars. */ Tr::tr("box|boxes")},
        {Tr::tr("Line"), Tr::tr("A row, which runs across, or a column, which runs down."),
         /*: The forms of a word, parted by bars. */ Tr::tr("line|lines")},
        {Tr::tr("House"),
         Tr::tr("A row, a column or a box: any group of cells that holds each digit once. In a jigsaw, regions take "
                "the place of boxes; diagonals and shaded regions are houses too."),
         /*: The forms of a word, parted by bars. */ Tr::tr("house|houses")},
        {Tr::tr("Given"), Tr::tr("A digit that is printed in the puzzle from the start."),
         /*: The forms of a word, parted by bars. */ Tr::tr("a given|givens")},
        {Tr::tr("To see"),
         Tr::tr("Two cells see each other if they cannot hold the same digit: they share a house or a cage, or are a "
                "forbidden chess move apart."),
         /*: The forms of a word, parted by bars. */ Tr::tr("sees|see each other|see both|see all")},
        {Tr::tr("Candidate"), Tr::tr("A digit that could still go in a cell."),
         /*: The forms of a word, parted by bars. */ Tr::tr("candidate|candidates")},
        {Tr::tr("Note"), Tr::tr("A candidate that you have written down, small, in its cell."),
         /*: The forms of a word, parted by bars. */ Tr::tr("notes|a note")},
        {Tr::tr("Place"), Tr::tr("A cell in which a certain digit is still a candidate."),
         /*: The forms of a word, parted by bars. */ Tr::tr("places|one place|only place")},
        {Tr::tr("Single"),
         Tr::tr("A digit that can be entered at once: the last candidate of a cell, or the last place of a digit in a "
                "house."),
         /*: The forms of a word, parted by bars. */ Tr::tr("singles|no single")},
        {Tr::tr("Naked and hidden"),
         Tr::tr("Naked: some cells have no other candidates. Hidden: some digits have no other places, though other "
                "candidates stand beside them."),
         /*: The forms of a word, parted by bars. */ Tr::tr("naked|hidden")},
        {Tr::tr("Strong link"),
         Tr::tr("Two candidates of which one must be true, such as the only two places of a digit in a house. It is "
                "drawn as a solid line."),
         /*: The forms of a word, parted by bars. */ Tr::tr("strong link|strong links")},
        {Tr::tr("Weak link"), Tr::tr("Two candidates that cannot both be true. It is drawn as a dashed line."),
         /*: The forms of a word, parted by bars. */ Tr::tr("weak link|weak links")},
        {Tr::tr("Chain"),
         Tr::tr("A row of small steps, each of the form “if not this, then that” or “if this, then not that”."),
         /*: The forms of a word, parted by bars. */ Tr::tr("chain|chains")},
        {Tr::tr("Wing"),
         Tr::tr("Three or four cells that force the same digit into one of two of them, whichever way things go."),
         /*: The forms of a word, parted by bars. */ Tr::tr("a wing|wings")},
        {Tr::tr("Fin"),
         Tr::tr("An extra place of a digit that keeps a pattern such as the X-Wing from being a clean one."),
         /*: The forms of a word, parted by bars. */ Tr::tr("fin|fins")},
        {Tr::tr("Almost locked set"),
         Tr::tr("Cells of one house with just one candidate more between them than there are cells."),
         /*: The forms of a word, parted by bars. */ Tr::tr("almost locked set|almost locked sets")},
        {Tr::tr("Cage"), Tr::tr("Cells within a dashed outline. Their digits differ, and add up to the small number."),
         /*: The forms of a word, parted by bars. */ Tr::tr("cage|cages")},
        {Tr::tr("Combination"), Tr::tr("A set of different digits that make the sum of a cage, in any order."),
         /*: The forms of a word, parted by bars. */ Tr::tr("combination|combinations")},
        {Tr::tr("Innies and outies"),
         Tr::tr("Where cages nearly match some houses: the cells that are left over inside, and those that stick out."),
         /*: The forms of a word, parted by bars. */ Tr::tr("innie|innies|outie|outies")},
    };
}

std::vector<TermInText> termsIn(const QString& text)
{
    QStringList groups;
    for (const Term& term : glossary()) {
        groups << '(' + term.forms + ')';
    }
    // Compiled once for each language, since every new sentence on a card comes through here.
    thread_local QRegularExpression pattern;
    if (const QString wanted = "(?<![\\w-])(?:" + groups.join('|') + ")(?![\\w-])"; pattern.pattern() != wanted) {
        pattern = QRegularExpression(wanted, QRegularExpression::UseUnicodePropertiesOption |
                                                 QRegularExpression::CaseInsensitiveOption);
    }
    std::vector<TermInText> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (const int term = match.lastCapturedIndex() - 1; std::ranges::count(found, term, &TermInText::term) == 0) {
            found.push_back({match.capturedStart(), match.capturedLength(), term});
        }
    }
    return found;
}

} // namespace nonet
