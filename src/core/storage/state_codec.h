#pragma once

#include "core/storage/saved_state.h"

namespace nonet {

/// Raised whenever an older program would misread what a newer one saves. A new optional key does not raise it.
inline constexpr int kFormatVersion = 1;

/// The state as JSON. It remembers the games that it has encoded, so that a save costs only what has changed.
class StateEncoder {
public:
    QByteArray encode(const SavedState& state);

private:
    std::map<std::shared_ptr<const Game>, QByteArray> games_;
};

/// Throws FormatError.
SavedState decodeState(const QByteArray& json);

} // namespace nonet
