#pragma once

#include "core/play/proof.h"
#include "ui/board/board_widget.h"
#include "ui/panels/explanation_card.h"
#include "ui/panels/number_pad.h"
#include "ui/photo/corner_view.h"
#include "ui/photo/photo_view.h"

namespace nonet {

struct PhotoContent {
    bool showsCorners = false;
    /// Above the picture. Those without a text are hidden.
    std::array<CardButton, 3> links;
    Handler edit;
    Handler undo;
    QImage closeUp;
    QString title;
    QString question;
    QString verdict;
    bool busy = false;
    int size = kClassicSize;
    bool hasSums = false;
    Proof::Field field = Proof::Field::Printed;
    std::array<CardButton, 2> buttons;
};

/// The picture beside the board, and under both a card with one question at a time.
class PhotoPage : public QWidget {
    Q_OBJECT

public:
    explicit PhotoPage(BoardWidget& board);

    PhotoView& photo() const { return *photo_; }
    CornerView& corners() const { return *corners_; }
    QLayout& roomForNotices() const { return *words_; }
    /// The window has one board, which this page borrows while it is on show.
    void takeBoard();
    void takeFocus();
    void present(PhotoContent content);

signals:
    void typed(nonet::Digit digit);
    void erased();
    void fieldChosen(nonet::Proof::Field field);

protected:
    bool event(QEvent* event) override;
    /// Digits and arrows reach the board from wherever the focus is.
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QPushButton* makeRunner(const Handler& handler, const char* look);
    void arrange();

    BoardWidget& board_;
    PhotoContent content_;
    PhotoView* photo_ = new PhotoView;
    CornerView* corners_ = new CornerView;
    QWidget* photoHeader_ = new QWidget(this);
    QWidget* boardHeader_ = new QWidget(this);
    QWidget* foot_ = new QWidget(this);
    QWidget* keys_ = new QWidget;
    QLabel* photoTitle_;
    QLabel* legend_;
    QLabel* closeUp_ = new QLabel;
    QLabel* title_ = makeHeading();
    QLabel* question_ = makeLabel();
    QLabel* verdict_ = makeLabel({}, "muted");
    Spinner* spinner_ = new Spinner;
    NumberPad* pad_ = new NumberPad;
    Segments* fields_;
    QToolButton* undo_ = nullptr;
    QPushButton* edit_ = nullptr;
    std::array<QPushButton*, 3> links_{};
    std::array<QPushButton*, 2> buttons_{};
    QBoxLayout* words_ = nullptr;
};

} // namespace nonet
