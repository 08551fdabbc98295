#pragma once

#include "ui/style/widgets.h"

namespace nonet {

/// A small button within a card's text.
struct Chip {
    QString text;
    Handler run; ///< Without one, the chip is only text.
    bool struck = false;
    QString remark;          ///< For the tooltip and for screen readers.
    bool startsLine = false; ///< For one that is of another sort than those before it.
};

/// Chips side by side, wrapping like words.
class ChipRow : public QWidget {
public:
    ChipRow();

    void setChips(std::vector<Chip> chips);
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<QRect> placesWithin(int width) const;
    void arrange();

    std::vector<Chip> chips_;
    /// Kept and used again, so that the one that was pressed keeps the focus.
    std::vector<QPushButton*> buttons_;
};

} // namespace nonet
