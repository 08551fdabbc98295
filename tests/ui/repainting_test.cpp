#include "core/formats/own_links.h"
#include "core/text/language.h"
#include "support/player.h"
#include "ui/panels/explanation_card.h"
#include "ui/panels/transcript.h"

#include <QScreen>
#include <QTest>

namespace nonet::test {

TEST_CASE("After any key or click, the board on screen is what painting all of it would give", "[ui]")
{
    const Kind kind =
        GENERATE(Kind{Variant::Classic, kClassicSize, Level::Medium},
                 Kind{Variant::Killer, kClassicSize, Level::Medium}, Kind{Variant::Jigsaw, kClassicSize, Level::Medium},
                 Kind{Variant::Thermo, kClassicSize, Level::Medium}, Kind{Variant::Samurai, kClassicSize, Level::Easy});
    const Player player(toLink(sample(kind).puzzle));
    BoardWidget& board = player.workspace().board();
    const std::array keys{Qt::Key_Right,  Qt::Key_Down,  Qt::Key_Left, Qt::Key_Up,
                          Qt::Key_Delete, Qt::Key_Space, Qt::Key_H,    Qt::Key_Escape};
    // A clash flashes for a moment, and no two pictures of that are alike.
    const auto isUpToDate = [&] {
        const QRect place(board.mapTo(&player.window(), QPoint()), board.size());
        const QImage shown = player.window().screen()->grabWindow(player.window().winId()).toImage().copy(place);
        return shown.convertToFormat(QImage::Format_RGB32) ==
               player.window().grab(place).toImage().convertToFormat(QImage::Format_RGB32);
    };
    Random random(3);
    for (int action = 0; action < 60; ++action) {
        const int choice = random.below(10);
        if (action == 20) {
            player.press(Qt::Key_F, Qt::ControlModifier);
        } else if (choice < 3) {
            player.click(random.pick(player.game().puzzle().geometry().allCells()), Qt::LeftButton,
                         choice == 0 ? Qt::ControlModifier : Qt::NoModifier);
        } else if (choice < 6) {
            player.press(Qt::Key_1 + random.below(kClassicSize));
        } else if (choice == 6) {
            player.press(Qt::Key_Z, Qt::ControlModifier);
        } else {
            player.press(keys[random.below(keys.size())]);
        }
        CAPTURE(action, choice);
        REQUIRE(QTest::qWaitFor(isUpToDate, 2000));
    }
}

TEST_CASE("A long argument is shown a page at a time, and a click on its last link turns the page", "[ui]")
{
    useLanguage("en");
    std::vector<Beat> beats(3000);
    for (int index = 0; index < std::ssize(beats); ++index) {
        beats[index].text = QString("Link %1.").arg(index + 1);
    }
    ExplanationCard card;
    card.resize(400, 600);
    card.show();
    card.present({.explanation = {.paragraphs = {"Opening."}, .beats = beats}});
    auto* transcript = card.findChild<Transcript*>();
    CHECK(transcript->accessibleName().endsWith("Link 51.\n2949 more links. Click the last one above to go on."));
    QTest::mouseClick(transcript, Qt::LeftButton, {}, transcript->rowOf(50).center());
    CHECK(transcript->accessibleName().contains("before it.\nLink 50.\n"));
    CHECK(transcript->accessibleName().contains("Link 101.\n2899 more"));
    QTest::mouseClick(transcript, Qt::LeftButton, {}, transcript->rowOf(49).center());
    CHECK(transcript->accessibleName().startsWith("Opening.\nLink 1.\n"));

    // A chain that the player draws grows at its end.
    beats.back().verdict = Beat::Verdict::Fails;
    card.present({.explanation = {.beats = beats}});
    CHECK(transcript->accessibleName().endsWith("Link 3000."));
}

} // namespace nonet::test
