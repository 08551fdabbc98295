#pragma once

#include <QElapsedTimer>
#include <QString>

// The standard streams, in UTF-8 on every platform.
namespace nonet {

void prepareConsole();
void writeOut(const QString& text);
/// Whether some output has been refused, so that further work would be in vain. It shows once a buffer is flushed.
bool outputHasFailed();
void flushOutput();
void complain(const QString& message);
/// False, with a message, if some output could not be written.
bool finishOutput();

/// Shows on standard error once work has lasted a while, if that is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(qint64 total);

    void show(qint64 done);
    /// Makes way for other output.
    void hide();

private:
    qint64 total_;
    QElapsedTimer clock_;
    bool shown_ = false;
};

} // namespace nonet
