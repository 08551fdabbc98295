#pragma once

#include "core/logic/kind.h"
#include "ui/style/widgets.h"

namespace nonet {

/// The variants in the order of the presets, and the sizes in that of kBoardSizes.
class BoardChooser : public QWidget {
public:
    BoardChooser(const Handler& onChanged, bool stacked = false);

    Variant variant() const { return presets()[variants_->current()].variant; }
    int boardSize() const { return kBoardSizes[sizes_->current()]; }
    void setBoard(Variant variant, int size);

private:
    Segments* variants_;
    Segments* sizes_;
};

/// A button for each level that a size offers, with what the level asks of the player.
class LevelButtons : public QWidget {
public:
    explicit LevelButtons(const std::function<void(Level)>& onChosen);

    void setBoardSize(int size);
    void focus(Level level);

private:
    std::array<QAbstractButton*, kLevels.size()> buttons_{};
    QLabel* remark_ = makeLabel({}, "muted");
};

} // namespace nonet
