#include "print/sheets.h"

#include "core/explain/names.h"
#include "core/explain/rule_sentences.h"
#include "core/logic/rating.h"
#include "engine/engine.h"

namespace nonet {

namespace {

QString rulesOf(const Puzzle& puzzle)
{
    return puzzle.isPlainClassic() ? QString() : statementOf(puzzle.ruleset());
}

} // namespace

PreparedSheet prepareSheet(const Document& document, const Cancel& cancel)
{
    const Puzzle& puzzle = document.puzzle;
    const SearchResult result = engine::solve(puzzle, {.cancel = cancel});
    Sheet sheet{puzzle, document.entries, document.corner, document.centre};
    sheet.rules = rulesOf(puzzle);
    if (result.solvability() == Solvability::One) {
        sheet.solution = result.solutions.front();
        sheet.label = kindName(withLevelOnly(puzzle, result.solutions.front(), cancel).kind());
    }
    return {std::move(sheet), result.solvability()};
}

std::vector<Sheet> newSheets(const Request& request, int count, Random random, const Cancel& cancel,
                             const std::function<void(int)>& progress)
{
    std::vector<Sheet> sheets;
    while (std::ssize(sheets) < count) {
        const std::optional<Generated> made = engine::generate(request, Random(random.next()), cancel);
        if (!made) {
            break;
        }
        if (std::ranges::count(sheets, made->rated.puzzle, &Sheet::puzzle) == 0) {
            sheets.push_back({.puzzle = made->rated.puzzle,
                              .solution = made->rated.solution,
                              .label = kindName(made->rated.kind()),
                              .rules = rulesOf(made->rated.puzzle)});
            progress(static_cast<int>(sheets.size()));
        }
    }
    return sheets;
}

} // namespace nonet
