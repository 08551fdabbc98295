#include "ui/explore/chain_tool.h"

#include "core/explain/answers.h"

namespace nonet {

std::vector<ChainNode> ChainTool::nodes() const
{
    const Drawing* drawing = drawing_.get();
    return drawing != nullptr ? drawing->nodes : std::vector<ChainNode>();
}

void ChainTool::draw(std::vector<ChainNode> nodes)
{
    if (nodes.empty()) {
        drawing_.reset();
    } else {
        const ChainVerdict verdict = checkChain(position(), nodes);
        if (verdict.step) {
            controller().noteAid();
        }
        drawing_.set({std::move(nodes), verdict});
    }
    emit changed();
}

void ChainTool::pick(Candidate candidate, bool joins)
{
    if (!position().has(candidate)) {
        return;
    }
    std::vector<ChainNode> chain = nodes();
    const bool hasLastDigit = !chain.empty() && chain.back().digit == candidate.digit;
    if (hasLastDigit && chain.back().cells.contains(candidate.cell)) {
        chain.pop_back();
    } else if (hasLastDigit && joins) {
        chain.back().cells.insert(candidate.cell);
    } else {
        // Another try takes the place of a link that has failed.
        if (!chain.empty()) {
            chain = drawing_.get()->verdict.sound.nodes;
        }
        if (const ChainNode node{candidate.digit, {candidate.cell}}; chain.empty() || chain.back() != node) {
            chain.push_back(node);
        }
    }
    draw(std::move(chain));
}

CardContent ChainTool::card()
{
    const Drawing* drawing = drawing_.get();
    if (drawing == nullptr) {
        return plainCard(Tr::tr("Draw a chain"),
                         {Tr::tr("Click a candidate and suppose that it is false. Then click one that must be true, "
                                 "one that this rules out, and so on. I check each link."),
                          Tr::tr("Click the last one again to take it back. With Shift, a further place of the same "
                                 "digit joins it as a group.")});
    }
    CardContent content{explain(position(), drawing->verdict)};
    if (!drawing->verdict.step) {
        std::swap(content.prompt, content.explanation.conclusion);
    }
    content.buttons = {applyButton(), {Tr::tr("Start again"), handlerFor(Command::Dismiss)}};
    return content;
}

std::optional<Technique> ChainTool::techniqueOnShow() const
{
    const Drawing* drawing = drawing_.get();
    return drawing != nullptr && drawing->verdict.step ? drawing->verdict.pattern : Technique::Aic;
}

Handler ChainTool::handlerFor(Command command)
{
    const Drawing* drawing = drawing_.get();
    if (drawing == nullptr) {
        return {};
    }
    switch (command) {
    case Command::Apply:
        return drawing->verdict.step ? [this, step = *drawing->verdict.step] { apply({step}); } : Handler();
    case Command::Undo:
    case Command::Erase:
    case Command::EraseBackwards:
        return [this, shorter = std::vector(drawing->nodes.begin(), drawing->nodes.end() - 1)] { draw(shorter); };
    case Command::Dismiss:
        return [this] { draw({}); };
    default:
        return {};
    }
}

} // namespace nonet
