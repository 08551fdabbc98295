// Pins seeded puzzles, ratings, solving paths and what each finder lists. It asks the command line, so that it need
// not change when the engine does. Sentences are left out: they may be reworded.

#include "core/text/phrases.h"
#include "support/command_line.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace nonet::test {
namespace {

const QString kSignaturePath = NONET_SOURCE_DIR "/tests/fixtures/signature.txt";

QJsonArray answersOf(const QStringList& arguments, const QString& input = {})
{
    const Run run = cli(arguments + QStringList{"--json"}, input);
    INFO(arguments.join(' ').toStdString() << ": " << run.errors.toStdString());
    REQUIRE(run.status == 0);
    QJsonArray answers;
    for (int line = 0; line < run.output.count('\n'); ++line) {
        answers << run.json(line);
    }
    return answers;
}

/// Of these keys alone, so that a new key is no change.
QString digestOf(const QJsonArray& objects, const QStringList& keys)
{
    REQUIRE(!objects.isEmpty());
    QJsonArray values;
    for (const auto& object : objects) {
        for (const QString& key : keys) {
            values << object[key];
        }
    }
    const QByteArray text = QJsonDocument(values).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12);
}

QString digestOfSteps(const QStringList& arguments, const QString& puzzles)
{
    QJsonArray steps;
    for (const auto& answer : answersOf(arguments, puzzles)) {
        for (const auto& step : answer.toObject().value("steps").toArray()) {
            steps << step;
        }
    }
    return digestOf(steps, {"technique", "placements", "eliminations"});
}

QString ratingsAndPathsOf(const QString& puzzles)
{
    return "ratings " + digestOf(answersOf({"rate"}, puzzles), {"level", "hardest", "score", "minutes", "trials"}) +
           ", paths " + digestOfSteps({"steps"}, puzzles);
}

QString signatureOfKind(const QString& variant, int size, int level)
{
    const QJsonArray made = answersOf({"generate", "--seed", "7", "--count", "4", "--variant", variant, "--size",
                                       QString::number(size), "--level", QString::number(level)});
    QStringList keys{"givens", "regions", "cages"};
    if (made.first()["rules"].isArray()) {
        keys << "rules";
    }
    QString puzzles;
    for (const auto& puzzle : made) {
        puzzles += QJsonDocument(puzzle.toObject()).toJson(QJsonDocument::Compact) + '\n';
    }
    return QString("%1 %2x%2 level %3: puzzles %4, %5")
        .arg(variant, QString::number(size), QString::number(level), digestOf(made, keys), ratingsAndPathsOf(puzzles));
}

QStringList currentSignature()
{
    QStringList lines;
    for (const char* variant : {"classic", "jigsaw", "killer"}) {
        for (const auto& [size, levels] : {std::pair(4, 1), std::pair(6, 3), std::pair(9, 6)}) {
            for (int level = 1; level <= levels; ++level) {
                lines << signatureOfKind(variant, size, level);
            }
        }
    }
    for (const int size : {8, 12, 16}) {
        lines << signatureOfKind("classic", size, 3);
    }
    for (const Preset& preset : presets().subspan(static_cast<int>(Variant::Diagonal))) {
        lines << signatureOfKind(variantKey(preset.variant), kClassicSize, 3);
    }
    // Generated puzzles stop short of nets, and seldom need the rare techniques.
    lines << "Inkala: " + ratingsAndPathsOf(kInkalaLine);
    for (const QByteArray& example : contentsOf(NONET_SOURCE_DIR "/resources/examples.jsonl").trimmed().split('\n')) {
        const QString technique = QJsonDocument::fromJson(example)["technique"].toString();
        if (!technique.isEmpty()) {
            lines << technique + ": instances " + digestOfSteps({"find", "--technique", technique}, example);
        }
    }
    return lines;
}

} // namespace

TEST_CASE("Seeded puzzles, ratings, solving paths and finders are as pinned", "[signature]")
{
    const QStringList pinned = QString(contentsOf(kSignaturePath)).remove('\r').trimmed().split('\n');
    const QStringList current = currentSignature();
    REQUIRE(current.size() == pinned.size());
    for (qsizetype line = 0; line < pinned.size(); ++line) {
        CHECK(current[line] == pinned[line]);
    }
}

TEST_CASE("Write the signature", "[.]")
{
    putFile(kSignaturePath, currentSignature().join('\n').toUtf8() + '\n');
}

} // namespace nonet::test
