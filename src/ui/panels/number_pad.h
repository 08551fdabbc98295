#pragma once

#include "core/model/sets.h"

#include <QWidget>

class QGridLayout;

namespace nonet {

enum class InputMode { Pen, Corner, Centre, Colouring };

struct PadState {
    int keys = kClassicSize;
    bool oneRow = false; ///< Or two, for a large board.

    InputMode mode = InputMode::Pen;
    Digit locked = 0;
    /// The small number on each key: how many of its digit remain to be placed. At 0 the key is struck out.
    std::optional<std::array<int, kMaxDigits + 1>> remaining;
    int brush = 0; ///< The colour that notes get.
    bool showsCounts = true;
    bool hasZero = false;
    bool zeroIsBlank = false; ///< It then skips a cell.
};

/// The digit keys. Each shows its digit the way that the current mode would write it.
class NumberPad : public QWidget {
    Q_OBJECT

public:
    NumberPad();

    void setState(const PadState& state);

signals:
    void pressed(nonet::Digit digit);
    void rightPressed(nonet::Digit digit);

private:
    class Key;

    void arrangeKeys();

    PadState state_;
    QGridLayout* grid_;
    std::vector<Key*> keys_;
};

} // namespace nonet
