// Writes resources/examples.jsonl to standard output: for each technique, the clearest of a few positions from the
// generator in which it is the next step; then one for each variant. Keys given as arguments limit it to those.

#include "core/explain/explain.h"
#include "core/learn/drill.h"
#include "core/logic/finding.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "engine/engine.h"

#include <QJsonDocument>
#include <QTextStream>

namespace nonet {
namespace {

constexpr int kEnoughPositions = 6;
constexpr int kMostAttempts = 400;

/// Lower is clearer: a short text, and for singles a board that is neither bare nor nearly done.
qsizetype clutterOf(const Position& position, Technique technique)
{
    const std::optional<Step> step = findFirst(position, technique);
    return step ? explain(position, *step).text().size() +
                      qsizetype{3} * std::abs(position.openCells().size() - position.geometry().cellCount() / 2)
                : 0;
}

std::optional<Position> clearestExample(Technique technique)
{
    std::optional<Position> best;
    int found = 0;
    // A rare technique is worth many attempts, but only until it has turned up.
    for (int attempt = 0; attempt < (best ? kEnoughPositions : kMostAttempts) && found < kEnoughPositions; ++attempt) {
        Request request = requestFor(technique);
        request.symmetric = attempt % 2 == 0 && technique != Technique::NestedForcingNet;

        const std::optional<Generated> made = engine::generate(request, Random::forItem(rankOf(technique), attempt));
        if (const std::optional<Position> position = made ? firstNeedOf(technique, made->rated.puzzle) : std::nullopt) {
            ++found;
            best = !best || clutterOf(*position, technique) < clutterOf(*best, technique) ? position : best;
        }
    }
    return best;
}

/// The first step on the path of a Medium puzzle that rests on the variant's own rule, where one of a few has it.
std::optional<Position> exampleOfRule(Variant variant)
{
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
        const Level level = variant == Variant::Jigsaw ? Level::Hard : Level::Medium;
        Position position(engine::generate({{variant, kClassicSize, level}}, Random(attempt))->rated.puzzle,
                          Uniqueness::Assumed);
        while (const std::optional<Step> step = findEasiest(position, Technique::Trial)) {
            if (variant == Variant::Classic ? step->technique == Technique::HiddenSingle
                                            : std::ranges::count(homesOf(step->technique), variant) > 0) {
                return position;
            }
            position.apply(*step);
        }
    }
    return std::nullopt;
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    using namespace nonet;
    const QCoreApplication application(argc, argv);
    const QStringList keys = QCoreApplication::arguments().mid(1);
    QTextStream out(stdout);
    int status = 0;
    for (const LadderRow& row : ladder()) {
        if (row.technique == Technique::Trial || (!keys.isEmpty() && !keys.contains(techniqueKey(row.technique)))) {
            continue;
        }
        if (const std::optional<Position> example = clearestExample(row.technique)) {
            out << QJsonDocument(exampleJson(row.technique, *example)).toJson(QJsonDocument::Compact) << Qt::endl;
        } else {
            QTextStream(stderr) << "No example of " << techniqueKey(row.technique) << '\n';
            status = 1;
        }
    }
    for (const Preset& preset : presets()) {
        if (!keys.isEmpty() && !keys.contains(variantKey(preset.variant))) {
            continue;
        }
        const std::optional<Position> example = exampleOfRule(preset.variant);
        status = example ? status : 1;
        if (example) {
            out << QJsonDocument(exampleJson(preset.variant, *example)).toJson(QJsonDocument::Compact) << Qt::endl;
        }
    }
    return status;
}
