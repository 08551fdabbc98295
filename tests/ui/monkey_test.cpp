#include "core/course/course.h"
#include "core/model/random.h"
#include "core/text/tr.h"
#include "support/camera.h"
#include "support/player.h"

#include <QFileDialog>
#include <QTest>

namespace nonet::test {
namespace {

class Monkey {
public:
    explicit Monkey(int seed) : random_(seed), player_(kEasyLine) { player_.setHasty(true); }

    void act()
    {
        if (player_.dialog() != nullptr) {
            actInDialog();
            return;
        }
        const int dice = random_.below(100);
        const CellSet cells = player_.scene().puzzle.geometry().allCells();
        if (dice < 25) {
            player_.press(
                Qt::Key_0 + random_.below(10),
                pick<Qt::KeyboardModifiers>({{}, {}, Qt::ControlModifier, Qt::ShiftModifier | Qt::KeypadModifier}));
        } else if (dice < 60) {
            pressCommonKey();
        } else if (dice < 72 && player_.workspace().navigator().current() != nullptr) {
            player_.click(random_.pick(cells), pick({Qt::LeftButton, Qt::RightButton}),
                          pick<Qt::KeyboardModifiers>({{}, {}, Qt::ControlModifier}), 1 + random_.below(9));
        } else if (dice < 75 && player_.workspace().navigator().current() != nullptr) {
            player_.drag({random_.pick(cells), random_.pick(cells), random_.pick(cells)});
        } else if (dice < 87) {
            pushAnyButton(player_.window());
        } else if (dice < 90) {
            runAnyCommand();
        } else if (dice < 97) {
            // Now and then the jobs get to finish.
            foregroundPool().waitForDone(30);
            player_.settle();
        } else {
            changeActivity();
        }
    }

    void checkInvariants()
    {
        const Game& game = player_.game();
        const Activity* activity = player_.workspace().navigator().current();
        REQUIRE(!game.entries().filledCells().intersects(game.puzzle().givens().filledCells()));
        REQUIRE(game.puzzle().givens().mergedWith(game.rated().solution) == game.rated().solution);
        if (qobject_cast<const Play*>(activity) != nullptr && !player_.scene().concealed) {
            // Only an earlier hint that is shown again has another board.
            REQUIRE((player_.scene().digits() == game.digits() ||
                     player_.card().contains(Tr::tr("An earlier hint, on the board as it was then:"))));
            // A hint that was found for another board would point at filled cells, or at the wrong digits.
            for (const Highlights::Mark& mark : player_.scene().highlights.marks) {
                // When a job ends decides what the monkey meets, so a seed alone may not repeat a failure.
                INFO("cell " << mark.candidate.cell << ", digit " << mark.candidate.digit << ", role "
                             << static_cast<int>(mark.role) << ", card: " << player_.card().toStdString());
                const bool isTrue = game.rated().solution[mark.candidate.cell] == mark.candidate.digit;
                // A filled cell has marks if its digit is being argued against, or has just been found in the trainer.
                REQUIRE((player_.scene().digits()[mark.candidate.cell] == 0 ||
                         game.wrongCells().contains(mark.candidate.cell) ||
                         (game.trainer().on && mark.role == Highlights::Role::Placed)));
                REQUIRE(mark.role != (isTrue ? Highlights::Role::Eliminated : Highlights::Role::Placed));
            }
        }
        if (random_.below(50) == 0) {
            History undone = game.history();
            while (undone.undo()) {
            }
            REQUIRE(undone.board() == Board());
        }
    }

private:
    template <typename T>
    T pick(std::initializer_list<T> items)
    {
        return *(items.begin() + random_.below(static_cast<int>(items.size())));
    }

    template <typename T>
    const T& pickOf(const std::vector<T>& items)
    {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    void pressCommonKey()
    {
        const QStringList keys =
            QString("H H H H H H Return Return Return Left Right Up Down Shift+Right Shift+Down Space Z Z X C V S Esc "
                    "Del Backspace K T P Q Q W R U L F3 Home End Shift+H Ctrl+G Ctrl+A "
                    "PgDown PgUp Alt+Y Alt+N Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+F Ctrl+Left Ctrl+Right Ctrl+Return Tab F5")
                .split(' ');
        const QKeyCombination key = QKeySequence(keys[random_.below(static_cast<int>(keys.size()))])[0];
        player_.press(key.key(), key.keyboardModifiers());
    }

    void actInDialog()
    {
        QDialog& dialog = *player_.dialog();
        if (qobject_cast<QFileDialog*>(&dialog) != nullptr || dialog.inherits("QPrintDialog")) {
            // Behind these lie the real disk and the real printer.
            dialog.reject();
        } else if (random_.below(2) == 0) {
            pushAnyButton(dialog);
        } else {
            player_.press(
                pick<int>({Qt::Key_Return, Qt::Key_Escape, Qt::Key_Down, Qt::Key_Tab, Qt::Key_3, Qt::Key_Less}));
        }
    }

    void pushAnyButton(const QWidget& scope)
    {
        QList<QAbstractButton*> buttons = scope.findChildren<QAbstractButton*>();
        // The menu of the calendar's months would wait for a choice.
        buttons.removeIf([](const QAbstractButton* button) {
            return !button->isVisible() || !button->isEnabled() || button->objectName() == "qt_calendar_monthbutton";
        });
        QTest::mouseClick(buttons[random_.below(static_cast<int>(buttons.size()))], Qt::LeftButton);
        player_.settle();
    }

    void runAnyCommand()
    {
        if (const auto command = static_cast<Command>(random_.below(static_cast<int>(Command::About) + 1));
            command != Command::Quit) {
            player_.workspace().commands().action(command).trigger();
            player_.settle();
        }
    }

    /// Whatever was going on, the game must come back as it was.
    void restart()
    {
        const Game before = player_.game();
        player_.restart();
        REQUIRE(player_.notice() == QString());
        REQUIRE(player_.game().puzzle() == before.puzzle());
        REQUIRE(player_.game().history().board() == before.history().board());
    }

    void changeActivity()
    {
        const std::vector<Kind> kinds = offeredKinds();
        const Kind kind = pickOf(kinds);
        if (const int dice = random_.below(14); dice < 3) {
            player_.paste(write({{sample(kind).puzzle}}, Format::Link));
        } else if (dice == 3) {
            player_.workspace().school().practise(ladder()[random_.below(rankOf(Technique::Swordfish))].technique);
        } else if (dice < 6) {
            player_.workspace().school().teach(pickOf(pickOf(course()).lessons));
        } else if (dice == 6) {
            player_.paste(
                printed({sample({pick({Variant::Classic, Variant::Killer}), kClassicSize, Level::Medium}).puzzle}));
        } else if (dice == 7) {
            player_.paste(write({{sample(kind).puzzle}, {sample(kind, 1).puzzle}}, Format::Link));
        } else if (dice == 8) {
            restart();
        } else if (dice == 9) {
            player_.resize(780 + random_.below(900), 530 + random_.below(600));
        } else {
            player_.press(pick<int>({Qt::Key_N, Qt::Key_E, Qt::Key_R, Qt::Key_I}), Qt::ControlModifier);
        }
    }

    Random random_;
    Player player_;
};

} // namespace

TEST_CASE("A monkey breaks nothing", "[monkey]")
{
    const int inputs =
        qEnvironmentVariableIsSet("NONET_MONKEY_INPUTS") ? qEnvironmentVariableIntValue("NONET_MONKEY_INPUTS") : 3000;
    Monkey monkey(qEnvironmentVariableIntValue("NONET_MONKEY_SEED"));
    for (int input = 0; input < inputs; ++input) {
        INFO("input " << input);
        monkey.act();
        monkey.checkInvariants();
    }
}

} // namespace nonet::test
