#include "core/explain/guide.h"

#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"

namespace nonet {

Article articleOf(Technique technique)
{
    const TechniquePage page = guidePageOf(technique);
    return {techniqueName(technique),
            {{Tr::tr("How to spot it"), page.spot},
             {Tr::tr("What to do"), page.act},
             {Tr::tr("Why it works"), page.why},
             {Tr::tr("Tip"), page.tip}}};
}

Article articleOf(Variant variant)
{
    QStringList techniques;
    for (const LadderRow& row : ladder()) {
        if (std::ranges::count(homesOf(row.technique), variant) > 0) {
            techniques << techniqueName(row.technique);
        }
    }
    return {variantName(variant),
            {{Tr::tr("The rules"), statementOf(variant, kClassicSize)},
             {Tr::tr("Where to begin"), adviceOn(variant)},
             {Tr::tr("Techniques of its own"), seriesOf(techniques)}}};
}

std::vector<Article> basicArticles()
{
    Article rules{Tr::tr("The rules")};
    rules.sections.push_back({variantName(Variant::Classic), statementOf(Variant::Classic, kClassicSize)});
    rules.sections.push_back(
        {Tr::tr("One solution"),
         Tr::tr("A proper puzzle has exactly one solution, and you can reason your way to it without guessing.")});
    rules.sections.push_back(
        {Tr::tr("Other sizes"),
         Tr::tr("Smaller and larger boards work the same way, with as many digits as a row has cells. Those above 9 "
                "are the letters A to G, or numbers if you choose so in the settings.")});
    rules.sections.push_back(
        {Tr::tr("Other kinds"),
         Tr::tr("Each has a page of its own, further down this list. Their rules can be combined.")});
    const Article terms{
        Tr::tr("Words the coach uses"),
        {{Tr::tr("Cell"), Tr::tr("R4C7 is the cell in row 4 and column 7. Boxes are numbered like the words on a page, "
                                 "from the top left.")},
         {Tr::tr("House"),
          Tr::tr("A row, a column or a box: any group of cells that holds each digit once. In a jigsaw, regions take "
                 "the place of boxes; diagonals and shaded regions are houses too. Two cells see each other if they "
                 "share a house or a cage, or are a forbidden chess move apart.")},
         {Tr::tr("Candidate"),
          Tr::tr("A digit that could still go in a cell. A note is a candidate that you have written down.")},
         {Tr::tr("Corner and centre notes"),
          Tr::tr("Centre notes say that a cell can only be one of them. Corner notes can say the same, or mark the few "
                 "places that a digit has in its box (Snyder marks). The coach tells from your board which you mean; "
                 "you can also say so in the settings.")},
         {Tr::tr("Reason and target"),
          Tr::tr("The reason cells form a pattern; their candidates are drawn on discs and squares. The target cells "
                 "are where it has "
                 "its effect: a struck ring marks a candidate to remove, and a large disc a digit to place.")},
         {Tr::tr("Links"),
          Tr::tr("A solid line is a strong link: if one end is false, the other is true. A dashed line is a weak link: "
                 "if one end is true, "
                 "the other is false. In a chain, squares are the candidates that fall and discs those that stand.")}}};
    Article order{
        Tr::tr("What to try first"),
        {{Tr::tr("The ladder"),
          Tr::tr(
              "Ask yourself these questions in order. Whenever you find something, start again at the first: one step "
              "often opens an easy one. The trainer makes this a habit.")}}};
    for (int rung = 1; rung <= kRungCount; ++rung) {
        order.sections.push_back({fill("%1. %2", rung, rungName(rung)), rungQuestion(rung, Puzzle())});
    }
    return {rules, terms, order};
}

} // namespace nonet
