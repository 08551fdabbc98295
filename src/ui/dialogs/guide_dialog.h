#pragma once

#include "core/course/course.h"
#include "core/course/guide_book.h"
#include "ui/board/board_view.h"
#include "ui/dialogs/dialog.h"
#include "ui/jobs/job_slot.h"
#include "ui/panels/explanation_card.h"
#include "ui/panels/level_list.h"

class QLineEdit;
class QTextBrowser;

namespace nonet {

/// The guide, which can stay open beside the game. Its examples come from the real finders and the real renderer.
class GuideDialog : public Dialog {
public:
    GuideDialog(QWidget& parent, const std::function<void(Technique)>& practise,
                const std::function<void(const Lesson&)>& teach);

    void turnTo(const GuidePage::Subject& subject);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Technique> currentTechnique() const;
    /// Shows the whole of the contents again.
    void openAt(int page);
    void listMatches();
    void showPage(int page);
    void lookUp(const QString& term);
    void drawExample();

    std::vector<GuidePage> book_ = guideBook();
    std::vector<QTreeWidgetItem*> rows_;
    int page_ = 0;
    int beforeLookUp_ = 0;
    std::optional<Position> example_;
    QLineEdit* query_;
    LevelList* list_;
    QLabel* noMatch_;
    QPushButton* back_;
    QTextBrowser* text_;
    QWidget* illustration_ = new QWidget;
    BoardView* board_ = new BoardView;
    ExplanationCard* card_ = new ExplanationCard;
    QPushButton* practise_;
    QPushButton* lesson_;
    JobSlot finding_;
};

} // namespace nonet
