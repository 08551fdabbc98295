#include "platform/desktop/desktop.h"

#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QStyleHints>
#include <QWidget>

#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
#include <QAccessibilityHints>
#endif

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <dwmapi.h>
#endif

namespace nonet {

#ifdef Q_OS_WIN

DesktopPreferences askDesktop()
{
    const QSettings look(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                         QSettings::NativeFormat);
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    HIGHCONTRASTW contrast{};
    contrast.cbSize = sizeof contrast;
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    const bool high = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
    // A contrast theme has colours of its own, whatever the choice for apps is.
    const bool dark =
        high ? GetGValue(GetSysColor(COLOR_WINDOW)) < 128 : look.value("AppsUseLightTheme", 1).toInt() == 0;
    return {dark, animates == FALSE, high};
}

void setDarkTitleBar(QWidget& window, bool dark)
{
    // DWMWA_USE_IMMERSIVE_DARK_MODE, which older headers lack. Older systems ignore it.
    constexpr DWORD kDarkMode = 20;
    const BOOL value = dark ? TRUE : FALSE;
    if (QGuiApplication::platformName() == "windows") {
        DwmSetWindowAttribute(reinterpret_cast<HWND>(window.winId()), kDarkMode, &value, sizeof value);
    }
}

#else

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    constexpr int kPatienceMs = 400;
    if (QStandardPaths::findExecutable(program).isEmpty()) {
        return {};
    }
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(kPatienceMs)) {
        process.kill();
        process.waitForFinished(kPatienceMs);
    }
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

} // namespace

DesktopPreferences askDesktop()
{
#ifdef Q_OS_MACOS
    return {outputOf("defaults", {"read", "-g", "AppleInterfaceStyle"}) == "Dark",
            outputOf("defaults", {"read", "com.apple.universalaccess", "reduceMotion"}) == "1",
            outputOf("defaults", {"read", "com.apple.universalaccess", "increaseContrast"}) == "1"};
#else
    if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("KDE")) {
        const QSettings kde(QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "kdeglobals"),
                            QSettings::IniFormat);
        const QStringList ground = kde.value("Colors:Window/BackgroundNormal").toStringList();
        return {ground.size() >= 3 &&
                    QColor(ground[0].toInt(), ground[1].toInt(), ground[2].toInt()).lightnessF() < 0.5,
                kde.value("KDE/AnimationDurationFactor", 1).toDouble() == 0};
    }
    const auto gnome = [](const QString& key) {
        return outputOf("gsettings", {"get", "org.gnome.desktop.interface", key});
    };
    return {(gnome("color-scheme") + gnome("gtk-theme")).contains("dark", Qt::CaseInsensitive),
            gnome("enable-animations") == "false",
            outputOf("gsettings", {"get", "org.gnome.desktop.a11y.interface", "high-contrast"}) == "true"};
#endif
}

void setDarkTitleBar(QWidget& /*window*/, bool /*dark*/) {}

#endif

DesktopPreferences refinedByQt(DesktopPreferences preferences)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        preferences.dark = scheme == Qt::ColorScheme::Dark;
    }
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    if (QGuiApplication::styleHints()->accessibility()->motionPreference() == Qt::MotionPreference::ReducedMotion) {
        preferences.reducedMotion = true;
    }
#endif
    return preferences;
}

} // namespace nonet
