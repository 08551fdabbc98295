#pragma once

#include "core/logic/kind.h"
#include "core/logic/position.h"
#include "ui/board/board_view.h"
#include "ui/dialogs/dialog.h"
#include "ui/jobs/job_slot.h"
#include "ui/panels/explanation_card.h"
#include "ui/panels/level_list.h"

namespace nonet {

/// The guide, which can stay open beside the game. Its examples come from the real finders and the real renderer.
class GuideDialog : public Dialog {
public:
    GuideDialog(QWidget& parent, const std::function<void(Technique)>& practise);

    void turnTo(Technique technique);
    void turnTo(Variant variant);

private:
    std::optional<Technique> currentTechnique() const;
    void showPage();
    void drawExample();

    int basicCount_ = 0;
    std::optional<Position> example_;
    LevelList* list_;
    QLabel* text_ = new QLabel;
    BoardView* board_ = new BoardView;
    ExplanationCard* card_ = new ExplanationCard;
    QPushButton* practise_;
    JobSlot finding_;
};

} // namespace nonet
