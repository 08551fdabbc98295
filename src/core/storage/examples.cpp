#include "core/storage/examples.h"

#include "core/formats/document.h"
#include "core/formats/json.h"
#include "core/text/phrases.h"

#include <QFile>

namespace nonet {

Position exampleOf(Technique technique)
{
    QFile file(":/examples.jsonl");
    const QByteArray lines = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray key = R"("technique":")" + techniqueKey(technique).toLatin1() + '"';
    for (const QByteArray& line : lines.split('\n')) {
        if (line.contains(key)) {
            const Document document = fromJsonLine(QString::fromUtf8(line));
            Position position(document.puzzle, document.digits(), Uniqueness::Assumed);
            position.restrictTo(document.corner);
            return position;
        }
    }
    return {Puzzle(), Uniqueness::Unknown};
}

QJsonObject exampleJson(Technique technique, const Position& position)
{
    QJsonObject object = toJson(documentOf(position));
    object.remove("corner");
    object.remove("centre");
    object["technique"] = techniqueKey(technique);
    return object;
}

} // namespace nonet
