#include "core/logic/techniques/finders.h"
#include "core/logic/techniques/strong_links.h"

namespace nonet {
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

std::vector<Cluster> clustersOf(const Position& position, Digit digit)
{
    const std::vector<StrongLink> links = strongLinksOf(position, digit);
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

} // namespace

// One of a cluster's two colours is true. So a colour that sees itself is false, and so is a place that sees both.
void findSimpleColouring(const Position& position, StepSink& sink)
{
    for (const Digit digit : position.geometry().allDigits()) {
        for (Cluster& cluster : clustersOf(position, digit)) {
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

} // namespace nonet
