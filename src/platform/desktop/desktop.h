#pragma once

class QWidget;

// What Qt 6.4 cannot ask the desktop itself. Newer versions are asked where they can answer.
namespace nonet {

struct DesktopPreferences {
    bool dark = false;
    bool reducedMotion = false;
    bool highContrast = false;

    friend bool operator==(const DesktopPreferences&, const DesktopPreferences&) = default;
};

/// May run helper programs, so it belongs on a worker.
DesktopPreferences askDesktop();
/// Puts Qt's own knowledge over that answer. For the main thread.
DesktopPreferences refinedByQt(DesktopPreferences preferences);

void setDarkTitleBar(QWidget& window, bool dark);

} // namespace nonet
