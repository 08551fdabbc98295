#pragma once

#include "core/explain/explain.h"
#include "ui/panels/chip_row.h"
#include "ui/panels/transcript.h"
#include "ui/style/widgets.h"

namespace nonet {

struct CardButton {
    QString text;
    Handler run; ///< Without one, the button is disabled.
    bool primary = false;
    QString toolTip;
};

struct CardContent {
    Explanation explanation;
    QString lead; ///< A reaction to what the player just did, above the explanation.
    bool leadIsCorrection = false;
    QString prompt; ///< What to do next, where a conclusion would stand.
    std::optional<Dose> dose;
    std::vector<CardButton> buttons;
    std::vector<Chip> chips; ///< Under the text.
    Handler close;
    bool busy = false;
    bool isFiller = false; ///< It tells nothing new, so a screen reader is not made to say it.
};

/// A card that only says something.
CardContent plainCard(const QString& title, const QStringList& paragraphs);

/// The coach's place beside the board. A chain or a net stands there in full, and can be followed link by link.
class ExplanationCard : public QFrame {
    Q_OBJECT

public:
    ExplanationCard();

    /// Stays at the same link if the explanation is the same.
    void present(CardContent content);
    /// What to draw on the board for the link on show.
    Highlights highlights() const;
    /// Empty if there is no link in that direction.
    Handler stepping(int direction);
    /// All but the buttons. Its foot is free unless the text is long.
    QLayout& roomForNotices() const { return *words_; }

    // Its size owes nothing to what it says, so that nothing around it moves.
    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void linkChanged();
    /// The word of the text that the pointer is on.
    void pointedAt(const QString& word);

protected:
    bool event(QEvent* event) override;

private:
    class DoseDots;

    void goToLink(int beat);
    void revealLink();
    void showContent();
    void showButtons();
    void fitText();

    CardContent content_;
    int beat_ = -1; ///< -1 is the overview.
    QLabel* title_ = makeHeading();
    QLabel* lead_ = makeLabel();
    Transcript* body_ = new Transcript;
    ChipRow* chips_ = new ChipRow;
    QLabel* conclusion_ = makeLabel();
    QLabel* counter_ = makeLabel({}, "muted");
    QWidget* stepper_ = new QWidget;
    Spinner* spinner_ = new Spinner;
    DoseDots* dots_;
    QScrollArea* scroll_;
    QBoxLayout* words_ = nullptr;
    QToolButton* close_;
    QToolButton* previous_;
    QToolButton* next_;
    std::array<QPushButton*, 4> buttons_{};
};

} // namespace nonet
