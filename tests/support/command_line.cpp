#include "support/command_line.h"

#include "support/catch.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace nonet::test {

QJsonObject Run::json(int line) const
{
    return QJsonDocument::fromJson(output.section('\n', line, line).toUtf8()).object();
}

Run cli(const QStringList& arguments, const QString& input)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/nonet-cli",
                  arguments.contains("--lang") ? arguments : arguments + QStringList{"--lang", "en"});
    process.write(input.toUtf8());
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished(120'000));
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace nonet::test
