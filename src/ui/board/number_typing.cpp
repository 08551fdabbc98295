#include "ui/board/number_typing.h"

#include <utility>

namespace nonet {

NumberTyping::NumberTyping(std::function<void(DigitKey)> typed) : typed_(std::move(typed))
{
    constexpr int kPatienceMs = 800;
    patience_.setSingleShot(true);
    patience_.setInterval(kPatienceMs);
    patience_.callOnTimeout([this] { finish(); });
}

void NumberTyping::press(DigitKey key, Digit largest)
{
    constexpr Digit kTen = 10;
    if (first_ && kTen + key.digit <= largest) {
        first_->digit = kTen + key.digit;
        finish();
        return;
    }
    finish();
    if (key.digit == 1 && largest >= kTen) {
        first_ = key;
        patience_.start();
    } else {
        typed_(key);
    }
}

void NumberTyping::finish()
{
    patience_.stop();
    if (const std::optional<DigitKey> key = std::exchange(first_, std::nullopt)) {
        typed_(*key);
    }
}

} // namespace nonet
