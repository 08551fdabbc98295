#include "core/learn/skill.h"

namespace nonet {

std::optional<Technique> Skill::weakest() const
{
    std::optional<Technique> found;
    int worst = 0;
    for (const auto& [technique, record] : practice) {
        const int trouble = record.hints + (record.drills - record.drillsUnaided) - record.drillsUnaided;
        if (technique != Technique::Trial && trouble > worst) {
            found = technique;
            worst = trouble;
        }
    }
    return found;
}

} // namespace nonet
