#include "cli/answers.h"
#include "core/course/supply.h"
#include "core/explain/names.h"
#include "core/explain/unmet_requests.h"
#include "core/formats/formats.h"
#include "core/formats/json.h"
#include "core/text/phrases.h"
#include "engine/engine.h"

#include <QRandomGenerator>
#include <QSet>

#include <limits>

namespace nonet {
namespace {

constexpr qint64 kLargestCount = 1'000'000;
// Small boards have only so many puzzles. This many repeats in a row mean that they have run out.
constexpr int kRepeatsBeforeGivingUp = 1000;

QStringList sizeKeys()
{
    QStringList keys;
    std::ranges::transform(kBoardSizes, std::back_inserter(keys), [](int size) { return asText(size); });
    return keys;
}

Level levelFrom(const Arguments& arguments, Level fallback)
{
    const QStringList keys{"beginner", "easy", "medium", "hard", "expert", "extreme"};
    const QString text = arguments.text("level", asText(static_cast<int>(fallback))).toLower();
    for (const Level level : kLevels) {
        const int number = static_cast<int>(level);
        if (text == asText(number) || text == keys[number - 1] || text == levelName(level).toLower()) {
            return level;
        }
    }
    //: Option %1, its values %2.
    throw UsageError(fill(Tr::tr("--%1 must be %2."), "level", choiceOf(QStringList{"1..6"} + keys)));
}

Request requestFrom(const Arguments& arguments)
{
    Request request;
    if (arguments.has("technique")) {
        if (arguments.has("level")) {
            throw UsageError(Tr::tr("Give either --level or --technique, not both."));
        }
        request = requestFor(techniqueFromKey(arguments.text("technique")));
    }
    Kind& kind = request.kind;
    if (arguments.has("variant")) {
        const std::optional<Variants> variants = variantWithKey(arguments.text("variant").toLower());
        if (!variants) {
            throw UsageError(fill(Tr::tr("--%1 must be %2."), "variant", choiceOf(variantKeys())));
        }
        kind.variants = *variants;
    }
    if (arguments.has("size")) {
        kind.size = kBoardSizes[arguments.choice("size", sizeKeys(), 0)];
    }
    if (!request.technique) {
        kind.level = levelFrom(arguments, std::min(Level::Medium, highestLevelFor(kind.variants, kind.size)));
    }
    request.symmetric = arguments.choice("symmetry", {"rotational", "none"}, 0) == 0;
    request.maxCage = static_cast<int>(arguments.number("max-cage", 2, kClassicSize, kDefaultMaxCage));
    return request;
}

QString puzzleJson(const Generated& generated, const Request& request)
{
    QJsonObject object = toJson({generated.rated.puzzle});
    object["level"] = static_cast<int>(generated.rated.level);
    object["hardest"] = techniqueKey(generated.rated.hardest);
    if (!generated.asRequested) {
        object["requested"] =
            request.technique ? QJsonValue(techniqueKey(*request.technique)) : static_cast<int>(request.kind.level);
    }
    return jsonLine(object);
}

Status runGenerate(const Arguments& arguments)
{
    constexpr qint64 kLargestSeed = std::numeric_limits<qint64>::max();
    const Request request = requestFrom(arguments);
    const qint64 count = arguments.number("count", 1, kLargestCount, 1);
    const qint64 seed = arguments.number("seed", 0, kLargestSeed, QRandomGenerator::global()->bounded(kLargestSeed));
    if (const auto reason = whyNotOffered(request.kind, request.technique)) {
        complain(*reason);
        return Status::NotMet;
    }
    Status status = Status::Fine;
    QSet<QString> seen;
    int repeats = 0;
    std::atomic<bool> enough = false;
    const Cancel cancel([&] { return enough.load(); });
    ProgressBar bar(count);
    const auto use = [&](const std::optional<Generated>& generated) {
        QString line;
        if (generated) {
            line = write({{generated->rated.puzzle}}, Format::Line);
        }
        repeats = seen.contains(line) ? repeats + 1 : 0;
        if (generated && repeats == 0) {
            seen << line;
            bar.hide();
            writeOut(arguments.has("json") ? puzzleJson(*generated, request) : line);
            flushOutput();
            if (!generated->asRequested) {
                complain(describeMiss(generated->rated, request.kind.level, request.technique));
                status = Status::NotMet;
            }
            bar.show(seen.size());
        }
        enough = seen.size() == count || repeats == kRepeatsBeforeGivingUp || outputHasFailed();
        return !enough;
    };
    const auto make = [&](qint64 index) {
        const Random random = Random::forItem(seed, index);
        const std::optional<Generated> made = engine::generate(request, random, cancel);
        return made ? withHelpOfTheBank(*made, request, random, cancel) : made;
    };
    mapInOrder(kLargestSeed / 2, threadCount(arguments), 1, make, use);
    if (seen.size() < count && !outputHasFailed()) {
        complain(Tr::tr("Only %n different puzzle(s) of this kind turned up.", nullptr, static_cast<int>(seen.size())));
        return Status::NotMet;
    }
    return status;
}

} // namespace

Command generateCommand()
{
    const auto options = [](Arguments& arguments) {
        arguments.allowValue("level", "1..6", Tr::tr("the level, by number or name (default: medium)"));
        arguments.allowValue("technique", "KEY", Tr::tr("the hardest technique that the puzzle is to need"));
        arguments.allowValue("variant", "NAME[,NAME]", variantKeys().join(" | "));
        arguments.allowValue("size", "N", sizeKeys().join(" | "));
        arguments.allowValue("count", "N", Tr::tr("how many puzzles (default: 1)"));
        arguments.allowValue("seed", "N", Tr::tr("the same seed gives the same puzzles"));
        arguments.allowValue("symmetry", "NAME", "rotational | none");
        arguments.allowValue("max-cage", "N", fill(Tr::tr("the most cells in a cage (default: %1)"), kDefaultMaxCage));
    };
    return {"generate", Tr::tr("make new puzzles"), false, options, runGenerate};
}

} // namespace nonet
