#pragma once

#include "core/formats/pictures.h"
#include "core/play/diagnosis.h"
#include "ui/activities/activity.h"
#include "ui/photo/photo_page.h"

namespace nonet {

/// Comparing a picture with what was read in it, before it becomes a game.
class Proofreading : public Activity {
    Q_OBJECT

public:
    explicit Proofreading(const Stage& stage);

    /// Made on first use. The window shows it in place of the board's page, and owns it from then on.
    PhotoPage& page();
    /// A picture without a grid begins with its corners.
    void open(const Photo& photo);
    /// A reading is kept while the player is elsewhere.
    bool hasReading() const { return !sheets_.empty(); }
    bool hasCorrections() const;
    /// Lets go of the picture, unless it has further grids: it takes as much memory as all the rest.
    void finish();

    void updatePanel() override;
    BoardScene scene() const override;
    StatusText status() const override;
    std::optional<Puzzle> puzzle() const override;
    std::optional<Document> document() const override;
    Handler handlerFor(Command command) override;
    void setShown(bool shown) override;
    void typeDigit(DigitKey key) override;

signals:
    void playWanted(const nonet::RatedPuzzle& rated, const nonet::Grid& written);
    void editWanted(const nonet::Document& document);
    void left();

private:
    /// One grid, at one moment.
    struct View {
        explicit View(const Photo::Grid& read);

        photo::Corners corners;
        QImage straightened;
        Proof proof;
    };
    struct Sheet {
        std::vector<View> history;
        std::size_t now = 0;
    };

    bool showsReading() const { return !sheets_.empty() && !showsCorners_; }
    const Sheet& sheet() const { return sheets_[current_]; }
    const View& view() const { return sheet().history[sheet().now]; }
    const Proof& proof() const { return view().proof; }
    Cell cursor() const { return std::min(board().cursorCell(), proof().draft.board().cellCount() - 1); }

    void showSheet(std::size_t index);
    void showCorners();
    void reread(const photo::Frame& frame);
    void change(const std::function<void(Proof&)>& edit, bool movesOn);
    void record(const View& next);
    void travel(int direction);
    void judge();
    void followCursor();
    void chooseField(Proof::Field field);
    Proof::Field nextField() const;
    void typeSum(Digit digit);
    void agree();
    void play();
    PhotoContent contentOfCorners();
    PhotoContent contentOfReading();

    PhotoPage* page_ = nullptr;
    QImage picture_;
    std::vector<Sheet> sheets_;
    std::size_t current_ = 0;
    bool showsCorners_ = false;
    Proof::Field field_ = Proof::Field::Printed;
    int tens_ = 0; ///< The first digit of a sum, while a second may follow.
    std::optional<Diagnosis> diagnosis_;
    bool playsWhenJudged_ = false;
    JobSlot reading_;
    JobSlot judging_;
};

} // namespace nonet
