#include "core/logic/techniques/analysis.h"
#include "core/logic/techniques/finders.h"

namespace nonet::NONET_WIDTH {
namespace {

Cluster clusterFrom(Cell start, const std::vector<StrongLink>& links)
{
    Cluster cluster{.colours = {CellSet{start}, CellSet{}}};
    for (bool grown = true; grown;) {
        grown = false;
        for (const StrongLink& link : links) {
            if (const CellSet fresh = link.ends - cluster.cells(); fresh.isSingle()) {
                cluster.colours[link.ends.intersects(cluster.colours[0]) ? 1 : 0] |= fresh;
                cluster.links.push_back(link.ends);
                grown = true;
            }
        }
    }
    return cluster;
}

std::vector<Cluster> clustersOf(Analysis& analysis, Digit digit)
{
    const std::vector<StrongLink>& links = analysis.strongLinksOf(digit);
    std::vector<Cluster> clusters;
    CellSet coloured;
    for (const StrongLink& link : links) {
        if (!coloured.intersects(link.ends)) {
            clusters.push_back(clusterFrom(link.ends.first(), links));
            coloured |= clusters.back().cells();
        }
    }
    return clusters;
}

CellSet seenByAny(const Position& position, CellSet cells)
{
    CellSet seen;
    for (const Cell cell : cells) {
        seen |= position.peers(cell);
    }
    return seen;
}

Cluster withColoursSwapped(Cluster cluster)
{
    std::swap(cluster.colours[0], cluster.colours[1]);
    return cluster;
}

void compareClusters(const Position& position, Digit digit, const Cluster& first, const Cluster& second, StepSink& sink)
{
    const CellSet seen = seenByAny(position, first.colours[0]);
    if (!seen.intersects(second.colours[0])) {
        return;
    }
    if (seen.intersects(second.colours[1])) {
        sink.eliminate(position.candidatesAmong(first.colours[0], {digit}),
                       MultiColouringEvidence{digit, first, second, true});
    }
    const CellSet trapped =
        (seenByAny(position, first.colours[1]) & seenByAny(position, second.colours[1]) & position.places(digit)) -
        first.cells() - second.cells();
    if (trapped.any()) {
        sink.eliminate(position.candidatesAmong(trapped, {digit}), MultiColouringEvidence{digit, first, second});
    }
}

/// Offers the shortest way from one cell to each of its twins that lies an odd number of links away.
void followTwins(const Position& position, Cell start, CellSet twins, StepSink& sink)
{
    const DigitSet digits = position.candidates(start);
    std::array<Cell, kMaxCells> before{};
    CellSet reached{start};
    int length = 1;
    for (CellSet frontier{start}; frontier.any();) {
        const CellSet next = (seenByAny(position, frontier) & twins) - reached;
        ++length;
        for (const Cell end : next) {
            before[end] = (frontier & position.peers(end)).first();
            if (length % 2 == 0 && length > 2 && end > start) {
                std::vector<Cell> path{end};
                while (path.back() != start) {
                    path.push_back(before[path.back()]);
                }
                sink.offer(length, {}, position.candidatesAmong(position.peers(start) & position.peers(end), digits),
                           RemotePairEvidence{digits, {path.rbegin(), path.rend()}});
            }
        }
        reached |= next;
        frontier = next;
    }
}

} // namespace

// One of a cluster's two colours is true. So a colour that sees itself is false, and so is a place that sees both.
void findSimpleColouring(Analysis& analysis, StepSink& sink)
{
    const Position& position = analysis.position();
    for (const Digit digit : sink.fresh().digits) {
        for (Cluster& cluster : clustersOf(analysis, digit)) {
            for (int turn = 0; turn < 2; ++turn) {
                std::swap(cluster.colours[0], cluster.colours[1]);
                const CellSet colour = cluster.colours[0];
                if (const CellSet clashing = colour & seenByAny(position, colour); clashing.any()) {
                    const CellSet clash{clashing.first(), (colour & position.peers(clashing.first())).first()};
                    sink.eliminate(position.candidatesAmong(colour, {digit}), ColouringEvidence{digit, cluster, clash});
                }
            }
            const CellSet trapped = (seenByAny(position, cluster.colours[0]) & seenByAny(position, cluster.colours[1]) &
                                     position.places(digit)) -
                                    cluster.cells();
            if (trapped.any()) {
                sink.eliminate(position.candidatesAmong(trapped, {digit}), ColouringEvidence{digit, cluster});
            }
        }
        if (sink.isDone()) {
            return;
        }
    }
}

// Colours of two clusters that see each other are not both true, so one of their opposites is.
void findMultiColouring(Analysis& analysis, StepSink& sink)
{
    const Position& position = analysis.position();
    for (const Digit digit : sink.fresh().digits) {
        std::vector<Cluster> clusters;
        for (const Cluster& cluster : clustersOf(analysis, digit)) {
            clusters.push_back(cluster);
            clusters.push_back(withColoursSwapped(cluster));
        }
        for (const Cluster& first : clusters) {
            for (const Cluster& second : clusters) {
                if (first.cells() != second.cells() && !sink.isDone()) {
                    compareClusters(position, digit, first, second, sink);
                }
            }
        }
    }
}

// Along cells with the same two candidates the digits alternate, so the ends of an even number of them hold both.
void findRemotePairs(const Position& position, StepSink& sink)
{
    constexpr int kShortest = 4;
    const CellSet bivalue = position.bivalueCells();
    for (const Cell start : bivalue) {
        if (const CellSet twins = position.placesOfAll(position.candidates(start), bivalue);
            twins.size() >= kShortest) {
            followTwins(position, start, twins, sink);
        }
    }
}

} // namespace nonet::NONET_WIDTH
