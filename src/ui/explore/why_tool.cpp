#include "ui/explore/why_tool.h"

#include "core/explain/answers.h"
#include "core/explain/names.h"
#include "core/explore/why.h"
#include "core/text/phrases.h"

namespace nonet {

void WhyTool::pick(Candidate candidate, bool /*joins*/)
{
    const Situation now = controller().situation();
    const NoteReading reading = readNotes(now);
    asked_ = candidate;
    if (!reading.position.openCells().contains(candidate.cell)) {
        answer_.reset();
    } else if (!reading.position.has(candidate)) {
        answer_.set({explainAbsence(reading, candidate)});
    } else if (now.solution[candidate.cell] == candidate.digit) {
        controller().noteAid();
        const QString cell = cellName(reading.position.geometry(), candidate.cell);
        answer_.set(
            {{Tr::tr("Are you sure?"),
              {fill(/*: Cell %1. */ Tr::tr("To answer that, I would have to give away the digit of %1."), cell)}},
             true});
    } else {
        search();
    }
    emit changed();
}

void WhyTool::search()
{
    step_ = 0;
    answer_.request(
        [asked = asked_](const Situation& situation, const Cancel& cancel) {
            const NoteReading reading = readNotes(situation);
            const std::vector<Step> steps = why(reading.position, asked, situation.solution, cancel);
            return Answer{.steps = steps, .hints = hintsAlong(reading, steps)};
        },
        [this] {
            controller().countHint(std::nullopt);
            emit changed();
        });
    emit changed();
}

const Hint* WhyTool::hintOnShow() const
{
    const Answer* answer = answer_.get();
    return answer != nullptr && !answer->hints.empty() ? &answer->hints[step_] : nullptr;
}

Position WhyTool::position() const
{
    const Hint* hint = hintOnShow();
    return hint != nullptr ? hint->position : ExploreTool::position();
}

std::optional<Technique> WhyTool::techniqueOnShow() const
{
    const Hint* hint = hintOnShow();
    return hint != nullptr ? hint->technique() : std::nullopt;
}

CardContent WhyTool::card()
{
    const Answer* answer = answer_.get();
    if (answer == nullptr && !answer_.isPending()) {
        return plainCard(Tr::tr("Why not?"),
                         {Tr::tr("Click a candidate, or select a cell and type its digit. I will show you the simplest "
                                 "reason I can find why it cannot go there."),
                          Tr::tr("Nothing that you do here changes your game until you apply it.")});
    }
    CardContent content{.busy = answer == nullptr};
    if (answer == nullptr) {
        content.explanation = {Tr::tr("Why not?"), {Tr::tr("Let me have a look…")}};
    } else if (answer->hints.empty()) {
        content.explanation = answer->plain;
    } else {
        content = cardOfStep(*answer);
    }
    if (answer != nullptr && answer->givesAway) {
        content.buttons = {{Tr::tr("Tell me"), [this] { search(); }, true},
                           {Tr::tr("Keep it secret"), handlerFor(Command::Dismiss)}};
    }
    content.close = handlerFor(Command::Dismiss);
    return content;
}

CardContent WhyTool::cardOfStep(const Answer& answer)
{
    const Hint& hint = answer.hints[step_];
    const auto count = static_cast<int>(answer.hints.size());
    const QString cell = cellName(hint.position.geometry(), asked_.cell);
    const QString digit = digitName(asked_.digit);
    const bool isTrue = controller().game().rated().solution[asked_.cell] == asked_.digit;
    CardContent content{explain(hint, Dose::Argument)};
    content.lead = fill(
        isTrue ? /*: Digit %1, cell %2. */ Tr::tr("The %1 belongs in %2.") : Tr::tr("Why not %1 in %2?"), digit, cell);
    if (count > 1) {
        content.lead = prose({content.lead, fill(/*: Its number, and how many there are. */ Tr::tr("Step %1 of %2:"),
                                                 step_ + 1, count)});
    }
    if (step_ + 1 < count) {
        content.buttons = {{Tr::tr("Next step"), turningTo(step_ + 1), true}};
    } else {
        content.buttons = {applyButton()};
        if (const QString upshot = upshotFor(hint, asked_); !upshot.isEmpty()) {
            content.explanation.conclusion = prose({content.explanation.conclusion, upshot});
            content.explanation.highlights.mark({asked_}, Highlights::Role::Eliminated);
        }
    }
    if (count > 1) {
        content.buttons.push_back({Tr::tr("Back"), turningTo(step_ - 1)});
    } else {
        content.buttons.push_back(stage().learnButton(hint.step()->technique));
    }
    return content;
}

Handler WhyTool::turningTo(int step)
{
    return onlyIf(hintOnShow() != nullptr && step >= 0 && step < std::ssize(answer_.get()->hints), [this, step] {
        step_ = step;
        emit changed();
    });
}

Handler WhyTool::handlerFor(Command command)
{
    const Answer* answer = answer_.get();
    if (command == Command::Dismiss) {
        return onlyIf(answer_.isCurrent(), [this] {
            answer_.reset();
            emit changed();
        });
    }
    if (command != Command::Apply || answer == nullptr) {
        return {};
    }
    if (answer->givesAway) {
        return [this] { search(); };
    }
    // Enter leads through the steps, and applies them only after the last.
    const Handler next = turningTo(step_ + 1);
    return next ? next : onlyIf(!answer->steps.empty(), [this, steps = answer->steps] { apply(steps); });
}

void WhyTool::rest()
{
    if (answer_.isPending()) {
        answer_.reset();
    }
}

} // namespace nonet
