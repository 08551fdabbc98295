#include "support/verifier.h"

#include "core/logic/finding.h"
#include "support/catch.h"
#include "support/premises.h"

#include <algorithm>
#include <numeric>

namespace nonet::test {
namespace {

bool areHouses(const Puzzle& puzzle, HouseSet houses)
{
    return filtered(houses, [&](HouseId house) {
               return Rulebook::of(puzzle)->isHouse(puzzle.geometry().cellsOf(house));
           }) == houses;
}

/// Each overload checks what its evidence states, and gathers the premises that it names.
class Verifier {
public:
    Verifier(const Position& position, const Step& step)
        : position_(position), geometry_(position.geometry()), step_(step), premises_(position)
    {}

    bool operator()(const TrialEvidence& /*evidence*/) const { return step_.technique == Technique::Trial; }
    bool operator()(const NetEvidence& net) const { return netHolds(position_, step_, net); }

    bool operator()(const SingleEvidence& evidence)
    {
        const Candidate placed = step_.placements.at(0);
        evidence.house ? premises_.houseHolds(*evidence.house, placed.digit) : premises_.filled({placed.cell});
        const bool lastCell = evidence.house && (geometry_.cellsOf(*evidence.house) & position_.openCells()).isSingle();
        return (lastCell || step_.technique != Technique::FullHouse) && concludes();
    }

    bool operator()(const IntersectionEvidence& evidence)
    {
        premises_.houseHolds(evidence.base, evidence.digit);
        return position_.places(evidence.digit, evidence.base) == evidence.cells &&
               geometry_.cellsOf(evidence.cover).containsAll(evidence.cells | cellsOf(step_.eliminations)) &&
               concludes();
    }

    bool operator()(const CommonPeerEvidence& evidence)
    {
        premises_.houseHolds(evidence.base, evidence.digit);
        return position_.places(evidence.digit, evidence.base) == evidence.cells && concludes();
    }

    bool operator()(const DomainEvidence& evidence)
    {
        premises_.obey(position_.puzzle().constraints().domains.at(evidence.domain).cells);
        return concludes();
    }

    bool operator()(const PairEvidence& evidence)
    {
        const auto isProvenAlone = [&](Candidate lost) {
            Premises local(position_);
            local.obey({evidence.from, lost.cell});
            return !local.excludes({}) && local.excludes({lost});
        };
        return position_.puzzle().constraints().pairs.at(evidence.pair).cells().contains(evidence.from) &&
               step_.placements.empty() && std::ranges::all_of(step_.eliminations, isProvenAlone);
    }

    /// Each bound must be what counting the steps gives, and the thermometer must forbid what lies beyond it.
    bool operator()(const ThermometerEvidence& evidence)
    {
        const std::vector<Cell>& cells = std::get<Thermometer>(ruleAt(evidence.rule)).cells;
        const auto placeOf = [&](Cell cell) {
            return static_cast<int>(std::ranges::find(cells, cell) - cells.begin());
        };
        const int place = placeOf(evidence.cell);
        const auto& [rule, cell, low, high] = evidence;
        const Digit least = low.from ? position_.optionsOf(*low.from).first() + place - placeOf(*low.from) : place + 1;
        const Digit most = high.from ? position_.optionsOf(*high.from).last() + place - placeOf(*high.from)
                                     : geometry_.size() + place - placeOf(cells.back());
        const auto isBeyond = [&](Candidate lost) {
            return lost.cell == evidence.cell &&
                   (lost.digit < evidence.low.digit || (evidence.high.digit != 0 && lost.digit > evidence.high.digit));
        };
        premises_.obeyWithin(cellSetOf(cells));
        return (low.digit == 0 || low.digit == least) && (high.digit == 0 || high.digit == most) &&
               std::ranges::all_of(step_.eliminations, isBeyond) && concludes();
    }

    bool operator()(const ArrowEvidence& evidence)
    {
        premises_.obey(position_.puzzle().constraints().sums.at(evidence.sum).cells);
        // No filling of the cells that are added up may beat the extreme that is claimed for them.
        const int extreme = std::accumulate(evidence.extremes.begin(), evidence.extremes.end(), 0);
        Premises beyond(position_);
        beyond.filled(evidence.added);
        beyond.require([&](const Grid& grid) {
            return evidence.areLeast ? grid.sumIn(evidence.added) < extreme : grid.sumIn(evidence.added) > extreme;
        });
        return std::ssize(evidence.extremes) == evidence.added.size() && beyond.excludes({}) && concludes();
    }

    bool operator()(const MustHoldEvidence& evidence)
    {
        const CellSet cells = cellsOfRule(ruleAt(evidence.rule));
        premises_.obeyWithin(cells);
        return premises_.forcesOneOf(position_.candidatesAmong(cells, {evidence.digit})) &&
               digitsOf(step_.eliminations) == DigitSet{evidence.digit} && concludes();
    }

    bool operator()(const SubsetEvidence& evidence)
    {
        CellSet places;
        if (evidence.hidden) {
            for (const Digit digit : evidence.digits) {
                premises_.houseHolds(evidence.house, digit);
                places |= position_.places(digit, evidence.house);
            }
        } else {
            premises_.filled(evidence.cells);
        }
        return evidence.cells.size() == evidence.digits.size() &&
               geometry_.cellsOf(evidence.house).containsAll(evidence.cells) &&
               (evidence.hidden ? places == evidence.cells
                                : position_.candidatesIn(evidence.cells) == evidence.digits) &&
               concludes();
    }

    bool operator()(const FishEvidence& evidence)
    {
        for (const HouseId line : evidence.base) {
            premises_.houseHolds(line, evidence.digit);
        }
        return evidence.base.size() == evidence.cover.size() &&
               geometry_.cellsOf(evidence.cover).containsAll(evidence.cells) &&
               (position_.places(evidence.digit) & geometry_.cellsOf(evidence.base)) ==
                   (evidence.cells | evidence.fins) &&
               concludes();
    }

    bool operator()(const ChainEvidence& chain)
    {
        for (std::size_t index = 0; index < chain.reasons.size(); ++index) {
            const ChainNode& from = chain.nodes[index];
            const ChainNode& to = chain.nodes[(index + 1) % chain.nodes.size()];
            const Reason reason = chain.reasons[index];
            if (index % 2 == 0 ? !addStrongLink(from, to, reason) : !addWeakLink(from, to, reason)) {
                return false;
            }
        }
        return chain.nodes.size() % 2 == 0 && chain.reasons.size() == chain.nodes.size() - (chain.loop ? 0 : 1) &&
               concludes();
    }

    bool operator()(const WingEvidence& evidence)
    {
        premises_.filled(evidence.pincers.with(evidence.pivot));
        return rulebook().peers(evidence.pivot).containsAll(evidence.pincers) &&
               position_.bivalueCells().containsAll(evidence.pincers) &&
               digitsOf(step_.eliminations) == DigitSet{evidence.digit} && concludes();
    }

    bool operator()(const WWingEvidence& evidence)
    {
        premises_.filled(evidence.ends);
        premises_.houseHolds(evidence.bridge, evidence.bridgeDigit);
        return position_.candidatesIn(evidence.ends) == DigitSet{evidence.digit, evidence.bridgeDigit} && concludes();
    }

    bool operator()(const RectangleEvidence& evidence)
    {
        premises_.filled(evidence.corners | evidence.partners);
        if (evidence.locked != 0) {
            for (const HouseId house : evidence.houses) {
                premises_.houseHolds(house, evidence.locked);
            }
        }
        premises_.require([evidence](const Grid& grid) { return grid.digitsIn(evidence.corners) != evidence.digits; });
        return position_.assumesUniqueness() && canSwap(evidence.corners) && concludes();
    }

    bool operator()(const BugEvidence& /*evidence*/) const
    {
        Position rest = position_;
        rest.eliminate(step_.placements.at(0));
        for (const CellSet house : rulebook().houses()) {
            if (filtered(geometry_.allDigits(), [&](Digit digit) {
                    return rest.places(digit).intersects(house) && !(rest.places(digit) & house).isPair();
                }).any()) {
                return false;
            }
        }
        return position_.assumesUniqueness() && rulebook().groups() == rulebook().houses() &&
               rulebook().conditions().empty() && rest.bivalueCells() == rest.openCells();
    }

    bool operator()(const RemotePairEvidence& evidence)
    {
        for (const Cell cell : evidence.path) {
            premises_.filled({cell});
        }
        const auto apart = [&](Cell a, Cell b) {
            return !rulebook().peers(a).contains(b) || position_.candidates(a) != evidence.digits;
        };
        return evidence.path.size() % 2 == 0 &&
               std::ranges::adjacent_find(evidence.path, apart) == evidence.path.end() && concludes();
    }

    bool operator()(const ColouringEvidence& evidence)
    {
        return addCluster(evidence.digit, evidence.cluster) &&
               evidence.cluster.colours[0].containsAll(evidence.clash) &&
               (evidence.clash.empty() || rulebook().peers(evidence.clash.first()).contains(evidence.clash.second())) &&
               concludes();
    }

    bool operator()(const MultiColouringEvidence& evidence)
    {
        return addCluster(evidence.digit, evidence.first) && addCluster(evidence.digit, evidence.second) && concludes();
    }

    bool operator()(const AlsEvidence& evidence)
    {
        for (std::size_t index = 0; index < evidence.links.size(); ++index) {
            const std::size_t from = evidence.digit == 0 ? 0 : index;
            const Digit link = evidence.links[index];
            const CellSet places = position_.places(link);
            if (!areExclusive(Premises(position_), {link, places & evidence.sets.at(from).cells},
                              {link, places & evidence.sets.at(from + 1).cells})) {
                return false;
            }
        }
        return addSets(evidence.sets) && concludes();
    }

    bool operator()(const BlossomEvidence& evidence)
    {
        premises_.filled({evidence.stem});
        return position_.candidates(evidence.stem).size() == std::ssize(evidence.petals) && addSets(evidence.petals) &&
               concludes();
    }

    bool operator()(const SueDeCoqEvidence& evidence)
    {
        const CellSet cells = evidence.crossing | evidence.inLine | evidence.inRegion;
        const DigitSet ofLine = position_.candidatesIn(evidence.inLine);
        const DigitSet ofRegion = position_.candidatesIn(evidence.inRegion);
        premises_.filled(cells);
        return ofLine.size() + ofRegion.size() +
                       (position_.candidatesIn(evidence.crossing) - ofLine - ofRegion).size() ==
                   cells.size() &&
               geometry_.cellsOf(evidence.line).containsAll(evidence.crossing | evidence.inLine) &&
               geometry_.cellsOf(evidence.region).containsAll(evidence.crossing | evidence.inRegion) && concludes();
    }

    bool operator()(const CageEvidence& evidence)
    {
        const CellSet open = evidence.cage.cells & position_.openCells();
        premises_.obey(evidence.cage.cells);
        if (evidence.house) {
            premises_.houseHolds(*evidence.house, evidence.digit);
        }
        premises_.filled(evidence.rival);
        if (evidence.rival.size() > 1) {
            premises_.obey(position_.puzzle().cageAt(evidence.rival.first())->cells);
        }
        Premises unlisted = premises_;
        unlisted.require(
            [&](const Grid& grid) { return std::ranges::count(evidence.combinations, grid.digitsIn(open)) == 0; });
        return std::ranges::count(position_.puzzle().cages(), Cage{evidence.cage.total, evidence.cage.cells}) == 1 &&
               unlisted.excludes({}) && concludes();
    }

    bool operator()(const HouseSum& sum)
    {
        premises_.sum(sum.innies, sum.outies, sum.total);
        return isTrueEquation(position_.puzzle(), sum) && concludes();
    }

    bool operator()(const LeftoversEvidence& evidence) const
    {
        const CellSet lines = geometry_.cellsOf(evidence.lines);
        const CellSet regions = geometry_.cellsOf(evidence.regions);
        const Grid& digits = position_.digits();
        return areHouses(position_.puzzle(), evidence.lines | evidence.regions) &&
               regions.size() == evidence.regions.size() * geometry_.size() && lines.size() == regions.size() &&
               lines.size() == evidence.lines.size() * geometry_.size() && evidence.innies == lines - regions &&
               evidence.outies == regions - lines && std::ranges::all_of(step_.eliminations, [&](Candidate candidate) {
                   const CellSet side = evidence.innies.contains(candidate.cell) ? evidence.innies : evidence.outies;
                   const CellSet other = (evidence.innies | evidence.outies) - side;
                   const DigitSet owed = digits.digitsIn(other) - digits.digitsIn(side);
                   return side.contains(candidate.cell) &&
                          (!(position_.candidatesIn(other) | digits.digitsIn(other)).contains(candidate.digit) ||
                           owed.with(candidate.digit).size() > (side & position_.openCells()).size());
               });
    }

private:
    const Rule& ruleAt(int index) const { return position_.puzzle().ruleset().rules.at(index); }
    const Rulebook& rulebook() const { return premises_.rulebook(); }

    bool concludes() const
    {
        // Premises that contradict each other would prove anything.
        return !premises_.excludes({}) &&
               std::ranges::all_of(step_.eliminations, [&](Candidate c) { return premises_.excludes({c}); }) &&
               std::ranges::all_of(step_.placements, [&](Candidate c) { return premises_.forcesOneOf({c}); });
    }

    std::vector<Candidate> optionsOf(const ChainNode& node) const
    {
        return position_.candidatesAmong(node.cells, {node.digit});
    }

    bool addStrongLink(const ChainNode& a, const ChainNode& b, Reason reason)
    {
        std::vector<Candidate> options = optionsOf(a);
        std::ranges::copy(optionsOf(b), std::back_inserter(options));
        premises_.oneOf(options);
        Premises local(position_);
        if (reason.type == Reason::Type::OneDigit) {
            local.filled({reason.index});
        } else if (reason.type == Reason::Type::House) {
            local.houseHolds(reason.house(), a.digit);
        } else {
            local.obey(position_.puzzle().cellsOf(reason));
        }
        return local.forcesOneOf(options);
    }

    bool addWeakLink(const ChainNode& a, const ChainNode& b, Reason reason)
    {
        const CellSet cells = position_.puzzle().cellsOf(reason);
        Premises local(position_);
        if (reason.type == Reason::Type::Peers) {
            const auto holdsBoth = [&](CellSet group) { return group.containsAll(a.cells | b.cells); };
            return std::ranges::none_of(rulebook().groups(), holdsBoth) && areExclusive(local, a, b);
        }
        if (reason.type == Reason::Type::Sum || reason.type == Reason::Type::Pair) {
            local.obey(cells);
            premises_.obey(cells);
        } else if (reason.type != Reason::Type::OneDigit && std::ranges::count(rulebook().groups(), cells) == 0) {
            return false;
        }
        return cells.containsAll(a.cells | b.cells) && areExclusive(local, a, b);
    }

    bool areExclusive(const Premises& premises, const ChainNode& a, const ChainNode& b) const
    {
        return a.cells.any() && b.cells.any() && std::ranges::all_of(optionsOf(a), [&](Candidate one) {
                   return std::ranges::all_of(optionsOf(b), [&](Candidate other) {
                       return premises.excludes({one, other});
                   });
               });
    }

    bool addCluster(Digit digit, const Cluster& cluster)
    {
        return std::ranges::all_of(cluster.links, [&](CellSet ends) {
            const std::optional<HouseId> house = position_.houseConfining(digit, ends);
            return house &&
                   addStrongLink({digit, ends & cluster.colours[0]}, {digit, ends & cluster.colours[1]},
                                 Reason::of(*house)) &&
                   (ends & cluster.colours[0]).isSingle();
        });
    }

    bool addSets(const std::vector<Als>& sets)
    {
        return std::ranges::all_of(sets, [&](const Als& als) {
            premises_.filled(als.cells);
            return geometry_.cellsOf(als.house).containsAll(als.cells) &&
                   position_.candidatesIn(als.cells) == als.digits && als.digits.size() == als.cells.size() + 1;
        });
    }

    /// Every group must have one corner of each diagonal, or none, and no condition may tell the swapped digits apart.
    bool canSwap(CellSet corners) const
    {
        const std::vector<Cell> cells = corners.toVector();
        const CellSet diagonal{cells.at(0), cells.at(3)};
        const auto upsets = [&](CellSet group) {
            return (group & diagonal).size() != (group & (corners - diagonal)).size();
        };
        return !corners.intersects(position_.puzzle().givens().filledCells()) &&
               std::ranges::none_of(rulebook().groups(), upsets) &&
               std::ranges::all_of(rulebook().conditions(), [&](const Rulebook::Condition& condition) {
                   return !condition.cells.intersects(corners) || survivesSwap(condition, corners, diagonal);
               });
    }

    /// Tries every way to fill the other cells of a small condition. A large one is a cage, which its group has
    /// settled.
    bool survivesSwap(const Rulebook::Condition& condition, CellSet corners, CellSet diagonal) const
    {
        if (std::ranges::count(rulebook().groups(), condition.cells) > 0 &&
            position_.puzzle().cageAt(condition.cells.first()) != nullptr) {
            return true;
        }
        const DigitSet digits = std::get<RectangleEvidence>(step_.evidence).digits;
        Premises others(position_);
        others.filled(condition.cells - corners);
        others.require([&](Grid grid) {
            const auto holdsWith = [&](Digit onDiagonal, Digit offIt) {
                for (const Cell corner : corners) {
                    grid.set(corner, diagonal.contains(corner) ? onDiagonal : offIt);
                }
                return condition.holds(grid);
            };
            return holdsWith(digits.first(), digits.last()) != holdsWith(digits.last(), digits.first());
        });
        return others.excludes({});
    }

    const Position& position_;
    const Geometry& geometry_;
    const Step& step_;
    Premises premises_;
};

} // namespace

bool isProven(const Position& position, const Step& step)
{
    const auto isLive = [&](Candidate candidate) { return position.has(candidate); };
    return !(step.placements.empty() && step.eliminations.empty()) && std::ranges::all_of(step.placements, isLive) &&
           std::ranges::all_of(step.eliminations, isLive) && std::visit(Verifier(position, step), step.evidence);
}

bool isTrueEquation(const Puzzle& puzzle, const HouseSum& sum)
{
    const CellSet inside = puzzle.geometry().cellsOf(sum.houses);
    CellSet counted;
    int total = sum.houses.size() * puzzle.geometry().houseSum();
    for (const Cage& cage : puzzle.cages()) {
        if (sum.counted.containsAll(cage.cells)) {
            counted |= cage.cells;
            total -= cage.sum;
        }
    }
    return areHouses(puzzle, sum.houses) && inside.size() == sum.houses.size() * puzzle.size() &&
           counted == sum.counted && total == sum.total && sum.innies == inside - counted &&
           sum.outies == counted - inside;
}

bool agreesWith(const Grid& solution, const Step& step)
{
    const auto isTrue = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
    return std::ranges::all_of(step.placements, isTrue) && std::ranges::none_of(step.eliminations, isTrue);
}

void checkAllInstances(const Position& position, const Grid& solution, Tally& seen)
{
    for (const LadderRow& row : ladder().first(rankOf(Technique::NestedForcingNet))) {
        INFO(keyOf(row.technique));
        const std::vector<Step> steps = findAll(position, row.technique);
        REQUIRE(std::ranges::all_of(steps, [&](const Step& step) { return agreesWith(solution, step); }));
        REQUIRE(findFirst(position, row.technique).has_value() == !steps.empty());
        if (!steps.empty()) {
            REQUIRE(isProven(position, steps.front()));
            REQUIRE(isProven(position, steps.back()));
            seen.add(row.technique);
        }
    }
}

} // namespace nonet::test
