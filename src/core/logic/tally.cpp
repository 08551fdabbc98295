#include "core/logic/tally.h"

namespace nonet {

void Tally::add(const Tally& other)
{
    for (int index = 0; index < kTechniqueCount; ++index) {
        counts_[index] += other.counts_[index];
    }
    hardest_ = std::max(hardest_, other.hardest_, ByRank());
}

int Tally::count(Level level) const
{
    int total = 0;
    for (const LadderRow& row : ladder()) {
        total += row.level == level ? count(row.technique) : 0;
    }
    return total;
}

} // namespace nonet
