#pragma once

#include "core/logic/kind.h"

#include <functional>

class QWidget;

namespace nonet {

class Profile;

/// The kinds that Nonet makes, or any that can be entered.
enum class KindRange { Offered, Any };

/// All variants as pictures, alone or in combination.
void chooseVariants(QWidget& parent, Variants current, KindRange range, const std::function<void(Variants)>& chosen);

/// The same for the next game, with the options of the generator.
void chooseKindToPlay(QWidget& parent, Profile& profile);

} // namespace nonet
