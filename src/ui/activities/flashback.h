#pragma once

#include "render/scene.h"
#include "ui/jobs/derived.h"
#include "ui/panels/explanation_card.h"

namespace nonet {

/// Shows again, on the board as it was then, an earlier hint that an argument rests on.
class Flashback {
public:
    Flashback(std::function<Situation()> situation, Handler changed)
        : recalled_(std::move(situation)), changed_(std::move(changed))
    {}

    /// One for each earlier hint among the grounds of this one.
    std::vector<Chip> chipsFor(const Hint& hint);
    /// Null unless an earlier hint is on show.
    const Hint* hint() const { return recalled_.get(); }
    CardContent card();
    BoardScene scene(const Highlights& drawing) const;
    void end() { recalled_.reset(); }

private:
    Derived<Situation, Hint> recalled_;
    Handler changed_;
};

} // namespace nonet
