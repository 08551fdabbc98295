#include "ui/panels/kind_chooser.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "ui/style/style.h"

#include <QGridLayout>
#include <QPainter>

namespace nonet {
namespace {

class LevelButton : public QPushButton {
public:
    explicit LevelButton(Level level) : level_(level)
    {
        setAccessibleName(levelName(level));
        setAccessibleDescription(levelSummary(level));
        setObjectName(fill("level%1", static_cast<int>(level)));
        setAutoDefault(true);
        setMinimumSize(qRound(textSize() * 15), qRound(textSize() * 4.5));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        const Theme& theme = currentTheme();
        const QRectF inside = QRectF(rect()).adjusted(kPadding - 2, 10, -kPadding + 2, -10);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(themeFont(textSize() * 1.2, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(inside, Qt::AlignTop, levelName(level_));
        painter.setFont(themeFont(textSize() * 0.93));
        painter.setPen(theme.muted);
        painter.drawText(inside, Qt::AlignBottom, levelSummary(level_));
        painter.setPen(Qt::NoPen);
        for (const Level level : kLevels) {
            const double height = 2 + 2 * static_cast<int>(level);
            painter.setBrush(level <= level_ ? theme.ofLevel(level_) : mixed(theme.key, theme.muted, 0.25));
            painter.drawRoundedRect(
                QRectF(inside.right() - 39 + 5.5 * static_cast<int>(level), inside.top() + 17 - height, 3.5, height), 1,
                1);
        }
    }

private:
    Level level_;
};

} // namespace

BoardChooser::BoardChooser(const Handler& onChanged, bool stacked)
{
    QStringList variants;
    QStringList sizes;
    for (const Preset& preset : presets()) {
        variants << variantName(preset.variant);
    }
    for (const int size : kBoardSizes) {
        sizes << sizeName(size);
    }
    variants_ = new Segments(variants, [onChanged](int) { onChanged(); });
    sizes_ = new Segments(sizes, [onChanged](int) { onChanged(); });
    setLayout(stacked ? makeColumn({variants_, sizes_}) : makeRow({{variants_, 3}, {sizes_, 2}}, kPadding));
}

void BoardChooser::setBoard(Variant variant, int size)
{
    variants_->setCurrent(indexIn(presets(), variant, &Preset::variant));
    sizes_->setCurrent(indexIn(kBoardSizes, size));
}

LevelButtons::LevelButtons(const std::function<void(Level)>& onChosen)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(kSpacing + 2);
    for (int index = 0; index < std::ssize(kLevels); ++index) {
        auto* button = buttons_[index] = new LevelButton(kLevels[index]);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QAbstractButton::clicked, this, [onChosen, index] { onChosen(kLevels[index]); });
        grid->addWidget(button, index / 2, index % 2);
    }
    remark_->setText(Tr::tr("A board this small has no harder levels."));
    grid->addWidget(remark_, grid->rowCount(), 0, 1, 2, Qt::AlignTop);
    grid->setRowStretch(grid->rowCount() - 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void LevelButtons::setBoardSize(int size)
{
    for (int index = 0; index < std::ssize(kLevels); ++index) {
        const bool offered = kLevels[index] <= highestLevelFor(size);
        if (!offered && buttons_[index]->hasFocus()) {
            buttons_.front()->setFocus();
        }
        buttons_[index]->setVisible(offered);
    }
    remark_->setVisible(highestLevelFor(size) < kLevels.back());
}

void LevelButtons::focus(Level level)
{
    QAbstractButton* wanted = buttons_[static_cast<int>(level) - 1];
    (wanted->isHidden() ? buttons_.front() : wanted)->setFocus();
}

} // namespace nonet
