#include "core/explain/cage_facts.h"

#include "core/text/phrases.h"

namespace nonet {
namespace {

Explanation factsOfOne(const Grid& digits, const Cage& cage)
{
    const int open = (cage.cells - digits.filledCells()).size();
    //: Total %1.
    Explanation facts{.title = fill(Tr::tr("Cage of %1"), cage.sum)};
    if (open == 0) {
        facts.paragraphs << Tr::tr("This cage is full.");
        return facts;
    }
    //: What the sum of a cage still lacks.
    facts.paragraphs << fill(Tr::tr("%1 left for %n cell(s).", nullptr, open), cage.sum - digits.sumIn(cage.cells));
    return facts;
}

} // namespace

std::optional<Explanation> cageFacts(const Puzzle& puzzle, const Grid& digits, CellSet selection)
{
    QStringList sums;
    CellSet whole;
    int total = 0;
    for (const Cage& cage : puzzle.cages()) {
        if (selection.any() && cage.cells.containsAll(selection)) {
            return factsOfOne(digits, cage);
        }
        if (selection.containsAll(cage.cells)) {
            sums << asText(cage.sum);
            whole |= cage.cells;
            total += cage.sum;
        }
    }
    if (sums.isEmpty()) {
        return std::nullopt;
    }
    Explanation facts{.title = Tr::tr("%n whole cage(s)", nullptr, static_cast<int>(sums.size())),
                      .paragraphs = {sums.size() == 1 ? asText(total) : fill("%1 = %2", sums.join(" + "), total)}};
    if (whole != selection) {
        facts.paragraphs << Tr::tr("%n selected cell(s) is/are not counted.", nullptr, (selection - whole).size());
    }
    return facts;
}

} // namespace nonet
