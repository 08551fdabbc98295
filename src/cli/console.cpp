#include "cli/console.h"

#include "core/text/tr.h"
#include "platform/process/printable.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace nonet {
namespace {

void put(const QString& text, std::FILE* stream)
{
    const QByteArray bytes = text.toUtf8();
    // A failure stays on the stream, where finishOutput() finds it.
    static_cast<void>(std::fwrite(bytes.constData(), 1, bytes.size(), stream));
}

bool errorsGoToATerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
#endif
}

void writeOut(const QString& text)
{
    put(printable(text), stdout);
}

bool outputHasFailed()
{
    return std::ferror(stdout) != 0;
}

void flushOutput()
{
    static_cast<void>(std::fflush(stdout));
}

void complain(const QString& message)
{
    flushOutput();
    put(printable(message.trimmed()) + '\n', stderr);
}

bool finishOutput()
{
    flushOutput();
    if (!outputHasFailed()) {
        return true;
    }
    complain(Tr::tr("The output could not be written."));
    return false;
}

ProgressBar::ProgressBar(qint64 total) : total_(total)
{
    clock_.start();
}

void ProgressBar::show(qint64 done)
{
    constexpr int kPatienceMs = 1000;
    constexpr int kWidth = 30;
    if (done < total_ && clock_.hasExpired(kPatienceMs) && errorsGoToATerminal()) {
        flushOutput();
        put(fill("\r[%1] %2/%3", QString(done * kWidth / total_, '#').leftJustified(kWidth), done, total_), stderr);
        shown_ = true;
    }
}

void ProgressBar::hide()
{
    constexpr int kLongestBar = 60;
    if (std::exchange(shown_, false)) {
        put('\r' + QString(kLongestBar, ' ') + '\r', stderr);
    }
}

} // namespace nonet
