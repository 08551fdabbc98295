#include "generator/caging.h"

#include "generator/digging.h"

#include <algorithm>

namespace nonet::NONET_WIDTH {
namespace {

constexpr int kRecutsPerGrid = 120;
constexpr int kCellsPerLoneCage = 20;

using Cut = std::vector<CellSet>;

class Cager {
public:
    Cager(const Puzzle& full, const Request& request, GenerationRun& generation)
        : full_(full), board_(full.geometry()), request_(request), generation_(generation), random_(generation.random())
    {}

    Specimen run()
    {
        const Goal& goal = generation_.goal();
        Cut cut = freshCut();
        if (goal.fewestGivens() > 0) {
            return digAndClimb(caged(cut).withGivens(full_.givens()), request_.symmetric, generation_);
        }
        GenerationRun::Assessment state = generation_.assess(caged(cut));
        for (int recuts = 0; recuts < kRecutsPerGrid && generation_.hasWorkLeft(); ++recuts) {
            const bool stuck = state.stuck.any();
            if (!stuck && goal.isMet(state.tally) && generation_.needsItsRules(caged(cut))) {
                break;
            }
            // Smaller cages say more, so they help where logic is stuck; larger ones make a solvable puzzle harder.
            const Cut next = recut(cut, random_.pick(stuck ? state.stuck : board_.allCells()), stuck ? -1 : 1);
            const GenerationRun::Assessment result = generation_.assess(caged(next));
            if (stuck ? result.stuck.size() <= state.stuck.size()
                      : result.stuck.empty() && goal.progress(result.tally) >= goal.progress(state.tally)) {
                cut = next;
                state = result;
            }
        }
        return state.stuck.empty() ? Specimen{caged(cut), state.tally} : lastResort(cut);
    }

private:
    Puzzle caged(const Cut& cut) const
    {
        Ruleset ruleset = full_.ruleset();
        for (const CellSet cells : cut) {
            ruleset.rules.emplace_back(Cage{full_.givens().sumIn(cells), cells});
        }
        return Puzzle(ruleset);
    }

    /// Givens are allowed only when the work is used up; until then a full grid tells the caller to try another.
    Specimen lastResort(const Cut& cut)
    {
        const Puzzle given = caged(cut).withGivens(full_.givens());
        return generation_.hasWorkLeft() ? Specimen{given, {}} : digAndClimb(given, request_.symmetric, generation_);
    }

    /// Two cells, and each further one by a chance that grows with the level.
    int randomCageSize(int bias)
    {
        constexpr std::array kPercentToGrow{35, 35, 30, 38, 46, 52};
        const int percent = kPercentToGrow[static_cast<int>(request_.kind.level) - 1] + 25 * bias;
        int size = 2;
        while (size < std::min(request_.maxCage, board_.size() - 1) && random_.below(100) < percent) {
            ++size;
        }
        return size;
    }

    bool canJoin(CellSet cage, Cell cell) const
    {
        return cage.size() < request_.maxCage && !full_.givens().digitsIn(cage).contains(full_.givens()[cell]);
    }

    /// Serving the most hemmed-in cells first leaves few of them alone.
    Cell mostHemmedIn(CellSet among, CellSet free)
    {
        for (int room = 0;; ++room) {
            const auto hasRoom = [&](Cell cell) { return (board_.neighbours({cell}) & free).size() == room; };
            if (const CellSet cells = filtered(among, hasRoom); cells.any()) {
                return random_.pick(cells);
            }
        }
    }

    Cut cutUp(CellSet free, int bias)
    {
        Cut cut;
        while (free.any()) {
            CellSet cage{mostHemmedIn(free, free)};
            for (const int size = randomCageSize(bias); cage.size() < size;) {
                const CellSet next = filtered(board_.neighbours(cage) & free, [&](Cell c) { return canJoin(cage, c); });
                if (next.empty()) {
                    break;
                }
                cage.insert(random_.below(2) == 0 ? mostHemmedIn(next, free - cage) : random_.pick(next));
            }
            free -= cage;
            const auto host = std::ranges::find_if(cut, [&](CellSet other) {
                return cage.isSingle() && board_.neighbours(cage).intersects(other) && canJoin(other, cage.first());
            });
            (host == cut.end() ? cut.emplace_back() : *host) |= cage;
        }
        return cut;
    }

    bool hasFewLoneCells(const Cut& cut) const
    {
        return std::ranges::count_if(cut, &CellSet::isSingle) <= 1 + board_.cellCount() / kCellsPerLoneCage;
    }

    Cut freshCut()
    {
        Cut cut;
        do {
            cut = cutUp(board_.allCells(), 0);
        } while (!hasFewLoneCells(cut));
        return cut;
    }

    /// Merges the cage of a cell with one or two of its neighbours, and splits them anew.
    Cut recut(const Cut& cut, Cell cell, int bias)
    {
        constexpr int kTries = 20;
        for (int tries = 0; tries < kTries; ++tries) {
            Cut next = cut;
            Cut old;
            CellSet merged;
            for (int count = 2 + random_.below(2); count > 0 && !next.empty(); --count) {
                const Cell member = merged.empty() ? cell : random_.pick(board_.neighbours(merged));
                const auto cage = std::ranges::find_if(next, [&](CellSet cells) { return cells.contains(member); });
                merged |= old.emplace_back(*cage);
                next.erase(cage);
            }
            const Cut pieces = cutUp(merged, bias);
            next.insert(next.end(), pieces.begin(), pieces.end());
            if (!std::ranges::is_permutation(pieces, old) && hasFewLoneCells(next)) {
                return next;
            }
        }
        return cut;
    }

    const Puzzle& full_;
    const Geometry& board_;
    const Request& request_;
    GenerationRun& generation_;
    Random& random_;
};

} // namespace

Specimen makeKiller(const Puzzle& full, const Request& request, GenerationRun& generation)
{
    return Cager(full, request, generation).run();
}

} // namespace nonet::NONET_WIDTH
