#include "ui/panels/kind_chooser.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "ui/panels/captioned_button.h"
#include "ui/style/style.h"

#include <QGridLayout>
#include <QPainter>

namespace nonet {
namespace {

constexpr std::array kCommonVariants{Variant::Classic, Variant::Jigsaw, Variant::Killer};

QStringList sizeNames()
{
    QStringList names;
    std::ranges::transform(kBoardSizes, std::back_inserter(names), sizeName);
    return names;
}

class LevelButton : public CaptionedButton {
public:
    explicit LevelButton(Level level) : CaptionedButton(levelName(level), levelSummary(level)), level_(level)
    {
        setObjectName(fill("level%1", static_cast<int>(level)));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        CaptionedButton::paintEvent(event);
        const Theme& theme = currentTheme();
        const double pitch = std::min(textSize() * 0.4, width() / 28.0);
        const QPointF foot = insideOf(size()).topRight() + QPointF(0, textSize() * 1.1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const Level level : kLevels) {
            const int number = static_cast<int>(level);
            const double height = textSize() * (1 + number) / 7.5;
            painter.setBrush(level <= level_ ? theme.ofLevel(level_) : mixed(theme.key, theme.muted, 0.25));
            painter.drawRoundedRect(QRectF(foot.x() + pitch * (number - 6.65), foot.y() - height, pitch * 0.65, height),
                                    1, 1);
        }
    }

private:
    Level level_;
};

} // namespace

SizeChooser::SizeChooser(const Handler& onChanged) : Segments(sizeNames(), [onChanged](int) { onChanged(); })
{
    setGap(*layout(), kSpacing / 2);
}

void SizeChooser::setBoard(Variants variants, int size, KindRange range)
{
    const auto exists = [&](int each) {
        return range == KindRange::Any ? existsInSize(variants, each) : isOffered(variants, each);
    };
    for (const int each : kBoardSizes) {
        button(indexIn(kBoardSizes, each)).setEnabled(exists(each));
    }
    setCurrent(indexIn(kBoardSizes, exists(size) ? size : kClassicSize));
}

BoardChooser::BoardChooser(KindRange range, const Handler& onChanged)
    : range_(range), sizes_(new SizeChooser(onChanged))
{
    QStringList names;
    std::ranges::transform(kCommonVariants, std::back_inserter(names), variantName);
    const auto change = [this, onChanged](Variants variants) {
        setBoard(variants, boardSize());
        onChanged();
    };
    buttons_ = new Segments(names << Tr::tr("More…"), [this, change](int index) {
        if (index < std::ssize(kCommonVariants)) {
            change(kCommonVariants[index]);
            return;
        }
        setBoard(variants_, boardSize());
        chooseVariants(*this, variants_, range_, change);
    });
    setLayout(makeColumn({buttons_, sizes_}));
}

void BoardChooser::setBoard(Variants variants, int size)
{
    variants_ = variants;
    const int index = indexIn(kCommonVariants, variants, [](Variant variant) { return Variants(variant); });
    const bool isCommon = index < std::ssize(kCommonVariants);
    QAbstractButton& more = buttons_->button(kCommonVariants.size());
    more.setText(isCommon ? Tr::tr("More…")
                          : more.fontMetrics().elidedText(variantName(variants) + "…", Qt::ElideRight,
                                                          qRound(textSize() * 7.5)));
    more.setToolTip(isCommon ? QString() : variantName(variants));
    buttons_->setCurrent(index);
    sizes_->setBoard(variants, size, range_);
}

LevelButtons::LevelButtons(int columns, const std::function<void(Level)>& onChosen)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    setGap(*grid, kSpacing + 2);
    for (int index = 0; index < std::ssize(kLevels); ++index) {
        auto* button = buttons_[index] = new LevelButton(kLevels[index]);

        connect(button, &QAbstractButton::clicked, this, [onChosen, index] { onChosen(kLevels[index]); });
        grid->addWidget(button, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    remark_->setText(Tr::tr("This kind has no harder levels."));
    remark_->setAlignment(Qt::AlignCenter);
    remark_->setParent(this);
    remark_->hide();
}

void LevelButtons::setHighest(Level highest)
{
    for (int index = 0; index < std::ssize(kLevels); ++index) {
        const bool offered = kLevels[index] <= highest;
        if (!offered && buttons_[index]->hasFocus()) {
            buttons_.front()->setFocus();
        }
        buttons_[index]->setVisible(offered);
    }
    if (auto* grid = qobject_cast<QGridLayout*>(layout());
        highest < kLevels.back() && std::exchange(highest_, highest) != highest) {
        // In the place of the first level that is missing, and of those beside it.
        const int place = static_cast<int>(highest);
        grid->addWidget(remark_, place / grid->columnCount(), place % grid->columnCount(), 1, -1);
    }
    remark_->setVisible(highest < kLevels.back());
}

void LevelButtons::focus(Level level)
{
    QAbstractButton* wanted = buttons_[static_cast<int>(level) - 1];
    (wanted->isHidden() ? buttons_.front() : wanted)->setFocus();
}

} // namespace nonet
