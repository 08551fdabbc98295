#include "core/explain/ground_sentences.h"

#include "core/explain/effects.h"
#include "core/explain/names.h"
#include "core/text/phrases.h"

#include <algorithm>

namespace nonet {
namespace {

QString sentenceOf(const Geometry& geometry, const Ground& ground, DigitSet gone, CellSet from)
{
    const QString digits = digitList(gone);
    const QString cells = cellList(geometry, from);
    switch (ground.type) {
    case Ground::Type::CellNotes:
        //: Digits %1, cells %2.
        return fill(Tr::tr("Your notes rule out %1 for %2."), digits, cells);
    case Ground::Type::RegionMarks:
        //: Digits %1, boxes %2, cells %3.
        return fill(Tr::tr("Your corner marks for %1 in %2 leave out %3."), digits,
                    houseList(geometry, geometry.housesTouching(from) & geometry.houses(HouseKind::Region)), cells);
    case Ground::Type::Strikes:
        //: Digits %1, cells %2.
        return fill(Tr::tr("The combinations that you kept rule out %1 for %2."), digits, cells);
    case Ground::Type::Hint:
        //: Technique %1, digits %2, cells %3.
        return fill(Tr::tr("An earlier hint (%1) ruled out %2 for %3."), techniqueName(ground.technique, geometry),
                    digits, cells);
    case Ground::Type::Step:
        //: Number %1, technique %2, digits %3, cells %4.
        return fill(Tr::tr("Step %1 (%2) ruled out %3 for %4."), ground.step, techniqueName(ground.technique, geometry),
                    digits, cells);
    case Ground::Type::Unknown:
        break;
    }
    //: Digits %1, cells %2.
    return fill(Tr::tr("The candidates on the board rule out %1 for %2."), digits, cells);
}

} // namespace

QStringList groundSentences(const Geometry& geometry, const std::vector<Candidate>& gone, const Grounds& grounds)
{
    using Group = std::pair<Ground, std::vector<Candidate>>;
    std::vector<Group> groups;
    for (const Candidate candidate : gone) {
        const Ground ground = grounds.of(candidate);
        const auto group = std::ranges::find(groups, ground, &Group::first);
        (group == groups.end() ? groups.emplace_back(ground, std::vector<Candidate>()) : *group)
            .second.push_back(candidate);
    }
    std::ranges::stable_sort(groups, {}, [](const Group& group) { return group.first.step; });
    QStringList sentences;
    for (const auto& [ground, candidates] : groups) {
        for (const auto& [digits, cells] : productsOf(candidates)) {
            sentences << sentenceOf(geometry, ground, digits, cells);
        }
    }
    return sentences;
}

QString groundSummary(const Geometry& geometry, const Grounds& grounds)
{
    constexpr int kMostGroundsInFull = 2;
    std::vector<Candidate> gone;
    bool onNotes = false;
    for (const auto& [candidate, ground] : grounds.all()) {
        gone.push_back(candidate);
        onNotes = onNotes || (ground.type != Ground::Type::Hint && ground.type != Ground::Type::Step);
    }
    if (const QStringList sentences = groundSentences(geometry, gone, grounds);
        sentences.size() <= kMostGroundsInFull) {
        return prose(sentences);
    }
    QStringList steps;
    int hints = 0;
    for (const Ground& ground : grounds.earlierSteps()) {
        if (ground.type == Ground::Type::Step) {
            steps << asText(ground.step);
        } else {
            ++hints;
        }
    }
    QStringList sentences;
    if (hints > 0) {
        sentences << (onNotes ? Tr::tr("This builds on your notes, and on %n earlier hint(s).", nullptr, hints)
                              : Tr::tr("This builds on %n earlier hint(s).", nullptr, hints));
    } else if (onNotes) {
        sentences << Tr::tr("This builds on your notes.");
    }
    if (!steps.isEmpty()) {
        //: %1 lists the numbers of earlier steps.
        sentences << fill(Tr::tr("It needs what step(s) %1 ruled out.", nullptr, static_cast<int>(steps.size())),
                          listOf(steps));
    }
    return prose(sentences);
}

} // namespace nonet
