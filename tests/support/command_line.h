#pragma once

#include <QJsonObject>
#include <QStringList>

namespace nonet::test {

struct Run {
    int status = 0;
    QString output;
    QString errors;

    QJsonObject json(int line = 0) const;
};

/// Runs the nonet-cli beside the tests, in English unless the arguments name a language.
Run cli(const QStringList& arguments, const QString& input = {});

} // namespace nonet::test
