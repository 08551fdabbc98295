#include "support/saved_states.h"

#include "support/catch.h"
#include "support/files.h"
#include "support/puzzles.h"

#include <QDirIterator>

namespace nonet::test {

SavedState busyState()
{
    Game game(ratedOf(kEasyLine));
    game.fillNotes();
    game.addTime(61'000);
    game.enter({at(1, 1)}, 5);
    game.apply({Technique::Pointing, {}, {{at(1, 2), 7}}});
    game.toggleNote({at(1, 2)}, 8, NoteKind::Centre);
    game.toggleColour({at(2, 2)}, 3);
    game.toggleNoteColour({at(1, 2)}, 8, 9);
    game.erase({at(1, 1)});
    game.undo();
    game.countHint();
    game.setTrainer({true, 4, true});
    SavedState state{.settings = {.language = "de",
                                  .theme = ThemeChoice::Light,
                                  .mistakes = MistakeDisplay::Marked,
                                  .clearsNotes = false,
                                  .showsAllTools = true,
                                  .lastKind = {Variant::Killer, 6, Level::Easy}},
                     .windowGeometry = "geometry",
                     .game = std::make_shared<const Game>(game)};
    state.pool = Pool{{{Variant::Jigsaw, 6}, {sample({Variant::Jigsaw, 6})}}};
    Draft draft = Draft::blank(Variant::Jigsaw, 4);
    draft.regions = puzzleOf("11..............").givens();
    draft.givens.set(3, 2);
    state.draft = draft;
    state.skill = {{{Technique::XWing, {3, 2, 1}}}};
    return state;
}

Game busyKiller()
{
    // Written out, because the fixtures hold it and a seed need not keep its killers.
    Game killer(ratedOf("nonet://play?p=502000030000100000000004000040000601&c=12_0_6_7-12_1_2_3-10_4_5_11"
                        "-10_8_13_14_19-7_9_10-7_12_18-11_15_16-6_17_23-6_20_21-12_22_28_29-5_24_30-16_25_26_31_32"
                        "-9_27_33-3_34_35"));
    const Cage& cage =
        *std::ranges::find_if(killer.puzzle().cages(), [](const Cage& each) { return each.cells.size() > 2; });
    killer.enter({cage.cells.first()}, killer.rated().solution[cage.cells.first()]);
    killer.fillNotes();
    killer.toggleStrike({cage.cells.first(), {1, 2, 3}});
    killer.noteAid();
    return killer;
}

Result datedResult()
{
    using namespace std::chrono;
    return {{}, 90'000, 1, 2, true, sys_days(year(2026) / 3 / 14) + hours(15), puzzleOf(kEasyLine)};
}

void saveBusyFolder(const QString& folder)
{
    Store store(folder);
    store.keep(busyKiller());
    store.addResult(datedResult());
    REQUIRE(!store.save(busyState()));
}

void copyFolder(const QString& from, const QString& to)
{
    for (const auto& [name, bytes] : filesIn(from)) {
        QDir().mkpath(QFileInfo(to + '/' + name).path());
        putFile(to + '/' + name, bytes);
    }
}

std::map<QString, QByteArray> filesIn(const QString& folder)
{
    std::map<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

} // namespace nonet::test
