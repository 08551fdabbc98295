#include "core/logic/finding.h"
#include "core/play/trainer.h"
#include "core/storage/examples.h"
#include "support/player.h"

#include <QTextBrowser>
#include <QTreeWidget>

namespace nonet::test {

TEST_CASE("A hint comes in four doses, and changes nothing until it is applied", "[ui]")
{
    const Player player(kEasyLine);
    QStringList doses;
    for (int dose = 0; dose < 4; ++dose) {
        player.type("\nh");
        doses << player.card();
    }
    CHECK(doses.removeDuplicates() == 0);
    CHECK(player.scene().highlights.targetCells.isSingle());
    CHECK(!player.game().history().canUndo());
    player.type("\n");
    CHECK(player.game().history().cursor() == 1);
    CHECK(player.game().performance().hints == 1);
    player.type("hh");
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(player.scene().highlights.area.empty());
}

TEST_CASE("A wrong digit comes first, and can be erased or undone", "[ui]")
{
    const Player player(kEasyLine);
    const QString remedy = GENERATE("Erase it", "Go back to before the mistake");
    player.type("5h");
    CHECK(player.card().contains("sound"));
    CHECK(!player.card().contains("R1C1"));
    player.type("hhh");
    player.push(remedy);
    CHECK(player.game().wrongCells().empty());
}

TEST_CASE("The walkthrough leaves the game untouched", "[ui]")
{
    const Player player(write({{sample({.level = Level::Hard}).puzzle}}, Format::Line));
    const Cell cell = (Puzzle().geometry().allCells() - player.game().digits().filledCells()).first();
    player.click(cell);
    const DigitSet wrong = Position(player.game().puzzle(), Uniqueness::Unknown)
                               .candidates(cell)
                               .without(player.game().rated().solution[cell]);
    player.type(QString::number(wrong.first()));
    const History before = player.game().history();
    player.push("Steps");
    player.push("Solve from the givens");
    player.press(Qt::Key_Right);
    CHECK(player.scene().highlights.targetCells.any());
    player.press(Qt::Key_Right, Qt::ShiftModifier);
    CHECK(player.card().contains("Remove"));
    player.type("12");
    for (int step = 0; step < 120; ++step) {
        player.press(Qt::Key_Down);
    }
    CHECK(player.scene().digits() == player.game().rated().solution);
    player.push("Back to game");
    CHECK(player.game().history() == before);
}

TEST_CASE("The trainer disagrees gently, rejects with a reason, and is saved", "[ui]")
{
    Player player(kEasyLine);
    player.type("t");
    player.push("No");
    CHECK(player.card().contains("I think there is one"));
    player.type("3");
    CHECK(player.card().contains("already stands in R1C3"));
    player.type("4");
    CHECK(player.card().contains("The 4 is right for R1C1"));
    CHECK(player.game().entries() == Grid());
    player.restart();
    CHECK(player.game().trainer() == TrainerState{true, 1, true});
}

TEST_CASE("A Medium puzzle is finished in the trainer", "[ui]")
{
    const Player player(write({{sample({.level = Level::Medium}).puzzle}}, Format::Line));
    player.push("Trainer");
    int highestRung = 0;
    while (!player.game().isSolved()) {
        const int rung = player.game().trainer().rung;
        const std::vector<Step> steps = stepsOnRung(readNotes(player.game().situation(Uniqueness::Assumed)).position,
                                                    rung, player.game().rated().solution);
        highestRung = std::max(highestRung, rung);
        player.press(Qt::Key_Y, Qt::AltModifier);
        if (steps.empty()) {
            REQUIRE(player.game().trainer().rung == rung + 1);
            continue;
        }
        const Candidate move =
            steps.back().placements.empty() ? steps.back().eliminations.back() : steps.back().placements.front();
        player.click(move.cell);
        player.type(QString::number(move.digit));
        REQUIRE(player.game().trainer() == TrainerState{true, 1});
        REQUIRE(player.scene().highlights.targetCells.contains(move.cell));
        REQUIRE(player.workspace().commands().action(Command::PenMode).isChecked());
        for (const Candidate gone : steps.back().eliminations) {
            player.click(gone.cell);
            player.type(QString::number(gone.digit));
        }
        REQUIRE(player.game().performance().mistakes == 0);
    }
    CHECK(highestRung >= 3);
}

TEST_CASE("The trainer credits a move from a later rung, and names the easier one", "[ui]")
{
    const Player player(kEasyLine);
    const Candidate hidden =
        must(findFirst({puzzleOf(kEasyLine), Uniqueness::Unknown}, Technique::HiddenSingle)).placements.front();
    player.type("t");
    player.push("Yes");
    player.click(hidden.cell);
    player.type(QString::number(hidden.digit));
    CHECK(player.card().contains("that is true: Hidden Single. An easier move is still there: Naked Single."));
    CHECK(player.game().cell(hidden.cell).entry == hidden.digit);
    CHECK(!player.game().performance().isUnaided());
    player.press(Qt::Key_Right);
    CHECK(player.scene().highlights.marks.empty());
}

TEST_CASE("The pattern that the trainer draws does not cover the digit that it led to", "[ui]")
{
    // The cage of 3 leaves R1C1 with 1 or 2, and the given 2 below it leaves the 1.
    const Player player(R"({"givens": ".......22.4..3..", "cages": [{"sum": 3, "cells": ["R1C1", "R1C2"]}]})");
    player.type("t");
    player.push("Yes");
    player.type("1");
    REQUIRE(player.card().contains("Right: Unique Combination"));
    std::vector<Highlights::Mark> marks = player.scene().highlights.marks;
    CHECK(std::erase_if(marks, [](const Highlights::Mark& mark) { return mark.candidate.cell != 0; }) > 0);
    REQUIRE(marks.size() == 1);
    CHECK(marks.front().candidate == Candidate{0, 1});
    CHECK(marks.front().role == Highlights::Role::Placed);
    CHECK(!player.scene().corner[1].contains(1));
}

TEST_CASE("In a drill, colours and notes are no answer, and no note gives a single away", "[ui]")
{
    const Player player;
    for (const Technique technique : kSingles) {
        player.workspace().school().practise(technique);
        player.settle();
        CHECK(player.scene().corner == Marks{});
        const Position example = exampleOf(technique);
        CHECK(findFirst({example.puzzle(), example.digits(), Uniqueness::Unknown}, technique));
    }
    const Position position(player.scene().puzzle, player.scene().digits(), Uniqueness::Unknown);
    const Candidate single = must(findFirst(position, Technique::HiddenSingle)).placements.front();
    player.click(single.cell, Qt::RightButton, {}, single.digit);
    CHECK(player.scene().corner[single.cell] == DigitSet{single.digit});
    player.type('v' + QString::number(single.digit));
    CHECK(player.scene().colours[single.cell] == single.digit);
    CHECK(player.profile().state().skill.practice.empty());
    player.type('z' + QString::number(single.digit));
    CHECK(player.profile().state().skill.practice.at(Technique::HiddenSingle) == Practice{0, 1, 1});
}

TEST_CASE("Every row of the guide shows its own page", "[ui]")
{
    const Player player(kEasyLine);
    player.type("h");
    player.push("How it works");
    auto* list = player.dialog()->findChild<QTreeWidget*>();
    CHECK(list->currentItem()->text(0) == "Hidden Single");
    const auto* page = player.dialog()->findChild<QTextBrowser*>();
    for (QTreeWidgetItemIterator row(list, QTreeWidgetItemIterator::NoChildren); *row != nullptr; ++row) {
        list->setCurrentItem(*row);
        CHECK(page->toPlainText().section('\n', 0, 0) == (*row)->text(0));
    }
}

TEST_CASE("The guide opens at the hint's technique, and leads to a drill", "[ui]")
{
    const Player player(kEasyLine);
    player.type("h");
    player.push("How it works");
    CHECK(player.dialog()->findChild<ExplanationCard*>()->accessibleName().startsWith("Example: Hidden Single"));
    player.push("Practise this");
    Position position(player.scene().puzzle, player.scene().digits(), Uniqueness::Assumed);
    const Candidate single = must(findFirst(position, Technique::HiddenSingle)).placements.front();
    player.click(single.cell);
    player.type(QString::number(single.digit));
    CHECK(player.profile().state().skill.practice.at(Technique::HiddenSingle) == Practice{1, 1, 1});
    player.push("Next one");
    CHECK(player.scene().puzzle != position.puzzle());
    player.push("End practice");
    CHECK(player.scene().puzzle == puzzleOf(kEasyLine));
}

TEST_CASE("A net is followed link by link", "[ui]")
{
    const Player player(kInkalaLine);
    player.type("hhhh");
    CHECK(player.card().contains("Now suppose also"));
    player.press(Qt::Key_PageDown);
    CHECK(player.card().contains("Suppose"));
    CHECK(player.scene().highlights.marks.size() == 1);
    player.press(Qt::Key_PageDown);
    CHECK(player.scene().highlights.marks.size() > 1);
}

} // namespace nonet::test
