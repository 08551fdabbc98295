#include "core/explore/what_if.h"

#include "core/logic/finding.h"
#include "core/model/sum_filter.h"

#include <algorithm>

namespace nonet {

std::vector<Candidate> WhatIf::tried() const
{
    std::vector<Candidate> digits;
    for (const Turn& turn : turns_) {
        digits.insert(digits.end(), turn.digits.begin(), turn.digits.end());
    }
    return digits;
}

bool WhatIf::followsFromTheFirst() const
{
    return !turns_.empty() && !turns_.front().isForced &&
           std::all_of(turns_.begin() + 1, turns_.end(), std::mem_fn(&Turn::isForced));
}

std::optional<DeadEnd> WhatIf::deadEnd() const
{
    using enum DeadEnd::Type;
    const Geometry& geometry = position_.geometry();
    if (const std::vector<Clash> clashes = findClashes(position_.puzzle(), position_.digits()); !clashes.empty()) {
        return DeadEnd{.type = BrokenRule, .cells = clashes.front().cells, .clash = clashes.front()};
    }
    if (const CellSet empty = position_.cellsWithCount(0); empty.any()) {
        return DeadEnd{EmptyCell, {empty.first()}};
    }
    for (const HouseId house : geometry.allHouses()) {
        const CellSet cells = geometry.cellsOf(house);
        if (const DigitSet homeless =
                geometry.allDigits() - position_.digits().digitsIn(cells) - position_.candidatesIn(cells);
            homeless.any()) {
            return DeadEnd{EmptyHouse, cells, homeless.first(), house};
        }
    }
    for (const Cage& cage : position_.puzzle().cages()) {
        if (cage.cells.intersects(position_.openCells()) && fillingsOf(position_, cage).combinations().empty()) {
            return DeadEnd{UnmadeSum, cage.cells};
        }
    }
    return std::nullopt;
}

bool WhatIf::place(Candidate candidate)
{
    if (!position_.has(candidate) || deadEnd()) {
        return false;
    }
    const bool isForced = std::ranges::any_of(kSingles, [&](Technique single) {
        return findAgain(position_, {single, {candidate}}).has_value();
    });
    turns_.push_back({{candidate}, isForced});
    position_.place(candidate);
    return true;
}

bool WhatIf::followSingles()
{
    Turn turn{.isForced = true};
    while (const std::optional<Step> single = deadEnd() ? std::nullopt : findSingle(position_)) {
        position_.place(turn.digits.emplace_back(single->placements.front()));
    }
    if (turn.digits.empty()) {
        return false;
    }
    turns_.push_back(std::move(turn));
    return true;
}

void WhatIf::takeBack()
{
    if (!turns_.empty()) {
        turns_.pop_back();
    }
    position_ = checkpoint_;
    for (const Candidate digit : tried()) {
        position_.place(digit);
    }
}

void WhatIf::takeBackTo(Cell cell)
{
    while (cellsOf(tried()).contains(cell)) {
        takeBack();
    }
}

} // namespace nonet
