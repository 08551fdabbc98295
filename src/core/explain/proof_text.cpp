#include "core/explain/proof_text.h"

#include "core/explain/verdicts.h"
#include "core/text/phrases.h"

namespace nonet {

QString titleOf(const Proof& proof, const std::optional<Diagnosis>& diagnosis)
{
    if (const CellSet unsure = proof.unsure(); unsure.any()) {
        return Tr::tr("%n cell(s) need(s) a second look", nullptr, unsure.size());
    }
    if (!diagnosis) {
        return Tr::tr("Checking…");
    }
    return diagnosis->solvability == Solvability::One ? Tr::tr("Ready to play")
                                                      : solvabilityName(diagnosis->solvability);
}

ProofQuestion questionAt(const Proof& proof, Cell cell)
{
    const QString name = cellName(proof.draft.board(), cell);
    const Digit digit = proof.digitAt(cell);
    if (const Cage* cage = proof.cageAt(cell); cage != nullptr && proof.unsureSums.contains(cell)) {
        return {fill(/*: Cell %1, number %2. */ Tr::tr("Is the sum in %1 %2? Enter agrees, or type the right one."),
                     name, cage->sum),
                fill(/*: A digit or a sum. */ Tr::tr("Yes, it is %1"), cage->sum)};
    }
    if (proof.unsureDigits.contains(cell) && digit == 0) {
        return {
            fill(/*: Cell %1. */ Tr::tr("Is %1 empty, apart from small notes? Enter agrees, or type its digit."), name),
            Tr::tr("Yes, it is empty")};
    }
    if (proof.unsureDigits.contains(cell)) {
        const QString question =
            proof.draft.givens[cell] != 0
                ? /*: Cell %1, digit %2. */ Tr::tr(
                      "Is there a printed %2 in %1? Enter agrees, or type the right digit.")
                : /*: Cell %1, digit %2. */ Tr::tr("Did you write %2 in %1? Enter agrees, or type the right digit.");
        return {fill(question, name, digit), fill(Tr::tr("Yes, it is %1"), digit)};
    }
    if (proof.unsureShapes.contains(cell)) {
        return {
            Tr::tr(
                "Do the outlines around the marked cells match the picture? If not, correct them in the entry grid."),
            Tr::tr("Yes, they match")};
    }
    return {Tr::tr("To correct a cell, click it and type.")};
}

QString verdictOn(const Proof& proof, const std::optional<Diagnosis>& diagnosis)
{
    if (!diagnosis) {
        return {};
    }
    if (diagnosis->solvability != Solvability::One && proof.unsureDigits.size() > 2 * proof.draft.size) {
        return Tr::tr("Much is unclear. Are the corners right, and is the picture upright?");
    }
    switch (diagnosis->solvability) {
    case Solvability::One:
        return Tr::tr("What is printed has exactly one solution.");
    case Solvability::Several:
        return Tr::tr("It has several solutions: a printed digit is missing, or a rule such as diagonals.");
    case Solvability::None:
        return diagnosis->suspects().empty() ? Tr::tr("As it stands, it has no solution.")
                                             : Tr::tr("As it stands, it has no solution. Compare the marked cells.");
    case Solvability::Undecided:
        break;
    }
    return describe(diagnosis->solvability);
}

} // namespace nonet
