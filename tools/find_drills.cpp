// Writes resources/drills.txt to standard output: for each technique, different puzzles from the generator on whose
// path it is the easiest step at some point. Keys given as arguments limit it to those.

#include "core/formats/own_links.h"
#include "core/learn/drill.h"
#include "core/text/phrases.h"
#include "engine/engine.h"

#include <QCoreApplication>
#include <QTextStream>

namespace nonet {
namespace {

constexpr int kPuzzlesWanted = 16;
constexpr int kMostAttempts = 150;
constexpr std::uint64_t kFirstSeed = 1000;

void writeDrills(Technique technique, QTextStream& out)
{
    int found = 0;
    for (int attempt = 0; attempt < kMostAttempts && found < kPuzzlesWanted; ++attempt) {
        Request request = requestToPractise(technique);
        request.symmetric = attempt % 2 == 0 && technique != Technique::NestedForcingNet;

        const std::optional<Generated> made =
            engine::generate(request, Random::forItem(kFirstSeed + rankOf(technique), attempt));
        if (made && firstNeedOf(technique, made->rated.puzzle)) {
            ++found;
            out << techniqueKey(technique) << ' ' << toLink(made->rated.puzzle) << Qt::endl;
        }
    }
}

} // namespace
} // namespace nonet

int main(int argc, char** argv)
{
    using namespace nonet;
    const QCoreApplication application(argc, argv);
    const QStringList keys = QCoreApplication::arguments().mid(1);
    QTextStream out(stdout);
    for (const LadderRow& row : ladder()) {
        if (row.technique != Technique::Trial && (keys.isEmpty() || keys.contains(techniqueKey(row.technique)))) {
            writeDrills(row.technique, out);
        }
    }
}
