#include "ui/panels/chip_row.h"

#include "ui/style/style.h"

namespace nonet {

ChipRow::ChipRow()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChipRow::setChips(std::vector<Chip> chips)
{
    chips_ = std::move(chips);
    while (buttons_.size() < chips_.size()) {
        // A copy runs, because running it may replace the chips.
        QPushButton* button = makeButton(
            {}, [this, index = buttons_.size()] { Handler(chips_[index].run)(); }, "chip");
        button->setParent(this);
        button->setAutoDefault(false);
        buttons_.push_back(button);
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const Chip chip = index < chips_.size() ? chips_[index] : Chip();
        QPushButton& button = *buttons_[index];
        button.setText(chip.text);
        button.setToolTip(chip.remark);
        button.setAccessibleDescription(chip.remark);
        button.setEnabled(static_cast<bool>(chip.run));
        button.setHidden(index >= chips_.size());
        setLook(button, chip.struck ? "struckChip" : "chip");
    }
    setHidden(chips_.empty());
    updateGeometry();
    arrange();
}

int ChipRow::heightForWidth(int width) const
{
    return chips_.empty() ? 0 : placesWithin(width).back().bottom() + 1;
}

void ChipRow::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

std::vector<QRect> ChipRow::placesWithin(int width) const
{
    const int gap = scaled(4);
    std::vector<QRect> places;
    QPoint next;
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        const QSize size = buttons_[index]->sizeHint();
        if (next.x() > 0 && (chips_[index].startsLine || next.x() + size.width() > width)) {
            next = {0, next.y() + size.height() + gap};
        }
        places.emplace_back(next, QSize(std::min(size.width(), width), size.height()));
        next.rx() += size.width() + gap;
    }
    return places;
}

void ChipRow::arrange()
{
    const std::vector<QRect> places = placesWithin(width());
    for (std::size_t index = 0; index < places.size(); ++index) {
        buttons_[index]->setGeometry(places[index]);
    }
}

} // namespace nonet
