#include "core/storage/skill_codec.h"

#include "core/formats/format_error.h"
#include "core/storage/game_codec.h"
#include "core/text/phrases.h"

#include <QJsonArray>

namespace nonet {
namespace {

double amountFrom(const QJsonValue& value)
{
    constexpr double kLargestAmount = 1000;
    return std::clamp(value.toDouble(), 0.0, kLargestAmount);
}

QJsonArray keysJson(const std::set<std::string>& keys)
{
    QJsonArray list;
    for (const std::string& key : keys) {
        list << QString::fromStdString(key);
    }
    return list;
}

std::set<std::string> keysFrom(const QJsonValue& list)
{
    std::set<std::string> keys;
    for (const QJsonValue key : list.toArray()) {
        keys.insert(key.toString().toStdString());
    }
    return keys;
}

} // namespace

QJsonObject toJson(const Skill& skill)
{
    QJsonObject practice;
    for (const auto& [technique, counts] : skill.practice) {
        practice[techniqueKey(technique)] = QJsonObject{{"hints", counts.hints},
                                                        {"drills", counts.drills},
                                                        {"unaided", counts.drillsUnaided},
                                                        {"finds", counts.finds}};
    }
    QJsonObject memories;
    for (const auto& [technique, memory] : skill.memories) {
        memories[techniqueKey(technique)] = QJsonObject{{"found", memory.found},
                                                        {"missed", memory.missed},
                                                        {"day", dayJson(memory.day)},
                                                        {"interval", memory.interval}};
    }
    QJsonObject shares;
    for (const auto& [variant, share] : skill.shares) {
        shares[variantKey(variant)] = share;
    }
    return {{"practice", practice},
            {"memories", memories},
            {"shares", shares},
            {"pace", skill.pace ? QJsonValue(*skill.pace) : QJsonValue()},
            {"lessonsDone", keysJson(skill.lessonsDone)},
            {"lessonsKnown", keysJson(skill.lessonsKnown)}};
}

Skill skillFromJson(const QJsonObject& object)
{
    Skill skill{.lessonsDone = keysFrom(object["lessonsDone"]), .lessonsKnown = keysFrom(object["lessonsKnown"])};
    for (const LadderRow& row : ladder()) {
        const QJsonValue counts = object["practice"][techniqueKey(row.technique)];
        const QJsonValue memory = object["memories"][techniqueKey(row.technique)];
        if (counts.isObject()) {
            readIfPossible([&] {
                skill.practice[row.technique] = {countFrom(counts["hints"]), countFrom(counts["drills"]),
                                                 countFrom(counts["unaided"]), countFrom(counts["finds"].toInt())};
            });
        }
        if (memory.isObject()) {
            skill.memories[row.technique] = {amountFrom(memory["found"]), amountFrom(memory["missed"]),
                                             dayFrom(memory["day"]), static_cast<int>(amountFrom(memory["interval"]))};
        }
    }
    for (const Preset& preset : presets()) {
        if (const QJsonValue share = object["shares"][variantKey(preset.variant)]; share.isDouble()) {
            skill.shares[preset.variant] = amountFrom(share);
        }
    }
    if (const double pace = amountFrom(object["pace"]); pace > 0) {
        skill.pace = pace;
    }
    return skill;
}

} // namespace nonet
