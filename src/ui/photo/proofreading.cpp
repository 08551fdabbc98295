#include "ui/photo/proofreading.h"

#include "core/explain/names.h"
#include "core/explain/proof_text.h"
#include "core/text/phrases.h"

#include <algorithm>

namespace nonet {

Proofreading::View::View(const Photo::Grid& read)
    : corners(read.corners), straightened(read.straightened),
      proof{Draft::of(read.scan.puzzle, read.scan.entries), read.scan.unsureDigits, read.scan.unsureSums,
            read.scan.unsureShapes}
{}

Proofreading::Proofreading(const Stage& stage) : Activity(stage)
{
    // It has a card of its own, on its page.
    card().setParent(panel());
    connect(&stage.board, &BoardWidget::selectionChanged, this, &Proofreading::followCursor);
}

PhotoPage& Proofreading::page()
{
    if (page_ == nullptr) {
        page_ = new PhotoPage(board());
        connect(page_, &PhotoPage::typed, this, [this](Digit digit) {
            stage().notices.retire();
            typeDigit({digit});
        });
        connect(page_, &PhotoPage::erased, &stage().commands.action(Command::Erase), &QAction::trigger);
        connect(page_, &PhotoPage::fieldChosen, this, &Proofreading::chooseField);
        connect(&page_->photo(), &PhotoView::clicked, this, [this](Cell cell) { board().select(cell); });
        connect(&page_->corners(), &CornerView::moved, this, &Activity::changed);
        connect(&page_->corners(), &CornerView::accepted, this, &Proofreading::agree);
    }
    return *page_;
}

void Proofreading::open(const Photo& photo)
{
    reading_.cancel();
    judging_.cancel();
    picture_ = photo.picture;
    sheets_.clear();
    for (const Photo::Grid& grid : photo.grids) {
        sheets_.push_back({{View(grid)}});
    }
    current_ = 0;
    field_ = Proof::Field::Printed;
    sheets_.empty() ? showCorners() : showSheet(0);
}

bool Proofreading::hasCorrections() const
{
    return std::ranges::any_of(sheets_, [](const Sheet& sheet) { return sheet.now > 0; });
}

void Proofreading::finish()
{
    if (sheets_.size() <= 1) {
        sheets_.clear();
        picture_ = {};
        page().corners().present({}, {});
        page().photo().present({}, {});
    }
}

void Proofreading::setShown(bool shown)
{
    reading_.cancel();
    judging_.cancel();
    if (hasReading() && shown) {
        showSheet(current_);
    } else if (!hasReading() && !shown) {
        finish();
    }
}

void Proofreading::showSheet(std::size_t index)
{
    reading_.cancel();
    current_ = index;
    showsCorners_ = false;
    board().select(0);
    judge();
    board().select(proof().nextDoubt(0).value_or(0));
    followCursor();
}

void Proofreading::showCorners()
{
    showsCorners_ = true;
    page().corners().present(picture_, sheets_.empty() ? std::nullopt : std::optional(view().corners));
    emit changed();
}

void Proofreading::reread(const photo::Frame& frame)
{
    stage().notices.retire();
    reading_.start([picture = picture_, frame](const Cancel& cancel) { return readPicture(picture, cancel, frame); },
                   [this](const Reading& reading) {
                       if (reading.documents.empty()) {
                           stage().notices.warn(reading.refusals.front().text());
                           emit changed();
                           return;
                       }
                       const View fresh(reading.photo->grids.front());
                       sheets_.empty() ? sheets_.push_back({{fresh}}) : record(fresh);
                       showSheet(current_);
                   });
    emit changed();
}

void Proofreading::record(const View& next)
{
    Sheet& own = sheets_[current_];
    own.history.erase(own.history.begin() + static_cast<std::ptrdiff_t>(++own.now), own.history.end());
    own.history.push_back(next);
}

void Proofreading::change(const std::function<void(Proof&)>& edit, bool movesOn)
{
    View next = view();
    edit(next.proof);
    const bool wasAsked = proof().unsure().contains(cursor());
    if (next.proof != proof()) {
        record(next);
        judge();
    }
    if (const std::optional<Cell> doubt = proof().nextDoubt(cursor()); doubt && movesOn && wasAsked) {
        board().select(*doubt);
        followCursor();
    }
}

void Proofreading::travel(int direction)
{
    const Proof before = proof();
    sheets_[current_].now += direction;
    const CellSet touched = proof().changesFrom(before);
    board().select(touched.any() ? touched.first() : 0);
    judge();
    followCursor();
}

void Proofreading::judge()
{
    playsWhenJudged_ = false;
    if (const Puzzle read = proof().draft.sketch(); !diagnosis_ || diagnosis_->puzzle != read) {
        diagnosis_.reset();
        judging_.start([read](const Cancel& cancel) { return diagnose(read, cancel); },
                       [this](Diagnosis diagnosis) {
                           diagnosis_ = std::move(diagnosis);
                           emit changed();
                           if (std::exchange(playsWhenJudged_, false)) {
                               play();
                           }
                       });
    }
    emit changed();
}

void Proofreading::followCursor()
{
    if (!showsReading()) {
        return;
    }
    const Cell cell = cursor();
    tens_ = 0;
    const Cage* cage = proof().cageAt(cell);
    const bool showsOnlySum = cage != nullptr && (cage->cells.first() == cell || field_ == Proof::Field::Sum) &&
                              proof().digitAt(cell) == 0 && !proof().unsureDigits.contains(cell);
    if (proof().unsureSums.contains(cell) || showsOnlySum) {
        field_ = Proof::Field::Sum;
    } else if (proof().digitAt(cell) != 0) {
        field_ = proof().draft.givens[cell] != 0 ? Proof::Field::Printed : Proof::Field::Written;
    } else {
        // Where the givens are enough and the player has begun, what was overlooked is most likely theirs.
        const bool lacksGivens = diagnosis_ && diagnosis_->solvability == Solvability::Several;
        field_ = lacksGivens || proof().draft.written == Grid() ? Proof::Field::Printed : Proof::Field::Written;
    }
    emit changed();
}

void Proofreading::chooseField(Proof::Field field)
{
    field_ = field;
    tens_ = 0;
    if (const Digit digit = proof().digitAt(cursor()); digit != 0 && field != Proof::Field::Sum) {
        // The question stays, so that the digit itself can still be corrected.
        change(
            [&](Proof& next) {
                next.setDigit(cursor(), digit, field == Proof::Field::Printed);
                next.unsureDigits = proof().unsureDigits;
            },
            false);
    }
    emit changed();
}

/// Since choosing Printed or Mine changes the digit in the cell, neither is passed on the way to or from its sum.
Proof::Field Proofreading::nextField() const
{
    using enum Proof::Field;
    if (field_ == Sum) {
        return proof().draft.written[cursor()] != 0 ? Written : Printed;
    }
    if (field_ == Printed) {
        return Written;
    }
    return proof().digitAt(cursor()) == 0 && proof().cageAt(cursor()) != nullptr ? Sum : Printed;
}

void Proofreading::typeDigit(DigitKey key)
{
    if (!showsReading()) {
        return;
    }
    if (field_ == Proof::Field::Sum) {
        typeSum(key.digit);
    } else if (key.digit <= proof().draft.size) {
        change([&](Proof& next) { next.setDigit(cursor(), key.digit, field_ == Proof::Field::Printed); }, true);
    }
}

void Proofreading::typeSum(Digit digit)
{
    const auto [least, most] = proof().sumsPossibleAt(cursor());
    const int sum = std::exchange(tens_, 0) * 10 + digit;
    if (sum > 0 && sum * 10 <= most) {
        tens_ = sum;
    } else if (sum > 0 && sum >= least && sum <= most) {
        change([&](Proof& next) { next.setSum(cursor(), sum); }, true);
    } else if (most > 0) {
        stage().notices.tell(fill(
            /*: The least and the greatest. */ Tr::tr("The sum of this cage lies between %1 and %2."), least, most));
    }
    emit changed();
}

void Proofreading::agree()
{
    if (!showsReading()) {
        if (const std::optional<photo::Corners> corners = page().corners().corners()) {
            reread({*corners});
        }
    } else if (tens_ != 0) {
        if (const int sum = std::exchange(tens_, 0); sum >= proof().sumsPossibleAt(cursor()).first) {
            change([&](Proof& next) { next.setSum(cursor(), sum); }, true);
        }
        emit changed();
    } else if (proof().unsure().contains(cursor())) {
        change([&](Proof& next) { next.confirm(cursor()); }, true);
    } else if (const std::optional<Cell> doubt = proof().nextDoubt(cursor())) {
        board().select(*doubt);
    } else {
        play();
    }
}

void Proofreading::play()
{
    playsWhenJudged_ = !diagnosis_;
    if (showsReading() && diagnosis_ && diagnosis_->solvability == Solvability::One) {
        emit playWanted(*diagnosis_->rated, proof().draft.written);
    }
}

PhotoContent Proofreading::contentOfCorners()
{
    return {.showsCorners = true,
            .title = Tr::tr("Where is the grid?"),
            .question = Tr::tr("Drag the four dots onto its outer corners."),
            .verdict = Tr::tr("Without a mouse: the arrows move a dot, and Space takes the next."),
            .buttons = {
                {{Tr::tr("Read the grid"), onlyIf(page().corners().corners().has_value(), [this] { agree(); }), true},
                 {Tr::tr("Cancel"), handlerFor(Command::Dismiss)}}}};
}

PhotoContent Proofreading::contentOfReading()
{
    const ProofQuestion question = questionAt(proof(), cursor());
    const bool isSound = !diagnosis_ || diagnosis_->solvability == Solvability::One;
    const bool hasDoubts = proof().unsure().any();
    const Handler turn = [this] {
        photo::Corners corners = view().corners;
        std::ranges::rotate(corners, corners.end() - 1);
        reread({corners, true});
    };
    const QString grids =
        fill(/*: Its number, and how many there are. */ Tr::tr("Grid %1 of %2"), current_ + 1, sheets_.size());
    const QString next = hasDoubts ? Tr::tr("Next question") : QString();
    const Handler edit = [this] { emit editWanted(document().value()); };
    const bool lacksRule = diagnosis_ && diagnosis_->solvability == Solvability::Several;
    const CardButton onward =
        lacksRule ? CardButton{Tr::tr("Add rules"), edit, !hasDoubts}
                  : CardButton{Tr::tr("Start playing"), onlyIf(isSound, [this] { play(); }), !hasDoubts && isSound};
    return {
        .links = {{{sheets_.size() > 1 ? grids + " ›" : QString(), handlerFor(Command::NextGrid)},
                   {Tr::tr("Move the corners"), [this] { showCorners(); }},
                   {/*: A picture, by a quarter. */ Tr::tr("Turn"), turn}}},
        .edit = edit,
        .undo = handlerFor(Command::Undo),
        .closeUp = closeUpOf(view().straightened, proof().draft.board(), cursor()),
        .title = titleOf(proof(), diagnosis_),
        .question = tens_ != 0
                        ? fill(/*: Its first digit. */ Tr::tr("Sum: %1… Type the second digit, or press Enter."), tens_)
                        : question.text,
        .verdict = verdictOn(proof(), diagnosis_),
        .size = proof().draft.size,
        .hasSums = !proof().draft.cages.empty(),
        .field = field_,
        .buttons = {{{question.agreement.isEmpty() ? next : question.agreement, [this] { agree(); }, true}, onward}}};
}

void Proofreading::updatePanel()
{
    PhotoContent content = showsReading() ? contentOfReading() : contentOfCorners();
    content.busy = reading_.isRunning() || judging_.isRunning();
    page().present(std::move(content));
    if (showsReading()) {
        page().photo().present(view().straightened, scene());
    }
}

BoardScene Proofreading::scene() const
{
    if (!showsReading()) {
        return {};
    }
    BoardScene scene{proof().draft.sketch(), proof().draft.written};
    scene.selection = {cursor()};
    scene.cursor = cursor();
    scene.unsure = proof().unsure();
    scene.clashes = clashingCells(scene.puzzle, scene.puzzle.givens());
    for (const Cell cell :
         diagnosis_ && diagnosis_->solvability == Solvability::None ? diagnosis_->suspects() : std::vector<Cell>()) {
        scene.highlights.targetCells.insert(cell);
    }
    return scene;
}

StatusText Proofreading::status() const
{
    const QString title = Tr::tr("From a photo");
    if (!showsReading()) {
        return {title};
    }
    const Draft& draft = proof().draft;
    return {fill("%1 · %2", title, boardName(draft.variants, draft.size)),
            Tr::tr("%n given(s)", nullptr, draft.givens.filledCells().size())};
}

std::optional<Puzzle> Proofreading::puzzle() const
{
    return showsReading() ? std::optional(proof().draft.sketch()) : std::nullopt;
}

std::optional<Document> Proofreading::document() const
{
    return showsReading() ? std::optional(Document{proof().draft.sketch(), proof().draft.written}) : std::nullopt;
}

Handler Proofreading::handlerFor(Command command)
{
    if (!showsReading()) {
        return onlyIf(command == Command::Dismiss, [this] { sheets_.empty() ? emit left() : showSheet(current_); });
    }
    switch (command) {
    case Command::Undo:
        return onlyIf(sheet().now > 0, [this] { travel(-1); });
    case Command::Redo:
        return onlyIf(sheet().now + 1 < sheet().history.size(), [this] { travel(1); });
    case Command::Erase:
    case Command::EraseBackwards:
        return [this] { field_ == Proof::Field::Sum ? chooseField(field_) : typeDigit({0}); };
    case Command::Apply:
        return [this] { agree(); };
    case Command::NextMode:
        return [this] { chooseField(nextField()); };
    case Command::NextGrid:
    case Command::PreviousGrid: {
        const std::size_t step = command == Command::NextGrid ? 1 : sheets_.size() - 1;
        return onlyIf(sheets_.size() > 1, [this, step] { showSheet((current_ + step) % sheets_.size()); });
    }
    case Command::StartEntered:
        return [this] { play(); };
    default:
        return {};
    }
}

} // namespace nonet
