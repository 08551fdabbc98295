#include "ui/jobs/sheets.h"

#include "core/explain/names.h"
#include "ui/jobs/puzzle_pool.h"

namespace nonet {

std::vector<Sheet> newSheets(const Kind& kind, int count, const Cancel& cancel,
                             const std::function<void(int)>& progress)
{
    std::vector<Sheet> sheets;
    while (std::ssize(sheets) < count) {
        const std::optional<Generated> made = generate({kind}, freshRandom(), cancel);
        if (!made) {
            break;
        }
        if (std::ranges::count(sheets, made->rated.puzzle, &Sheet::puzzle) == 0) {
            sheets.push_back({.puzzle = made->rated.puzzle,
                              .solution = made->rated.solution,
                              .label = kindName(made->rated.kind())});
            progress(static_cast<int>(sheets.size()));
        }
    }
    return sheets;
}

} // namespace nonet
