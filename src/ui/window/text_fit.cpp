#include "ui/window/text_fit.h"

#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QScreen>

#include <cmath>

namespace nonet {
namespace {

/// What the pages need at the base size of the text: 800 by 600, less a frame and a task bar.
constexpr QSize kLeastWindow(780, 530);
/// Up to here, text does not grow with the window.
constexpr QSizeF kUsualWindow(1280, 820);
constexpr double kSmallestText = 12;

double timesAsLarge(QSizeF size, QSizeF other)
{
    return std::min(size.width() / other.width(), size.height() / other.height());
}

} // namespace

void TextFit::apply() const
{
    const QSize before = window_.size();
    window_.setMinimumSize(leastWindowFor(profile_.settings().textSize));
    if (window_.size() != before) {
        moveOnScreen(window_, window_.pos());
    }
    setTextSize(pixelsFor(profile_.settings().textSize));
}

bool TextFit::step(int direction) const
{
    const int now = profile_.settings().textSize;
    std::optional<int> next = direction == 0 ? std::optional(kUsualTextSize) : std::nullopt;
    for (const int percent : kTextSizes) {
        const bool leadsThere = (pixelsFor(percent) - pixelsFor(now)) * direction > 0;
        if (leadsThere && (!next || std::abs(percent - now) < std::abs(*next - now))) {
            next = percent;
        }
    }
    if (next) {
        profile_.changeSettings([&](Settings& settings) { settings.textSize = *next; });
        apply();
    }
    return next.has_value();
}

QSize TextFit::leastWindowFor(int percent) const
{
    const double pixels = std::round(systemTextSize() * percent / kUsualTextSize);
    const double room =
        std::floor(kBaseTextSize * timesAsLarge(window_.screen()->availableSize() - kFrameOfWindow, kLeastWindow));
    return kLeastWindow * std::max(1.0, std::min(pixels, room) / kBaseTextSize);
}

int TextFit::pixelsFor(int percent) const
{
    // In steps, so that dragging an edge seldom moves anything.
    constexpr double kGrowthStep = 0.15;
    const QSize window = window_.size().expandedTo(leastWindowFor(percent));
    const double growth = 1 + std::floor((timesAsLarge(window, kUsualWindow) - 1) / kGrowthStep) * kGrowthStep;
    const double wanted = std::max(systemTextSize(), kBaseTextSize * growth) * percent / kUsualTextSize;
    // The least window is rounded to pixels.
    const double room = std::floor(kBaseTextSize * timesAsLarge(window + QSize(1, 1), kLeastWindow));
    return qRound(std::max(kSmallestText, std::min(wanted, room)));
}

} // namespace nonet
