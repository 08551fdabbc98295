#include "ui/photo/photo_page.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QKeyEvent>

namespace nonet {
namespace {

void dress(QPushButton& button, const CardButton& content)
{
    button.setText(content.text);
    button.setEnabled(static_cast<bool>(content.run));
    button.setVisible(!content.text.isEmpty());
}

} // namespace

PhotoPage::PhotoPage(BoardWidget& board)
    : board_(board), photoTitle_(onOneLine(makeHeading(Tr::tr("Your picture"), "plain"))),
      legend_(onOneLine(makeLabel(Tr::tr("Bold is printed, blue is yours"), "muted"))),
      fields_(new Segments(
          {/*: What a cell of a picture holds. Space is short. */ Tr::tr("Printed"), Tr::tr("Mine"), Tr::tr("Sum")},
          [this](int field) { emit fieldChosen(static_cast<Proof::Field>(field)); }))
{
    photo_->setParent(this);
    corners_->setParent(this);
    for (std::size_t index = 0; index < links_.size(); ++index) {
        links_[index] = makeRunner(content_.links[index].run, index == 0 ? "" : "link");
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeRunner(content_.buttons[index].run, "");
    }
    edit_ = makeRunner(content_.edit, "link");
    edit_->setText(Tr::tr("Add rules"));
    edit_->setToolTip(
        Tr::tr("Go on in the entry grid, to add the marks of other rules or to correct cages and regions"));
    photoHeader_->setLayout(makeRow({photoTitle_, nullptr, links_[0], links_[1], links_[2]}));
    boardHeader_->setLayout(
        makeRow({onOneLine(makeHeading(Tr::tr("As read"), "plain")), legend_, nullptr, edit_}, 2 * kSpacing));

    QToolButton* erase = makeIconButton(Symbol::Erase, Tr::tr("Erase"), [this] { emit erased(); });
    undo_ = makeIconButton(Symbol::Undo, Tr::tr("Undo"), [this] { Handler{content_.undo}(); });
    keys_->setLayout(makeRow({fields_, {pad_, 1}, makeRow({erase, undo_}, 0)}, 2 * kSpacing));
    closeUp_->setScaledContents(true);
    words_ = makeColumn({makeRow({{title_, 1}, spinner_}), question_, verdict_, nullptr}, 2);
    QBoxLayout* answers = makeColumn({buttons_[0], buttons_[1], nullptr});
    foot_->setLayout(makeColumn({makeCard(
        makeColumn({{makeRow({makeColumn({closeUp_, nullptr}), {words_, 1}, answers}, kPadding), 1}, keys_}))}));
    foot_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    connect(pad_, &NumberPad::pressed, this, &PhotoPage::typed);
}

QPushButton* PhotoPage::makeRunner(const Handler& handler, const char* look)
{
    // Copied first, since running it replaces the content.
    QPushButton* button = makeButton(
        {}, [&handler] { Handler{handler}(); }, look);
    button->setAutoDefault(true);
    return button;
}

void PhotoPage::takeBoard()
{
    board_.setParent(this);
    board_.setVisible(!content_.showsCorners);
    QWidget* before = &board_;
    for (QWidget* part :
         std::initializer_list<QWidget*>{corners_, buttons_[0], buttons_[1], links_[0], links_[1], links_[2], edit_}) {
        setTabOrder(std::exchange(before, part), part);
    }
    arrange();
}

void PhotoPage::takeFocus()
{
    content_.showsCorners ? corners_->setFocus() : board_.setFocus();
}

void PhotoPage::present(PhotoContent content)
{
    const bool turned = content.showsCorners != content_.showsCorners;
    content_ = std::move(content);
    corners_->setVisible(content_.showsCorners);
    for (QWidget* part :
         std::initializer_list<QWidget*>{photo_, &board_, photoHeader_, boardHeader_, keys_, closeUp_}) {
        part->setVisible(!content_.showsCorners);
    }
    for (std::size_t index = 0; index < links_.size(); ++index) {
        dress(*links_[index], content_.links[index]);
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        dress(*buttons_[index], content_.buttons[index]);
        setLook(*buttons_[index], content_.buttons[index].primary ? "primary" : "");
    }
    closeUp_->setPixmap(QPixmap::fromImage(content_.closeUp));
    title_->setText(content_.title);
    question_->setText(content_.question);
    verdict_->setText(content_.verdict);
    spinner_->setVisible(content_.busy);
    undo_->setEnabled(static_cast<bool>(content_.undo));
    fields_->button(static_cast<int>(Proof::Field::Sum)).setVisible(content_.hasSums);
    fields_->setCurrent(static_cast<int>(content_.field));
    const bool typesSum = content_.field == Proof::Field::Sum;
    pad_->setState({.keys = typesSum ? kClassicSize : content_.size, .oneRow = true, .hasZero = typesSum});
    arrange();
    if (turned) {
        takeFocus();
    }
}

bool PhotoPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || (event->type() == QEvent::FontChange && isVisible())) {
        arrange();
    }
    return QWidget::event(event);
}

// No layout class keeps two children square, and the others as wide as they.
void PhotoPage::arrange()
{
    const QRect room = rect().adjusted(kSpacing, 0, -kPadding, -kSpacing);
    const int closeUpSide = qRound(textSize() * 5.6);
    closeUp_->setFixedSize(closeUpSide, closeUpSide);
    for (QPushButton* button : buttons_) {
        button->setMinimumWidth(qRound(textSize() * 10.5));
    }
    const int headerHeight = photoHeader_->sizeHint().height();
    const int footHeight = qRound(textSize() * (content_.showsCorners ? 6 : 9)) + scaled(2 * kPadding + kSpacing);
    const int side = std::min(room.height() - headerHeight - footHeight, (room.width() - kSpacing) / 2);
    // A small window leaves the pair narrow, and the text needs its width all the same.
    const int column = std::min(std::max(side, qRound(textSize() * 28)), (room.width() - kSpacing) / 2);
    const int left = room.center().x() - column - kSpacing / 2;
    const int top = content_.showsCorners ? room.bottom() - footHeight - side - headerHeight
                                          : room.top() + (room.height() - headerHeight - side - footHeight) / 2;
    const QRect photo(left + (column - side) / 2, top + headerHeight, side, side);
    photo_->setGeometry(photo);
    if (board_.parentWidget() == this) {
        board_.setGeometry(photo.translated(column + kSpacing, 0));
    }
    // The grid begins after the room for its coordinates.
    const int indent = qRound(BoardLayout(QRect(0, 0, side, side), Puzzle(), true).grid().left());
    photoHeader_->setGeometry(left + indent, top, column - indent, headerHeight);
    boardHeader_->setGeometry(photoHeader_->geometry().translated(column + kSpacing, 0));
    legend_->setVisible(column > textSize() * 33);
    photoTitle_->setVisible(!legend_->isHidden() || links_[0]->isHidden());
    foot_->setGeometry(left + indent, photo.bottom() + kSpacing, 2 * column + kSpacing - indent, footHeight - kSpacing);
    corners_->setGeometry(room.adjusted(0, 0, 0, -footHeight));
}

void PhotoPage::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(!content_.showsCorners && board_.handleKey(*event));
}

} // namespace nonet
