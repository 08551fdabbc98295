#include "core/course/roles.h"

namespace nonet {
namespace {

Roles rolesOfChain(const ChainEvidence& chain)
{
    Roles roles{{"length", static_cast<int>(chain.nodes.size())},
                {"loop", chain.loop ? 1 : 0},
                {"end", DigitSet::of(chain.nodes.back().digit)}};
    for (std::size_t index = 0; index < chain.nodes.size(); ++index) {
        const QString number = QString::number(index + 1);
        roles["n" + number] = chain.nodes[index].cells;
        roles["d" + number] = DigitSet::of(chain.nodes[index].digit);
        if (index < chain.reasons.size() && chain.reasons[index].type == Reason::Type::House) {
            roles["h" + number] = HouseSet::of(chain.reasons[index].house());
        }
    }
    return roles;
}

Roles rolesOfPair(const Puzzle& puzzle, const PairEvidence& evidence)
{
    const auto* mark = std::get_if<EdgeMark>(&puzzle.ruleset().rules[puzzle.constraints().pairs[evidence.pair].rule]);
    return {{"from", CellSet::of(evidence.from)},
            {"white", mark != nullptr && mark->relation == Relation::Consecutive ? 1 : 0}};
}

Roles rolesOfThermometer(const Puzzle& puzzle, const ThermometerEvidence& evidence)
{
    const std::vector<Cell>& line = std::get<Thermometer>(puzzle.ruleset().rules[evidence.rule]).cells;
    return {{"line", cellSetOf(line)},
            {"bulb", CellSet::of(line.front())},
            {"below", cellSetOf({line.begin(), std::ranges::find(line, evidence.cell)})}};
}

Roles rolesOfArrow(const Puzzle& puzzle, const ArrowEvidence& evidence)
{
    const auto& arrow = std::get<Arrow>(puzzle.ruleset().rules[puzzle.constraints().sums[evidence.sum].rule]);
    return {{"circle", cellSetOf(arrow.circle)}, {"shaft", cellSetOf(arrow.shaft)}};
}

Roles rolesOfSets(const AlsEvidence& evidence)
{
    const auto [small, large] = std::ranges::minmax(evidence.sets, {}, [](const Als& set) { return set.cells.size(); });
    return {{"small", small.cells},
            {"large", large.cells},
            {"house", HouseSet::of(large.house)},
            {"link", DigitSet::of(evidence.links.front())},
            {"length", static_cast<int>(evidence.links.size())}};
}

Roles rolesOfPath(const RemotePairEvidence& evidence)
{
    Roles roles{{"digits", evidence.digits}, {"cells", cellSetOf(evidence.path)}};
    for (std::size_t index = 0; index < evidence.path.size(); ++index) {
        roles["n" + QString::number(index + 1)] = CellSet::of(evidence.path[index]);
    }
    return roles;
}

} // namespace

Roles rolesOf(const Position& position, const Step& step)
{
    const Puzzle& puzzle = position.puzzle();
    const auto digit = [](Digit each) { return each != 0 ? DigitSet::of(each) : DigitSet(); };
    const Overloaded ofEvidence{
        [](const SingleEvidence& e) {
            return e.house ? Roles{{"house", HouseSet::of(*e.house)}} : Roles();
        },
        [](const IntersectionEvidence& e) {
            return Roles{{"base", HouseSet::of(e.base)}, {"cover", HouseSet::of(e.cover)}, {"cells", e.cells}};
        },
        [](const CommonPeerEvidence& e) {
            return Roles{{"base", HouseSet::of(e.base)}, {"cells", e.cells}};
        },
        [](const SubsetEvidence& e) {
            return Roles{{"house", HouseSet::of(e.house)}, {"cells", e.cells}, {"digits", e.digits}};
        },
        [](const FishEvidence& e) {
            return Roles{{"base", e.base}, {"cover", e.cover}, {"cells", e.cells}, {"fins", e.fins}};
        },
        [](const ChainEvidence& e) { return rolesOfChain(e); },
        [](const WingEvidence& e) {
            return Roles{{"pivot", CellSet::of(e.pivot)}, {"pincers", e.pincers}};
        },
        [&](const WWingEvidence& e) {
            return Roles{{"ends", e.ends}, {"link", digit(e.bridgeDigit)}, {"house", HouseSet::of(e.bridge)}};
        },
        [&](const RectangleEvidence& e) {
            return Roles{{"cells", e.corners}, {"digits", e.digits}, {"locked", digit(e.locked)}, {"house", e.houses}};
        },
        [](const RemotePairEvidence& e) { return rolesOfPath(e); },
        [](const ColouringEvidence& e) {
            return Roles{{"discs", e.cluster.colours[0]}, {"squares", e.cluster.colours[1]}, {"clash", e.clash}};
        },
        [](const AlsEvidence& e) { return rolesOfSets(e); },
        [](const CageEvidence& e) {
            return Roles{{"cage", e.cage.cells},
                         {"ways", static_cast<int>(e.combinations.size())},
                         {"way", e.combinations.empty() ? DigitSet() : e.combinations.front()}};
        },
        [](const HouseSum& e) {
            return Roles{{"house", e.houses}, {"counted", e.counted}, {"innies", e.innies}, {"outies", e.outies}};
        },
        [](const LeftoversEvidence& e) {
            return Roles{{"lines", e.lines}, {"regions", e.regions}, {"innies", e.innies}, {"outies", e.outies}};
        },
        [&](const PairEvidence& e) { return rolesOfPair(puzzle, e); },
        [&](const ThermometerEvidence& e) { return rolesOfThermometer(puzzle, e); },
        [&](const ArrowEvidence& e) { return rolesOfArrow(puzzle, e); },
        [](const auto&) { return Roles(); },
    };
    Roles roles = std::visit(ofEvidence, step.evidence);
    const std::vector<Candidate>& effects = step.placements.empty() ? step.eliminations : step.placements;
    roles.insert({{"target", CellSet::of(effects.front().cell)},
                  {"digit", digit(effects.front().digit)},
                  {"targets", cellsOf(effects)},
                  {"gone", digitsOf(effects)}});
    return roles;
}

} // namespace nonet
