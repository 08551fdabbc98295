#pragma once

#include <functional>
#include <utility>

namespace nonet {

/// Lets long work ask whether its result is still wanted. The default never cancels.
class Cancel {
public:
    Cancel() = default;
    explicit Cancel(std::function<bool()> isRequested) : isRequested_(std::move(isRequested)) {}

    bool requested() const { return isRequested_ && isRequested_(); }

private:
    std::function<bool()> isRequested_;
};

} // namespace nonet
