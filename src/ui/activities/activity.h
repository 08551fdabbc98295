#pragma once

#include "core/text/tr.h"
#include "ui/board/board_widget.h"
#include "ui/jobs/profile.h"
#include "ui/panels/commands.h"
#include "ui/panels/explanation_card.h"
#include "ui/panels/filters.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/status_line.h"

namespace nonet {

/// The parts of the window that all activities share.
struct Stage {
    Profile& profile;
    BoardWidget& board;
    NoticeBar& notices;
    Commands& commands;
    Filters& filters;
    std::function<void(Technique)> learn; ///< Opens the guide.

    CardButton learnButton(Technique technique) const
    {
        return {Tr::tr("How it works"), [open = learn, technique] { open(technique); }};
    }
};

/// Something that the player does with the board, such as playing, entering a puzzle or taking a lesson. The window
/// shows one at a time, sends it the player's intents, and shows what it describes whenever it has changed.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(Stage stage) : stage_(std::move(stage)), card_(new ExplanationCard)
    {
        connect(card_, &ExplanationCard::linkChanged, this, &Activity::changed);
        connect(card_, &ExplanationCard::pointedAt, &stage_.board, &BoardWidget::pointAt);
    }

    /// The window shows it, and the navigator deletes it.
    QWidget* panel() const { return panel_; }
    ExplanationCard& card() const { return *card_; }

    /// Brings the panel up to date. The window calls it before it asks for the scene.
    virtual void updatePanel() = 0;
    virtual BoardScene scene() const = 0;
    virtual StatusText status() const = 0;
    /// What copying, saving and printing take. The puzzle alone is cheap, and says which of those are possible.
    virtual std::optional<Puzzle> puzzle() const = 0;
    virtual std::optional<Document> document() const = 0;
    /// Empty while a command does not apply.
    virtual Handler handlerFor(Command command) = 0;

    /// The page at which the guide opens.
    virtual std::optional<Technique> techniqueOnShow() const { return std::nullopt; }
    /// Whether the filters apply, outside a game.
    virtual bool offersFilters() const { return false; }

    virtual void setShown(bool /*shown*/) {}
    virtual void typeDigit(DigitKey /*key*/) {}
    virtual void click(const BoardClick& /*click*/) {}

signals:
    void changed();
    void statusChanged();

protected:
    const Stage& stage() const { return stage_; }
    BoardWidget& board() const { return stage_.board; }
    const Settings& settings() const { return stage_.profile.settings(); }

    /// Adds the selection, and the highlights that follow it.
    void showSelection(BoardScene& scene) const
    {
        scene.selection = board().selection() & scene.puzzle.geometry().allCells();
        scene.cursor = board().cursorCell();
        scene.shadesHouses = settings().shadesHouses;
        scene.focusDigit =
            settings().highlightsDigit && scene.selection.isSingle() ? scene.digits()[scene.selection.first()] : 0;
    }

private:
    Stage stage_;
    QWidget* panel_ = new QWidget;
    ExplanationCard* card_;
};

/// The handler if the condition holds, else none.
inline Handler onlyIf(bool condition, Handler handler)
{
    return condition ? std::move(handler) : Handler();
}

} // namespace nonet
