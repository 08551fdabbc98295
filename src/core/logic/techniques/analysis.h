#pragma once

#include "core/logic/techniques/als_list.h"

#include <memory>

namespace nonet::NONET_WIDTH {

/// The only two places of a digit in a house: one of them holds it. A cage gives no such link.
struct StrongLink {
    HouseId house{};
    CellSet ends;
};

/// What several rows of the ladder need to know about one position. Each part is built when it is first asked for.
class Analysis {
public:
    explicit Analysis(const Position& position) : position_(position) {}

    const Position& position() const { return position_; }
    const std::vector<StrongLink>& strongLinksOf(Digit digit);
    const AlsIndex& almostLockedSets();

private:
    const Position& position_;
    DigitSet linked_;
    std::array<std::vector<StrongLink>, kMaxDigits + 1> strongLinks_;
    std::unique_ptr<const AlsIndex> sets_;
};

} // namespace nonet::NONET_WIDTH
