#pragma once

#include "core/explore/moves.h"
#include "ui/explore/explore_tool.h"
#include "ui/panels/level_list.h"

namespace nonet {

/// "Moves from here": every available step, listed rung by rung as jobs find them.
class MovesTool : public ExploreTool {
public:
    MovesTool(const Stage& stage, GameController& controller);

    LevelList& list() const { return *list_; }
    /// Starts afresh if the board has changed.
    void catchUp();

    CardContent card() override;
    Handler handlerFor(Command command) override;
    void rest() override { rung_.reset(); }
    std::optional<Technique> techniqueOnShow() const override;

private:
    void searchRung(int rung);
    void addRows(const std::vector<Opening>& found);
    void open();
    /// Null while the list shows names only.
    const Opening* opened() const;

    LevelList* list_;
    Derived<Situation, std::vector<Opening>> rung_;
    std::vector<Opening> openings_;
    bool hasCountedHint_ = false;
};

} // namespace nonet
