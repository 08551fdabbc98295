#include "ui/activities/flashback.h"

#include "core/explain/effects.h"
#include "core/explain/names.h"
#include "core/text/phrases.h"

namespace nonet {

std::vector<Chip> Flashback::chipsFor(const Hint& hint)
{
    std::vector<Chip> chips;
    const Geometry& geometry = hint.position.geometry();
    const std::vector<Ground> earlierSteps = hint.grounds.earlierSteps();
    for (const Ground& ground : earlierSteps) {
        if (ground.type != Ground::Type::Hint) {
            continue;
        }
        const auto recall = [this, earlier = ground.hint] {
            recalled_.request([earlier](const Situation& situation,
                                        const Cancel& cancel) { return recallHint(situation, *earlier, cancel); },
                              changed_);
        };
        const Step effect{ground.technique, {}, ground.hint->eliminations};
        QString name = techniqueName(ground.technique, geometry);
        if (std::ranges::count(earlierSteps, ground.technique, &Ground::technique) > 1) {
            name = fill("%1 (%2)", name, digitList(digitsOf(effect.eliminations)));
        }
        //: A button that shows an earlier hint again. %1 is its technique.
        chips.push_back({fill(Tr::tr("Show again: %1"), name), recall, false, conclusionOf(geometry, effect)});
    }
    return chips;
}

CardContent Flashback::card()
{
    const Handler back = [this] {
        end();
        changed_();
    };
    return {.explanation = explain(*hint(), Dose::Argument),
            .lead = Tr::tr("An earlier hint, on the board as it was then:"),
            .buttons = {{Tr::tr("Back"), back, true}},
            .close = back};
}

BoardScene Flashback::scene(const Highlights& drawing) const
{
    const Position& then = hint()->position;
    BoardScene scene{then.puzzle(), then.digits()};
    scene.show(drawing, then);
    return scene;
}

} // namespace nonet
