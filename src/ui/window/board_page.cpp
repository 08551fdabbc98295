#include "ui/window/board_page.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QKeyEvent>
#include <QStackedLayout>

namespace nonet {

namespace {

constexpr std::array kTabs{BoardPage::Tab::Play, BoardPage::Tab::Explore, BoardPage::Tab::Steps,
                           BoardPage::Tab::Trainer};

} // namespace

BoardPage::BoardPage(BoardWidget& board, const Commands& commands)
    : board_(board), commands_(commands), tabs_(new Segments(
                                              {Tr::tr("Play"), Tr::tr("Explore"), Tr::tr("Steps"), Tr::tr("Trainer")},
                                              [this](int tab) { emit tabChosen(kTabs[tab]); }, "tab")),
      panels_(new QStackedLayout)
{
    board.setParent(this);
    tabs_->button(indexIn(kTabs, Tab::Explore)).setToolTip(commands.toolTip(Command::Explore));
    tabs_->button(indexIn(kTabs, Tab::Trainer)).setToolTip(commands.toolTip(Command::Trainer));
    side_->setLayout(makeColumn({tabs_, {panels_, 1}}, kSpacing + 2));
    side_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
}

void BoardPage::takeBoard()
{
    if (board_.parentWidget() != this) {
        board_.setParent(this);
        board_.show();
        arrange();
    }
}

void BoardPage::showPanel(QWidget* panel, std::optional<Tab> tab, bool canSolve, bool canTrain)
{
    // Only on first use, since styling a panel that nobody sees would delay the first window.
    if (panels_->indexOf(panel) < 0) {
        panels_->addWidget(panel);
    }
    panels_->setCurrentWidget(panel);
    tabs_->setVisible(tab.has_value());
    tabs_->setCurrent(indexIn(kTabs, tab.value_or(Tab::Play)));
    tabs_->button(indexIn(kTabs, Tab::Steps)).setEnabled(canSolve);
    tabs_->button(indexIn(kTabs, Tab::Steps))
        .setToolTip(canSolve || !canTrain ? commands_.toolTip(Command::Solve) : Tr::tr("Not while digits clash"));
    tabs_->button(indexIn(kTabs, Tab::Explore)).setEnabled(canTrain);
    tabs_->button(indexIn(kTabs, Tab::Trainer)).setEnabled(canTrain);
}

void BoardPage::setWide(bool wide)
{
    if (std::exchange(isWide_, wide) != wide) {
        arrange();
    }
}

bool BoardPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        arrange();
    }
    return QWidget::event(event);
}

// No layout class keeps one child square and the other as tall as it.
void BoardPage::arrange()
{
    if (board_.parentWidget() != this) {
        return;
    }
    const int gap = std::clamp(width() / 50, kPadding - 2, 2 * kPadding);
    const QRect room = rect().adjusted(kSpacing, 0, -gap, -kSpacing - 2);
    const int narrowest = qRound(textSize() * 21.5);
    const int boardSide = std::min(room.height(), room.width() - gap - narrowest);
    const int sideWidth =
        std::clamp(room.width() - gap - boardSide, narrowest, std::max(qRound(textSize() * 28), boardSide / 2));
    // A board that is zoomed in has use for more than a square.
    const int boardWidth = isWide_ ? room.width() - gap - sideWidth : boardSide;
    const int boardHeight = isWide_ ? room.height() : boardSide;
    const int left = room.left() + (room.width() - boardWidth - gap - sideWidth) / 2;
    board_.setGeometry(left, room.top() + (room.height() - boardHeight) / 2, boardWidth, boardHeight);
    const int sideHeight =
        std::min(room.height() - kSpacing, std::max(boardSide - kPadding - 4, qRound(textSize() * 46)));
    const int sideBottom = std::min(room.bottom(), room.center().y() + (sideHeight + kPadding) / 2);
    side_->setGeometry(left + boardWidth + gap, sideBottom - sideHeight, sideWidth, sideHeight);
}

void BoardPage::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(board_.handleKey(*event));
}

} // namespace nonet
