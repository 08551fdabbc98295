#include "ui/panels/notice_bar.h"

#include "core/text/tr.h"
#include "platform/desktop/desktop.h"

#include <QRegularExpression>

namespace nonet {

NoticeBar::NoticeBar()
    : button_(makeButton({}, [this] {
          const Handler run = onButton_;
          dismiss();
          run();
      }))
{
    QToolButton* close = makeIconButton(Symbol::Close, Tr::tr("Close"), [this] { dismiss(); });
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setWordWrap(true);
    QBoxLayout* row = makeRow({{makeColumn({label_, button_}), 1}, close});
    row->setAlignment(close, Qt::AlignTop);
    row->setContentsMargins(kPadding - 2, kSpacing + 2, kSpacing, kSpacing + 2);
    setLayout(row);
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
    if (lifetime_.isActive() || onButton_) {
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
    show();
    announce(*this, text);
}

} // namespace nonet
