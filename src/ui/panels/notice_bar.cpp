#include "ui/panels/notice_bar.h"

#include "core/text/tr.h"
#include "platform/desktop/announce.h"
#include "ui/style/style.h"

#include <QEvent>
#include <QRegularExpression>
#include <QScrollArea>

namespace nonet {

NoticeBar::NoticeBar(QWidget& parent)
    : QFrame(&parent), scroll_(makeScrolling(makeColumn({label_}))), button_(makeButton({}, [this] {
          const Handler run = onButton_;
          dismiss();
          run();
      }))
{
    QToolButton* close = makeIconButton(Symbol::Close, Tr::tr("Close"), [this] { dismiss(); });
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroll_->setMinimumHeight(qRound(textSize()));
    QBoxLayout* row = makeRow({{makeColumn({{scroll_, 1}, button_}), 1}, close});
    row->setAlignment(close, Qt::AlignTop);
    setPadding(*row, {kPadding - 6, kSpacing, kSpacing - 2, kSpacing});
    setLayout(row);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    parent.installEventFilter(this);
    lifetime_.setSingleShot(true);
    lifetime_.callOnTimeout(this, &NoticeBar::dismiss);
    hide();
}

void NoticeBar::tell(const QString& text, const QString& buttonText, const Handler& onButton)
{
    constexpr int kLifetimeMs = 8000;
    present(text, buttonText, onButton, "notice");
    lifetime_.start(kLifetimeMs);
}

void NoticeBar::offer(const QString& text, const QString& buttonText, const Handler& onButton)
{
    tell(text, buttonText, onButton);
    lifetime_.stop();
}

void NoticeBar::warn(const QString& text, const QString& buttonText, const Handler& onButton)
{
    present(text, buttonText, onButton, "alert");
    lifetime_.stop();
}

void NoticeBar::setStanding(const QString& text)
{
    standing_ = text;
    if (std::exchange(showsStanding_, false) || !text.isEmpty()) {
        dismiss();
    }
}

void NoticeBar::dismiss()
{
    lifetime_.stop();
    onButton_ = {};
    if (std::exchange(showsStanding_, false)) {
        standing_.clear();
    }
    if (standing_.isEmpty()) {
        hide();
    } else {
        warn(standing_);
        showsStanding_ = true;
    }
}

void NoticeBar::retire()
{
    if (!showsStanding_) {
        dismiss();
    }
}

void NoticeBar::present(const QString& text, const QString& buttonText, const Handler& onButton, const char* look)
{
    // A path has no spaces to wrap at, so it gets invisible ones.
    static const QRegularExpression longWord(R"((\S{28})(?=\S))");
    label_->setText(QString(text).replace(longWord, "\\1\u200b"));
    button_->setText(buttonText);
    button_->setVisible(static_cast<bool>(onButton));
    onButton_ = onButton;
    showsStanding_ = false;
    setLook(*this, look);
    setAccessibleName(text);
    show();
    place();
    announce(*this, text);
}

void NoticeBar::floatOver(QLayout& room)
{
    room_ = &room;
    room.parentWidget()->installEventFilter(this);
    place();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (!isHidden() && (type == QEvent::Resize || type == QEvent::Move || type == QEvent::LayoutRequest)) {
        // Later, when the layouts have had their turn.
        QMetaObject::invokeMethod(this, &NoticeBar::place, Qt::QueuedConnection);
    }
    return false;
}

void NoticeBar::place()
{
    if (room_ == nullptr || isHidden()) {
        return;
    }
    const QRect room =
        room_->contentsRect().translated(parentWidget()->mapFromGlobal(room_->parentWidget()->mapToGlobal(QPoint())));
    const int span = std::min(room.width(), qRound(textSize() * 42));
    const QMargins padding = layout()->contentsMargins() + contentsMargins();
    const QSize close = layout()->itemAt(1)->sizeHint();
    const int text =
        label_->heightForWidth(span - padding.left() - padding.right() - layout()->spacing() - close.width());
    const int button = button_->isHidden() ? 0 : layout()->spacing() + button_->sizeHint().height();
    const int needed =
        std::min(room.height(), std::max(text + button, close.height()) + padding.top() + padding.bottom());
    setGeometry(room.left() + (room.width() - span) / 2, room.bottom() + 1 - needed, span, needed);
    raise();
}

} // namespace nonet
