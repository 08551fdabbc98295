#include "core/explain/rule_sentences.h"
#include "core/explain/story.h"

#include <algorithm>

namespace nonet {
namespace {

using Role = Highlights::Role;

/// Tells the inferences of a net one by one, each with arrows from its premises.
class NetTeller {
public:
    NetTeller(const Position& position, const NetEvidence& net)
        : position_(position), geometry_(position.geometry()), net_(net.inferences)
    {}

    Beat beatOf(const Inference& inference) const
    {
        Beat beat{.text = sentenceOf(inference), .area = areaOf(inference), .inner = inference.inner};
        if (inference.places()) {
            beat.marks.push_back({inference.candidate, Role::Reason});
        } else {
            for (const Candidate candidate : removedBy(inference)) {
                beat.marks.push_back({candidate, Role::Opposite});
            }
        }
        for (const Candidate option : lostOptions(inference)) {
            const auto cause =
                std::ranges::find_if(inference.premises, [&](int premise) { return removes(net_[premise], option); });
            if (cause != inference.premises.end() && net_[*cause].places()) {
                beat.marks.push_back({option, Role::Opposite});
                beat.links.push_back({net_[*cause].candidate, option, false, true});
            }
            if (inference.places() && lostOptions(inference).size() == 1) {
                beat.links.push_back({option, inference.candidate, true, true});
            }
        }
        for (Highlights::Mark& mark : beat.marks) {
            mark.inner = inference.inner;
        }
        return beat;
    }

private:
    static std::vector<Candidate> removedBy(const Inference& inference)
    {
        return inference.type == Inference::Type::Refuted ? std::vector{inference.candidate} : inference.removed;
    }

    bool removes(const Inference& cause, Candidate option) const
    {
        return cause.places() ? position_.excludes(cause.candidate, option)
                              : std::ranges::count(removedBy(cause), option) > 0;
    }

    /// The other candidates of the cell, or the other places in the house, that an inference needs to be gone.
    std::vector<Candidate> lostOptions(const Inference& inference) const
    {
        std::vector<Candidate> options;
        if (inference.type == Inference::Type::LastInCell || inference.type == Inference::Type::EmptyCell) {
            options = position_.candidatesAmong({inference.candidate.cell}, geometry_.allDigits());
        } else if (inference.type == Inference::Type::LastInHouse || inference.type == Inference::Type::EmptyHouse) {
            options =
                position_.candidatesAmong(geometry_.cellsOf(inference.reason.house()), {inference.candidate.digit});
        }
        if (inference.places()) {
            std::erase(options, inference.candidate);
        }
        return options;
    }

    CellSet areaOf(const Inference& inference) const
    {
        if (inference.reason.type == Reason::Type::OneDigit) {
            return {inference.candidate.cell};
        }
        return position_.puzzle().cellsOf(inference.reason);
    }

    QString equationSentence(Reason reason) const
    {
        assert(reason.type == Reason::Type::HouseSum);
        const HouseSum& sum = position_.puzzle().houseSums()[reason.index];
        QString equation = cellNames(geometry_, sum.innies.any() ? sum.innies : sum.outies).join(" + ");
        if (sum.innies.any() && sum.outies.any()) {
            equation += " − " + cellNames(geometry_, sum.outies).join(" − ");
        }
        //: Houses %1, a sum of cells %2, total %3.
        return fill(Tr::tr("The cages in %1 show that %2 = %3."), houseList(geometry_, sum.houses), equation,
                    signedText(sum.innies.any() ? sum.total : -sum.total));
    }

    QString lockSentence(const Inference& inference) const
    {
        const QString digit = digitName(inference.candidate.digit);
        const QString targets = cellList(geometry_, cellsOf(inference.removed));
        if (const auto* cage = std::get_if<Cage>(position_.puzzle().ruleOf(inference.reason))) {
            return fill(/*: Total %1, cell %2, digit %3, cells %4. */ Tr::tr(
                            "Then the cage of %1 at %2 cannot do without the %3. Wherever it goes in the cage, it "
                            "takes the %3 from %4."),
                        cage->sum, cellName(geometry_, cage->cells.first()), digit, targets);
        }
        return prose({equationSentence(inference.reason),
                      fill(/*: Digit %1, cells %2. */ Tr::tr("These cells now cannot do without the %1. Wherever it "
                                                             "goes among them, it takes the %1 from %2."),
                           digit, targets)});
    }

    QString constraintSentence(const Inference& inference) const
    {
        const Rule* rule = position_.puzzle().ruleOf(inference.reason);
        const bool isOfACage = rule != nullptr && std::holds_alternative<Cage>(*rule);
        QStringList losses;
        for (const Cell cell : cellsOf(inference.removed)) {
            const DigitSet lost = filtered(geometry_.allDigits(), [&](Digit digit) {
                return std::ranges::count(inference.removed, Candidate{cell, digit}) > 0;
            });
            //: Digits %1, cell %2.
            losses << fill(Tr::tr("%1 in %2"), isOfACage ? digitChoice(lost) : digitList(lost),
                           cellName(geometry_, cell));
        }
        if (rule != nullptr) {
            if (const auto* cage = std::get_if<Cage>(rule)) {
                return fill(/*: Total %1, cell %2, a list of “digits in cell” %3. */ Tr::tr(
                                "Then the cage of %1 at %2 cannot make its sum with %3."),
                            cage->sum, cellName(geometry_, cage->cells.first()), choiceOf(losses));
            }
            return fill(/*: A mark or a line %1, a list of “digits in cell” %2. */ Tr::tr("Then %1 rules out %2."),
                        nameOf(geometry_, *rule, areaOf(inference)), listOf(losses));
        }
        return prose({equationSentence(inference.reason),
                      fill(/*: A list of “digits in cell”. */ Tr::tr("That now rules out %1."), listOf(losses))});
    }

    QString sentenceOf(const Inference& inference) const
    {
        const QString cell = cellName(geometry_, inference.candidate.cell);
        const Digit digit = inference.candidate.digit;
        switch (inference.type) {
        case Inference::Type::Supposed:
            //: Cell %1, digit %2.
            return fill(inference.inner ? Tr::tr("Now suppose also that %1 is %2.") :
                                        //: Cell %1, digit %2.
                            Tr::tr("Suppose %1 is %2."),
                        cell, digitName(digit));
        case Inference::Type::LastInCell:
            //: Digit %1, cell %2.
            return fill(Tr::tr("Then only the %1 is left for %2."), digitName(digit), cell);
        case Inference::Type::LastInHouse:
            //: House %1, digit %2, cell %3.
            return fill(Tr::tr("Then in %1, the %2 fits only in %3."), houseName(geometry_, inference.reason.house()),
                        digitName(digit), cell);
        case Inference::Type::Constraint:
            return constraintSentence(inference);
        case Inference::Type::Locked:
            return lockSentence(inference);
        case Inference::Type::Refuted:
            //: Cell %1, digit %2.
            return fill(Tr::tr("So, still under the first supposition, %1 is not %2."), cell, digitName(digit));
        case Inference::Type::EmptyCell:
            //: Cell %1.
            return fill(Tr::tr("But then no digit is left for %1, and that cannot be."), cell);
        case Inference::Type::EmptyHouse:
            break;
        }
        //: Digit %1, house %2.
        return fill(Tr::tr("But then the %1 has no place left in %2, and that cannot be."), digitName(digit),
                    houseName(geometry_, inference.reason.house()));
    }

    const Position& position_;
    const Geometry& geometry_;
    const std::vector<Inference>& net_;
};

} // namespace

Story storyOf(const Position& position, const Step& /*step*/, const NetEvidence& evidence)
{
    const Geometry& geometry = position.geometry();
    const auto [cell, digit] = evidence.inferences.front().candidate;
    const NetTeller teller(position, evidence);
    Story story;
    lookAtRegionOf(story, geometry, cell);
    story.showCells(position, position.openCells());
    for (const Inference& inference : evidence.inferences) {
        Beat beat = teller.beatOf(inference);
        if (inference.premises != std::vector{static_cast<int>(story.beats.size()) - 1}) {
            beat.premises = inference.premises;
            std::ranges::sort(beat.premises);
        }
        story.beats.push_back(std::move(beat));
        if (!inference.inner && inference.places()) {
            story.drawing.reasonCells.insert(inference.candidate.cell);
        }
    }
    //: Cell %1, digit %2.
    story.pattern = fill(Tr::tr("Suppose %1 is %2, and follow the marked cells. Where does that lead?"),
                         cellName(geometry, cell), digitName(digit));
    story.argument << fill(
        //: Digit %1, cell %2.
        Tr::tr("The %1 in %2 leads to a contradiction."), digitName(digit), cellName(geometry, cell));
    return story;
}

} // namespace nonet
