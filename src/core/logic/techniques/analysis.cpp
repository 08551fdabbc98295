#include "core/logic/techniques/analysis.h"

namespace nonet::NONET_WIDTH {

const std::vector<StrongLink>& Analysis::strongLinksOf(Digit digit)
{
    std::vector<StrongLink>& links = strongLinks_[digit];
    if (!linked_.contains(digit) && position_.places(digit).any()) {
        linked_.insert(digit);
        links.reserve(position_.places(digit).size());
        for (const HouseId house : position_.geometry().allHouses()) {
            if (const CellSet ends = position_.places(digit, house); ends.isPair()) {
                links.push_back({house, ends});
            }
        }
    }
    return links;
}

const AlsIndex& Analysis::almostLockedSets()
{
    if (!sets_) {
        sets_ = std::make_unique<const AlsIndex>(position_);
    }
    return *sets_;
}

} // namespace nonet::NONET_WIDTH
