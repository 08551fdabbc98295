#include "core/explain/guide.h"

#include "core/explain/glossary.h"
#include "core/explain/names.h"
#include "core/explain/other_names.h"
#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"

#include <QCollator>

namespace nonet {

Article articleOf(Technique technique)
{
    const TechniquePage page = guidePageOf(technique);
    return {techniqueName(technique),
            {{Tr::tr("How to spot it"), page.spot},
             {Tr::tr("What to do"), page.act},
             {Tr::tr("Why it works"), page.why},
             {Tr::tr("Tip"), page.tip},
             {Tr::tr("Also known as"), otherNamesOf(technique)}}};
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

Article articleOnTheRules()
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
         Tr::tr("Each has a page of its own, under Kinds of puzzle. Their rules can be combined.")});
    return rules;
}

Article articleOnTheWords()
{
    Article terms{
        Tr::tr("Words the coach uses"),
        {{Tr::tr("Cell"), Tr::tr("R4C7 is the cell in row 4 and column 7. Boxes are numbered like the words on a page, "
                                 "from the top left.")},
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
    for (const Term& term : glossary()) {
        terms.sections.push_back({term.name, term.meaning});
    }
    std::ranges::sort(terms.sections, QCollator(), &Article::Section::heading);
    return terms;
}

Article articleOnTheLadder()
{
    Article order{
        Tr::tr("What to try first"),
        {{Tr::tr("The ladder"),
          Tr::tr(
              "Ask yourself these questions in order. Whenever you find something, start again at the first: one step "
              "often opens an easy one. The trainer makes this a habit.")}}};
    for (int rung = 1; rung <= kRungCount; ++rung) {
        order.sections.push_back({fill("%1. %2", rung, rungName(rung)), rungQuestion(rung, Puzzle())});
    }
    return order;
}

Article articleOnPhotos()
{
    return {Tr::tr("A puzzle from a photo"),
            {{Tr::tr("Take the picture"),
              Tr::tr("Photograph the whole grid, as flat and as sharp as you can. Drop the picture on the window, or "
                     "choose From a photo. A screenshot can simply be pasted.")},
             {Tr::tr("Check the reading"),
              Tr::tr("Nonet asks about each cell that it is unsure of. Enter agrees, and a digit corrects it. Space "
                     "switches between printed digits, your own and sums.")},
             {Tr::tr("Your handwriting"), Tr::tr("What you wrote is taken as it stands, even if it is wrong: the first "
                                                 "hint then points that out. Small notes are left out.")},
             {Tr::tr("Other rules"), Tr::tr("Cages and jigsaw regions are read too. For diagonals, dots or lines, "
                                            "choose Add rules and draw them in.")}}};
}

Article articleOnEntering()
{
    return {
        Tr::tr("Entering a puzzle"),
        {{Tr::tr("Begin"),
          Tr::tr(
              "Choose Type it in on the home page, and then the kind and the size. What you type is saved as you go.")},
         {Tr::tr("The printed digits"),
          fill(/*: The key Ctrl or Cmd as %1. */ Tr::tr("Type row by row. 0, a dot or Space skips a cell, and Enter "
                                                        "starts the next row. If a row has slipped "
                                                        "by one cell, %1+Left or %1+Right shifts it back."),
               controlKeyName())},
         {Tr::tr("Cages, regions and marks"),
          Tr::tr("Drag over the cells of a cage, and type its sum. Drag to paint a region, or along a thermometer or "
                 "an arrow. Click an edge to give it a dot or a sign.")},
         {Tr::tr("Typos"), Tr::tr("Nonet checks as you type that the puzzle has exactly one solution. If it has none, "
                                  "the digits that may be mistyped are framed.")},
         {Tr::tr("Stuck on paper?"), Tr::tr("Type what you have written under My digits. Nonet says whether one of "
                                            "them is wrong, and goes on from there.")},
         {Tr::tr("Files and links"),
          Tr::tr("Open a file, drop it on the window, or paste a puzzle or a link. A file with several puzzles stays "
                 "in the library, which remembers the ones that you have solved.")}}};
}

Article articleOnPrinting()
{
    return {Tr::tr("Printing and sharing"),
            {{Tr::tr("This puzzle"), fill(/*: The key Ctrl or Cmd as %1. */ Tr::tr(
                                              "Press %1+P in a game to print it, with or without your progress. Save "
                                              "PDF writes the same page to a file."),
                                          controlKeyName())},
             {Tr::tr("A booklet"),
              Tr::tr("Choose New puzzles in the same dialog, and how many go on a page. The booklet stays in the "
                     "library: if you get stuck on paper, open its puzzle there and ask for a hint.")},
             {Tr::tr("Share"), Tr::tr("The Share button under the board copies a link or a picture, or saves a file. A "
                                      "link holds the whole puzzle, so it needs no server.")}}};
}

} // namespace nonet
