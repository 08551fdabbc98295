#include "ui/panels/status_line.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {

StatusLine::StatusLine(const Commands& commands, BoardWidget& board) : zoom_(new ZoomBar(commands, board))
{
    QAction* action = &commands.action(Command::Pause);
    QPushButton* pause = makeButton(
        {}, [action] { action->trigger(); }, "flat");
    const auto follow = [pause, action] {
        pause->setText(action->isChecked() ? Tr::tr("Resume") : Tr::tr("Pause"));
        pause->setIcon(iconOf(action->isChecked() ? Symbol::Play : Symbol::Pause));
        pause->setVisible(action->isEnabled());
    };
    connect(action, &QAction::changed, pause, follow);
    for (QLabel* label : {title_, remark_, clock_}) {
        label->setWordWrap(false);
    }

    // The name of a puzzle with many rules must not widen the window.
    title_->setMinimumWidth(1);
    // Digits differ in width, and the line must not twitch every second.
    clock_->setMinimumWidth(qRound(textSize() * 3));
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(makeRow({title_, zoom_, nullptr, remark_, clock_, pause}, kPadding));
    layout()->setContentsMargins(kPadding, 1, kPadding, 0);
    setFixedHeight(qRound(textSize() * 2.3));
    follow();
}

void StatusLine::setStatus(const StatusText& status)
{
    title_->setText(status.title);
    // Only rich text wraps in a tooltip.
    title_->setToolTip(status.rules.isEmpty() ? QString() : "<p>" + status.rules.toHtmlEscaped() + "</p>");
    title_->setAccessibleDescription(status.rules);
    zoom_->follow();
    showText(*remark_, status.remark);
    setLook(*remark_, status.alarmed ? "error" : "muted");
    showText(*clock_, status.clock);
}

void StatusLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, 0, width(), 1, currentTheme().thinLine);
}

} // namespace nonet
