#pragma once

#include "ui/board/digit_keys.h"

#include <QTimer>

#include <functional>

namespace nonet {

/// Makes 10 to 16 of two keys in quick succession. A 1 waits for its second figure, so it is never entered by mistake.
class NumberTyping {
public:
    explicit NumberTyping(std::function<void(DigitKey)> typed);

    /// With a `largest` number below 10, every key is passed on at once.
    void press(DigitKey key, Digit largest);
    bool isWaiting() const { return first_.has_value(); }
    /// Passes on a 1 that is waiting. Anything else that the player does must call it first.
    void finish();

private:
    std::function<void(DigitKey)> typed_;
    std::optional<DigitKey> first_;
    QTimer patience_;
};

} // namespace nonet
