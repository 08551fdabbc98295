#pragma once

#include "core/play/game.h"

#include <Qt>

#include <optional>

namespace nonet {

enum class KeyPlatform { Linux, Windows, MacOs };

#if defined(Q_OS_MACOS)
inline constexpr KeyPlatform kKeyPlatform = KeyPlatform::MacOs;
#elif defined(Q_OS_WIN)
inline constexpr KeyPlatform kKeyPlatform = KeyPlatform::Windows;
#else
inline constexpr KeyPlatform kKeyPlatform = KeyPlatform::Linux;
#endif

struct KeyStroke {
    int key = 0;
    Qt::KeyboardModifiers modifiers;
    quint32 scanCode = 0;
    quint32 virtualKey = 0;
    quint32 nativeModifiers = 0;
};

struct DigitKey {
    Digit digit = 0; ///< 0 is the zero key.
    /// What a modifier asks for; without one, the current mode decides.
    std::optional<NoteKind> note;

    friend bool operator==(const DigitKey&, const DigitKey&) = default;
};

/// A to G, as far as a board of this size has them. With Ctrl they stay shortcuts.
std::optional<DigitKey> letterKeyOf(const KeyStroke& stroke, int size);

/// The digit that a key stands for, in the top row or on the keypad, whatever the layout.
std::optional<DigitKey> digitKeyOf(const KeyStroke& stroke, KeyPlatform platform = kKeyPlatform);

} // namespace nonet
