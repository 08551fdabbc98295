#include "support/premises.h"

#include <algorithm>

namespace nonet::test {

void Premises::filled(CellSet cells)
{
    for (const Cell cell : cells& position_.openCells()) {
        oneOf(position_.candidatesAmong({cell}, position_.geometry().allDigits()));
    }
}

void Premises::houseHolds(HouseId house, Digit digit)
{
    // A house that has the digit already demands nothing.
    const CellSet cells = position_.geometry().cellsOf(house);
    if (rulebook_->isHouse(cells) && !position_.digits().digitsIn(cells).contains(digit)) {
        oneOf(position_.candidatesAmong(cells, {digit}));
    }
}

void Premises::sum(CellSet plus, CellSet minus, int total)
{
    filled(plus | minus);
    require([=](const Grid& grid) { return grid.sumIn(plus) - grid.sumIn(minus) == total; });
}

void Premises::obey(CellSet cells)
{
    for (const Rulebook::Condition& condition : rulebook_->conditions()) {
        if (condition.cells == cells) {
            filled(cells);
            obeyed_.push_back(&condition);
        }
    }
}

void Premises::obeyWithin(CellSet cells)
{
    filled(cells);
    for (const Rulebook::Condition& condition : rulebook_->conditions()) {
        if (cells.containsAll(condition.cells)) {
            obeyed_.push_back(&condition);
        }
    }
}

bool Premises::excludes(const std::vector<Candidate>& together) const
{
    Grid grid = position_.digits();
    for (const Candidate candidate : together) {
        if (!fits(grid, candidate)) {
            return true;
        }
        grid.set(candidate.cell, candidate.digit);
    }
    return !canComplete(grid);
}

bool Premises::forcesOneOf(const std::vector<Candidate>& options) const
{
    Premises without = *this;
    for (std::vector<Candidate>& choice : without.choices_) {
        std::erase_if(choice, [&](Candidate option) { return std::ranges::count(options, option) > 0; });
    }
    return without.excludes({});
}

bool Premises::fits(const Grid& grid, Candidate candidate) const
{
    if (grid[candidate.cell] != 0) {
        return grid[candidate.cell] == candidate.digit;
    }
    return grid.cellsWith(candidate.digit, rulebook_->peers(candidate.cell) & position_.openCells()).empty();
}

bool Premises::canComplete(const Grid& grid) const
{
    const auto isBroken = [&](const Rulebook::Condition* condition) {
        return grid.cellsWith(0, condition->cells).empty() && !condition->holds(grid);
    };
    if (std::ranges::any_of(obeyed_, isBroken)) {
        return false;
    }
    std::optional<std::vector<Candidate>> tightest;
    for (std::vector<Candidate> options : choices_) {
        if (std::ranges::none_of(options, [&](Candidate option) { return grid[option.cell] == option.digit; })) {
            std::erase_if(options, [&](Candidate option) { return !fits(grid, option); });
            if (!tightest || options.size() < tightest->size()) {
                tightest = std::move(options);
            }
        }
    }
    if (!tightest) {
        return std::ranges::all_of(conditions_, [&](const auto& holds) { return holds(grid); });
    }
    return std::ranges::any_of(*tightest, [&](Candidate option) {
        Grid next = grid;
        next.set(option.cell, option.digit);
        return canComplete(next);
    });
}

} // namespace nonet::test
