#include "core/text/language.h"
#include "core/text/tr.h"
#include "platform/desktop/single_instance.h"
#include "platform/process/arguments.h"
#include "platform/process/ending.h"
#include "platform/process/printable.h"
#include "render/icons.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTextStream>

namespace nonet {
namespace {

constexpr int kBadUsage = 2;

/// A window program on Windows has no console to write to.
void say(const QString& text, std::FILE* stream)
{
#ifdef Q_OS_WIN
    Q_UNUSED(stream);
    QMessageBox box(QMessageBox::NoIcon, "Nonet", text);
    box.setTextFormat(Qt::PlainText);
    box.exec();
#else
    QTextStream(stream) << printable(text) << '\n';
#endif
}

int runWindow(const Arguments& arguments, const QString& language)
{
    const QString folder =
        arguments.text("data-dir", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const QString puzzle = arguments.operands().value(0);
    SingleInstance instance;
    const SingleInstance::Role role = instance.claim(folder, puzzle);
    if (role == SingleInstance::Role::HandedOver) {
        return 0;
    }
    Profile profile(folder, role == SingleInstance::Role::First ? Profile::Access::Own : Profile::Access::Borrow);
    MainWindow window(profile, language);
    QObject::connect(&instance, &SingleInstance::launched, &window, &MainWindow::receive);
    window.show();
    if (!puzzle.isEmpty()) {
        window.receive(puzzle);
    }
    return QApplication::exec();
}

int runApplication(const QStringList& words)
{
    const QString language = Arguments::languageIn(words);
    useLanguage(language);
    Arguments arguments;
    arguments.allowValue("data-dir", "DIR", Tr::tr("the folder for saved games and settings"));
    arguments.allowValue("lang", languageCodes().join('|'), Tr::tr("language (default: the system's)"));
    arguments.allowFlag("version", Tr::tr("show the version"));
    arguments.allowFlag("help,h", Tr::tr("show this help"));
    try {
        arguments.parse(words);
        if (arguments.operands().size() > 1) {
            throw UsageError(Tr::tr("Give one puzzle at a time."));
        }
    } catch (const UsageError& error) {
        say(error.cause(), stderr);
        return kBadUsage;
    }
    if (arguments.has("help") || arguments.has("version")) {
        say(arguments.has("version")
                ? "nonet " NONET_VERSION
                : Tr::tr("Usage: nonet [OPTIONS] [PUZZLE]\n\nPUZZLE is a file, a link or a puzzle's text.") + "\n\n" +
                      arguments.helpText(),
            stdout);
        return 0;
    }
    return runWindow(arguments, language);
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    // These need no display.
    if (std::any_of(argv + 1, argv + argc,
                    [](std::string_view word) { return word == "--help" || word == "-h" || word == "--version"; })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Nothing here draws with OpenGL, and loading a driver for it costs much time and memory.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
#endif
    const QApplication application(argc, argv);
    QApplication::setApplicationName("nonet");
    QApplication::setApplicationDisplayName("Nonet");
    QApplication::setApplicationVersion(NONET_VERSION);
    QApplication::setDesktopFileName("org.nonet.Nonet");
    QIcon icon;
    for (const int pixels : {16, 32, 48, 128}) {
        icon.addPixmap(QPixmap::fromImage(nonet::logoImage(pixels)));
    }
    QApplication::setWindowIcon(icon);
    return nonet::endProgram(nonet::runApplication(QApplication::arguments().mid(1)));
}
