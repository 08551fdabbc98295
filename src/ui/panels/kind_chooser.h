#pragma once

#include "core/logic/kind.h"
#include "ui/dialogs/kind_dialog.h"
#include "ui/style/widgets.h"

namespace nonet {

/// A button for each of kBoardSizes, of which those that some variants lack are disabled.
class SizeChooser : public Segments {
public:
    explicit SizeChooser(const Handler& onChanged);

    int boardSize() const { return kBoardSizes[current()]; }
    /// Falls back to 9x9 where they lack this size.
    void setBoard(Variants variants, int size, KindRange range);
};

/// The commonest variants, a way to all the others, and the sizes.
class BoardChooser : public QWidget {
public:
    BoardChooser(KindRange range, const Handler& onChanged);

    Variants variants() const { return variants_; }
    int boardSize() const { return sizes_->boardSize(); }
    void setBoard(Variants variants, int size);

private:
    KindRange range_;
    Variants variants_;
    Segments* buttons_;
    SizeChooser* sizes_;
};

/// A button for each level on offer, with what the level asks of the player.
class LevelButtons : public QWidget {
public:
    LevelButtons(int columns, const std::function<void(Level)>& onChosen);

    void setHighest(Level highest);
    void focus(Level level);

private:
    std::array<QAbstractButton*, kLevels.size()> buttons_{};
    Level highest_ = kLevels.back(); ///< That the remark was placed for.
    QLabel* remark_ = makeLabel({}, "muted");
};

} // namespace nonet
