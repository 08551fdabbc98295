#include "ui/panels/start_page.h"

#include "core/explain/rule_sentences.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(kSide, kSide); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintLogo(painter, rect());
    }

private:
    static constexpr int kSide = 52;
};

QPushButton* buttonFor(QAction& action, const QString& text)
{
    QPushButton* button = makeButton(text, [&action] { action.trigger(); });
    button->setAutoDefault(true);
    QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

StartPage::StartPage(const Commands& commands)
    : board_(new BoardChooser([this] { emit boardChanged(kindAt(level_)); })),
      levels_(new LevelButtons([this](Level level) { emit chosen(kindAt(level)); })),
      back_(buttonFor(commands.action(Command::Dismiss), Tr::tr("Back to game")))
{
    // The page keeps its shape when a small board has fewer levels.
    levels_->setBoardSize(kClassicSize);
    levels_->setFixedHeight(levels_->minimumSizeHint().height());
    rules_->setFixedHeight(qRound(textSize() * 2.8));
    rules_->setAlignment(Qt::AlignTop);
    waiting_->setLayout(makeRow({new Spinner,
                                 {makeLabel(Tr::tr("Making your puzzle…")), 1},
                                 buttonFor(commands.action(Command::Dismiss), Tr::tr("Cancel"))},
                                kPadding));
    waiting_->hide();
    QBoxLayout* title =
        makeColumn({makeHeading("Nonet", 1.9), makeLabel(Tr::tr("Sudoku with a patient coach"), "muted")}, 0);
    QBoxLayout* others = makeRow({buttonFor(commands.action(Command::EnterOwn), Tr::tr("Enter your own")),
                                  buttonFor(commands.action(Command::Open), Tr::tr("Open…")),
                                  buttonFor(commands.action(Command::RecentGames), Tr::tr("Recent games"))},
                                 kSpacing + 2);
    auto* column = new QWidget;
    column->setFixedWidth(qRound(textSize() * 40));
    column->setLayout(
        makeColumn({nullptr, makeRow({new Logo, {title, 1}, back_}, kPadding - 2),
                    makeColumn({board_, rules_}, kSpacing + 2), levels_, others, waiting_, noticePlace_, nullptr},
                   kPadding - 2));
    setLayout(makeRow({nullptr, column, nullptr}));
}

void StartPage::setKind(const Kind& kind)
{
    level_ = kind.level;
    board_->setBoard(kind.variant, kind.size);
    levels_->setBoardSize(kind.size);
    rules_->setText(statementOf({{kind.size}, presetOf(kind.variant).ruleset.rules}));
}

void StartPage::setWaiting(bool waiting)
{
    waiting_->setVisible(waiting);
}

} // namespace nonet
