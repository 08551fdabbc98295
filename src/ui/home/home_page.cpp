#include "ui/home/home_page.h"

#include "core/text/tr.h"
#include "ui/home/course_tab.h"
#include "ui/home/library_tab.h"
#include "ui/home/progress_tab.h"
#include "ui/style/style.h"

#include <QEvent>
#include <QPainter>
#include <QStackedLayout>
#include <QStyle>

namespace nonet {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(QSize(1, 1) * textSize() * 2.5); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintLogo(painter, rect());
    }
};

} // namespace

HomePage::HomePage(const Home& home, QWidget* parent)
    : QWidget(parent), home_(home),
      tabs_(new Segments(
          {Tr::tr("Play"), /*: A tab of the home page. */ Tr::tr("Learn"), Tr::tr("Library"), Tr::tr("Progress")},
          [this](int tab) { turnTo(tab); }, "tab")),
      play_(new PlayTab(home_, this)), pages_(new QStackedLayout)
{
    const Commands& commands = home.stage.commands;
    tabs_->setFixedWidth(qRound(textSize() * 28));
    waiting_->setLayout(makeRow({new Spinner,
                                 {onOneLine(makeLabel(Tr::tr("Making your puzzle…"))), 1},
                                 commands.button(Command::Dismiss, Tr::tr("Cancel"))},
                                kPadding));
    setLook(*waiting_, "notice");
    setPadding(*waiting_->layout(), QMargins() + (kSpacing + 4));
    waiting_->hide();
    pages_->addWidget(made_[ToPlay] = play_);
    QBoxLayout* header = makeRow({{makeRow({new Logo, {onOneLine(makeHeading("Nonet", "large")), 1}}, kSpacing + 4), 1},
                                  tabs_,
                                  {makeRow({nullptr, commands.button(Command::Settings, Tr::tr("Settings"))}), 1}});
    setLayout(makeColumn({header, {pages_, 1}}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
}

Handler HomePage::handlerFor(Command command)
{
    const auto turning = [this](Tab tab) {
        return [this, tab] {
            turnTo(tab);
            home_.navigator.switchTo(nullptr);
        };
    };
    switch (command) {
    case Command::Home:
    case Command::NewGame:
        return turning(ToPlay);
    case Command::Course:
        return turning(ToLearn);
    case Command::Library:
        return turning(ToLibrary);
    case Command::Progress:
        return turning(ToProgress);
    default:
        return {};
    }
}

void HomePage::refresh()
{
    play_->refresh();
    waiting_->setVisible(home_.starter.isWaiting());
    placeWaiting();
}

void HomePage::takeFocus()
{
    tabs_->current() == ToPlay ? play_->focusLevel() : pages_->currentWidget()->setFocus();
}

void HomePage::turnTo(int tab)
{
    // Only on first use, since the first window should not wait for tabs that nobody sees.
    if (made_[tab] == nullptr) {
        pages_->addWidget(made_[tab] = makeTab(tab));
    }
    tabs_->setCurrent(tab);
    pages_->setCurrentWidget(made_[tab]);
    placeWaiting();
    if (isVisible() && !tabs_->isAncestorOf(focusWidget())) {
        takeFocus();
    }
}

QWidget* HomePage::makeTab(int tab)
{
    switch (tab) {
    case ToLearn:
        return new CourseTab(home_);
    case ToLibrary:
        return new LibraryTab(home_);
    default:
        return new ProgressTab(home_);
    }
}

bool HomePage::event(QEvent* event)
{
    if (layout() != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)) {
        fitMargins();
        placeWaiting();
    }
    return QWidget::event(event);
}

// Over the page, which must not move under the pointer.
void HomePage::placeWaiting()
{
    const QSize size(qRound(textSize() * 26), waiting_->sizeHint().height());
    waiting_->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | Qt::AlignBottom, size,
                                              rect() - QMargins(0, 0, 0, kSpacing)));
    waiting_->raise();
}

void HomePage::fitMargins()
{
    const int side = std::max(width() / 50, qRound((width() - textSize() * 88) / 2));
    const int gap = std::clamp(qRound((height() - textSize() * 38) / 10), kSpacing, qRound(textSize() * 1.4));
    layout()->setContentsMargins(side, gap / 2, side, gap);
    layout()->setSpacing(gap);
}

} // namespace nonet
