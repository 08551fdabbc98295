#include "ui/activities/flashback.h"

#include "core/explain/names.h"
#include "core/text/tr.h"

namespace nonet {

std::vector<Chip> Flashback::chipsFor(const Hint& hint)
{
    std::vector<Chip> chips;
    for (const Ground& ground : hint.grounds.earlierSteps()) {
        if (ground.type != Ground::Type::Hint) {
            continue;
        }
        const auto recall = [this, earlier = ground.hint] {
            recalled_.request([earlier](const Situation& situation,
                                        const Cancel& cancel) { return recallHint(situation, *earlier, cancel); },
                              changed_);
        };
        //: A button that shows an earlier hint again. %1 is its technique.
        chips.push_back(
            {fill(Tr::tr("Show again: %1"), techniqueName(ground.technique, hint.position.geometry())), recall});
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
