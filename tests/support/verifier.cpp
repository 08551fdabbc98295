#include "support/verifier.h"

#include "support/premises.h"

#include <algorithm>

namespace nonet::test {
namespace {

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

    bool operator()(const SubsetEvidence& evidence)
    {
        CellSet places;
        for (const Digit digit : evidence.hidden ? evidence.digits : DigitSet()) {
            premises_.houseHolds(evidence.house, digit);
            places |= position_.places(digit, evidence.house);
        }
        premises_.filled(evidence.hidden ? CellSet() : evidence.cells);
        return evidence.cells.size() == evidence.digits.size() &&
               geometry_.cellsOf(evidence.house).containsAll(evidence.cells) &&
               (evidence.hidden ? places == evidence.cells
                                : position_.candidatesIn(evidence.cells) == evidence.digits) &&
               concludes();
    }

    bool operator()(const FishEvidence& evidence)
    {
        for (const House line : evidence.base) {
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
        for (std::size_t index = 0; index < chain.nodes.size(); ++index) {
            const ChainNode& from = chain.nodes[index];
            const ChainNode& to = chain.nodes[(index + 1) % chain.nodes.size()];
            const bool closing = index + 1 == chain.nodes.size();
            if (index % 2 == 0 ? !addStrongLink(from, to) : (!closing || chain.loop) && !addWeakLink(from, to)) {
                return false;
            }
        }
        return chain.nodes.size() % 2 == 0 && concludes();
    }

    bool operator()(const WingEvidence& evidence)
    {
        premises_.filled(evidence.pincers.with(evidence.pivot));
        return position_.peers(evidence.pivot).containsAll(evidence.pincers) &&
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
        for (const House house : evidence.locked != 0 ? evidence.houses : HouseSet()) {
            premises_.houseHolds(house, evidence.locked);
        }
        premises_.require([evidence](const Grid& grid) { return grid.digitsIn(evidence.corners) != evidence.digits; });
        return position_.assumesUniqueness() && canSwap(evidence.corners) && concludes();
    }

    bool operator()(const BugEvidence& /*evidence*/) const
    {
        Position rest = position_;
        rest.eliminate(step_.placements.at(0));
        for (const House house : geometry_.allHouses()) {
            if (filtered(geometry_.allDigits(), [&](Digit digit) {
                    return rest.places(digit, house).any() && !rest.places(digit, house).isPair();
                }).any()) {
                return false;
            }
        }
        return position_.assumesUniqueness() && position_.puzzle().cages().empty() &&
               rest.bivalueCells() == rest.openCells();
    }

    bool operator()(const RemotePairEvidence& evidence)
    {
        for (const Cell cell : evidence.path) {
            premises_.filled({cell});
        }
        const auto apart = [&](Cell a, Cell b) {
            return !position_.peers(a).contains(b) || position_.candidates(a) != evidence.digits;
        };
        return evidence.path.size() % 2 == 0 &&
               std::ranges::adjacent_find(evidence.path, apart) == evidence.path.end() && concludes();
    }

    bool operator()(const ColouringEvidence& evidence)
    {
        return addCluster(evidence.digit, evidence.cluster) &&
               evidence.cluster.colours[0].containsAll(evidence.clash) &&
               (evidence.clash.empty() || position_.peers(evidence.clash.first()).contains(evidence.clash.second())) &&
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
            if (!addWeakLink({link, places & evidence.sets.at(from).cells},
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
        premises_.sum(evidence.cage.cells, {}, evidence.cage.sum);
        if (evidence.house) {
            premises_.houseHolds(*evidence.house, evidence.digit);
        }
        evidence.rival.size() > 1 ? addCageOf(premises_, evidence.rival.first()) : premises_.filled(evidence.rival);
        Premises unlisted = premises_;
        unlisted.require(
            [&](const Grid& grid) { return std::ranges::count(evidence.combinations, grid.digitsIn(open)) == 0; });
        return std::ranges::count(position_.puzzle().cages(), evidence.cage) == 1 && unlisted.excludes({}) &&
               concludes();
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
        return lines.size() == regions.size() && lines.size() == evidence.lines.size() * geometry_.size() &&
               evidence.innies == lines - regions && evidence.outies == regions - lines &&
               std::ranges::all_of(step_.eliminations, [&](Candidate candidate) {
                   const CellSet side = evidence.innies.contains(candidate.cell) ? evidence.innies : evidence.outies;
                   const CellSet other = (evidence.innies | evidence.outies) - side;
                   const DigitSet owed = digits.digitsIn(other) - digits.digitsIn(side);
                   return side.contains(candidate.cell) &&
                          (!(position_.candidatesIn(other) | digits.digitsIn(other)).contains(candidate.digit) ||
                           owed.with(candidate.digit).size() > (side & position_.openCells()).size());
               });
    }

private:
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

    void addCageOf(Premises& premises, Cell cell) const
    {
        if (const Cage* cage = position_.puzzle().cageAt(cell)) {
            premises.sum(cage->cells, {}, cage->sum);
        }
    }

    bool addStrongLink(const ChainNode& a, const ChainNode& b)
    {
        std::vector<Candidate> options = optionsOf(a);
        std::ranges::copy(optionsOf(b), std::back_inserter(options));
        premises_.oneOf(options);
        Premises local(position_);
        if (a.digit != b.digit) {
            local.filled(a.cells);
        } else if (const auto house = position_.houseConfining(a.digit, a.cells | b.cells)) {
            local.houseHolds(*house, a.digit);
        } else {
            addCageOf(local, a.cells.first());
        }
        return local.forcesOneOf(options);
    }

    bool addWeakLink(const ChainNode& a, const ChainNode& b)
    {
        Premises local(position_);
        if (a.digit != b.digit && a.cells != b.cells) {
            addCageOf(local, a.cells.first());
            addCageOf(premises_, a.cells.first());
        }
        return a.cells.any() && b.cells.any() && std::ranges::all_of(optionsOf(a), [&](Candidate one) {
                   return std::ranges::all_of(optionsOf(b), [&](Candidate other) {
                       return local.excludes({one, other});
                   });
               });
    }

    bool addCluster(Digit digit, const Cluster& cluster)
    {
        return std::ranges::all_of(cluster.links, [&](CellSet ends) {
            return position_.houseConfining(digit, ends) &&
                   addStrongLink({digit, ends & cluster.colours[0]}, {digit, ends & cluster.colours[1]}) &&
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

    /// Every house and cage must have one corner of each diagonal, or none.
    bool canSwap(CellSet corners) const
    {
        const std::vector<Cell> cells = corners.toVector();
        const CellSet diagonal{cells.at(0), cells.at(3)};
        const auto upsets = [&](CellSet group) {
            return (group & diagonal).size() != (group & (corners - diagonal)).size();
        };
        return !corners.intersects(position_.puzzle().givens().filledCells()) &&
               filtered(geometry_.allHouses(), [&](House house) { return upsets(geometry_.cellsOf(house)); }).empty() &&
               std::ranges::none_of(position_.puzzle().cages(), upsets, &Cage::cells);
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
    return inside.size() == sum.houses.size() * puzzle.size() && counted == sum.counted && total == sum.total &&
           sum.innies == inside - counted && sum.outies == counted - inside;
}

} // namespace nonet::test
