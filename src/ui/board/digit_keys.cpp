#include "ui/board/digit_keys.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int kDigitKeys = 10;
constexpr quint32 kNumLockOfWindows = 0x200;

/// By position, since a shifted key arrives as a different symbol on every layout.
std::optional<Digit> topRowDigit(const KeyStroke& stroke, KeyPlatform platform)
{
    using Codes = std::array<quint32, kDigitKeys>;
    constexpr std::array<Codes, 3> kCodes{{{19, 10, 11, 12, 13, 14, 15, 16, 17, 18},
                                           {11, 2, 3, 4, 5, 6, 7, 8, 9, 10},
                                           {29, 18, 19, 20, 21, 23, 22, 26, 28, 25}}};
    const Codes& codes = kCodes[static_cast<int>(platform)];
    const auto index =
        std::ranges::find(codes, platform == KeyPlatform::MacOs ? stroke.virtualKey : stroke.scanCode) - codes.begin();
    return index < kDigitKeys ? std::optional(static_cast<Digit>(index)) : std::nullopt;
}

/// What the keypad sends with Shift, or without Num Lock.
std::optional<Digit> keypadDigit(int key)
{
    constexpr std::array<int, kDigitKeys> kKeys{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                                Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                                Qt::Key_Up,     Qt::Key_PageUp};
    const auto index = std::ranges::find(kKeys, key) - kKeys.begin();
    return index < kDigitKeys ? std::optional(static_cast<Digit>(index)) : std::nullopt;
}

} // namespace

std::optional<DigitKey> digitKeyOf(const KeyStroke& stroke, KeyPlatform platform)
{
    if (stroke.modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier | Qt::GroupSwitchModifier)) {
        return std::nullopt;
    }
    const bool keypad = stroke.modifiers.testFlag(Qt::KeypadModifier);
    bool shifted = stroke.modifiers.testFlag(Qt::ShiftModifier);
    std::optional<Digit> digit;
    if (stroke.key >= Qt::Key_0 && stroke.key <= Qt::Key_9) {
        digit = stroke.key - Qt::Key_0;
        // A layout that needs Shift for its digits has used it up.
        shifted = shifted && keypad;
    } else if (!keypad) {
        digit = topRowDigit(stroke, platform);
    } else if (platform != KeyPlatform::MacOs) { // There, the ordinary arrows count as keypad keys.
        digit = keypadDigit(stroke.key);
        // Under Num Lock only Shift turns a digit into an arrow, and Windows then hides it.
        shifted = shifted || (platform == KeyPlatform::Windows && (stroke.nativeModifiers & kNumLockOfWindows) != 0);
    }
    if (!digit) {
        return std::nullopt;
    }
    if (stroke.modifiers.testFlag(Qt::ControlModifier)) {
        return DigitKey{*digit, NoteKind::Centre};
    }
    return DigitKey{*digit, shifted ? std::optional(NoteKind::Corner) : std::nullopt};
}

std::optional<DigitKey> letterKeyOf(const KeyStroke& stroke, int size)
{
    const Digit digit = stroke.key - Qt::Key_A + kClassicSize + 1;
    if (digit <= kClassicSize || digit > size ||
        stroke.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    return DigitKey{digit,
                    stroke.modifiers.testFlag(Qt::ShiftModifier) ? std::optional(NoteKind::Corner) : std::nullopt};
}

} // namespace nonet
