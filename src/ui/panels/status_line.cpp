#include "ui/panels/status_line.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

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
    const auto running = [&commands](Command command) {
        return [&commands, command] { commands.action(command).trigger(); };
    };
    ways_ = {commands.iconButton(Command::Home, Symbol::Home), makeIconButton(Symbol::Share, Tr::tr("Share"), {}),
             makeIconButton(Symbol::Theme, Tr::tr("Theme"),
                            [running] { running(currentTheme().dark ? Command::LightTheme : Command::DarkTheme)(); })};
    const auto [home, share, theme] = ways_;
    pause->setToolTip(commands.toolTip(Command::Pause));
    share->setToolTip(Tr::tr("Copy, save or print this puzzle."));
    theme->setToolTip(Tr::tr("Switch between dark and light."));
    auto* menu = new QMenu(share);
    for (const Command command :
         {Command::CopyLink, Command::CopySudokuWiki, Command::Copy, Command::SaveAs, Command::Print}) {
        menu->addAction(&commands.action(command));
    }
    auto* picture = new QAction(Tr::tr("Copy Picture"), menu);
    connect(picture, &QAction::triggered, this, running(Command::CopyPicture));
    connect(&commands.action(Command::CopyPicture), &QAction::enabledChanged, picture, &QAction::setEnabled);
    menu->insertAction(&commands.action(Command::Copy), picture);
    // Not exec(), which a button's own menu would use: the main loop is the only one.
    connect(share, &QAbstractButton::clicked, menu, [menu, button = share] {
        menu->popup(
            button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), -menu->sizeHint().height())));
    });
    setLayout(makeRow({home, title_, zoom_, nullptr, remark_, clock_, makeRow({pause, share, theme})}, kPadding - 4));
    setPadding(*layout(), {kSpacing + 2, 1, kSpacing + 2, 0});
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

void StatusLine::resizeEvent(QResizeEvent* /*event*/)
{
    for (QToolButton* way : ways_) {
        way->setToolButtonStyle(way == ways_.front() || width() > textSize() * 66 ? Qt::ToolButtonTextBesideIcon
                                                                                  : Qt::ToolButtonIconOnly);
    }
}

} // namespace nonet
