#include "cli/command.h"
#include "cli/console.h"
#include "core/formats/reader.h"
#include "core/text/language.h"
#include "core/text/tr.h"
#include "platform/process/ending.h"

#include <QCoreApplication>
#include <QGuiApplication>

#include <algorithm>
#include <memory>

namespace nonet {
namespace {

std::vector<Command> allCommands()
{
    return {solveCommand(), checkCommand(),    rateCommand(),    stepsCommand(), hintCommand(),      whyCommand(),
            findCommand(),  generateCommand(), convertCommand(), printCommand(), techniquesCommand()};
}

QString inputHelp()
{
    return Tr::tr("INPUT is a file, a picture, a puzzle's text, a link, or - for standard input.") + '\n';
}

QString overview()
{
    constexpr int kNameWidth = 12;
    QString text = Tr::tr("Usage: nonet-cli COMMAND [OPTIONS] [INPUT...]") + "\n\n";
    for (const Command& command : allCommands()) {
        text += "  " + command.name.leftJustified(kNameWidth) + command.summary + '\n';
    }
    return text + '\n' + inputHelp() + Tr::tr("nonet-cli COMMAND --help lists a command's options.") + '\n';
}

Status runCommand(const Command& command, const QStringList& words)
{
    Arguments arguments;
    if (command.addOptions != nullptr) {
        command.addOptions(arguments);
    }
    arguments.allowFlag("json", Tr::tr("write one JSON object a line"));
    arguments.allowValue("lang", languageCodes().join('|'), Tr::tr("language (default: the system's)"));
    arguments.allowValue("jobs", "N", Tr::tr("threads to use (default: all cores)"));
    arguments.allowFlag("help,h", Tr::tr("show this help"));
    arguments.parse(words);
    if (arguments.has("help")) {
        writeOut(fill("nonet-cli %1: %2\n\n", command.name, command.summary) + arguments.helpText() +
                 (command.takesInput ? '\n' + inputHelp() : QString()));
        return Status::Fine;
    }
    if (!command.takesInput && !arguments.operands().isEmpty()) {
        //: A command.
        throw UsageError(fill(Tr::tr("%1 takes no input."), command.name));
    }
    return command.run(arguments);
}

Status runProgram(QStringList words)
{
    // The language may stand before the command.
    if (const qsizetype length = words.value(0) == "--lang" ? 2 : 1;
        words.value(0).startsWith("--lang") && words.size() > length) {
        std::rotate(words.begin(), words.begin() + length, words.end());
    }
    const QString first = words.value(0);
    if (first == "--version") {
        writeOut("nonet-cli " NONET_VERSION "\n");
        return Status::Fine;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        writeOut(overview());
        return Status::Fine;
    }
    for (const Command& command : allCommands()) {
        if (command.name == first) {
            return runCommand(command, words.mid(1));
        }
    }
    throw UsageError((first.isEmpty() ? Tr::tr("A command is needed.") : fill(Tr::tr("Unknown command “%1”."), first)) +
                     "\n\n" + overview());
}

/// Only drawing needs fonts, and so a platform plugin. It must work without a display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    if (std::none_of(argv + 1, argv + argc, [](std::string_view word) { return word == "print"; })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    using namespace nonet;
    prepareConsole();
    const auto application = makeApplication(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    useLanguage(Arguments::languageIn(words));
    Status status = Status::BadInput;
    try {
        status = runProgram(words);
    } catch (const UsageError& error) {
        complain(error.cause());
    } catch (const std::bad_alloc&) {
        complain(outOfMemory());
    }
    return endProgram(static_cast<int>(finishOutput() ? status : std::max(status, Status::NotMet)));
}
