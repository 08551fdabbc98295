#include "ui/dialogs/print_dialog.h"

#include "core/explain/names.h"
#include "core/text/tr.h"
#include "print/sheets.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/jobs/puzzle_pool.h"

#include <QCheckBox>
#include <QDir>
#include <QIntValidator>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>

#include <atomic>

namespace nonet {
namespace {

constexpr int kMostPuzzles = 500;
constexpr int kBarSteps = 1000;

QBoxLayout* labelled(const QString& name, QWidget* field)
{
    constexpr int kLabelWidth = 90;
    QLabel* label = makeLabel(name);
    label->setFixedWidth(kLabelWidth);
    field->setAccessibleName(name);
    return makeRow({label, {field, 1}});
}

} // namespace

PrintDialog::PrintDialog(QWidget& parent, std::optional<Document> current, const Request& request)
    : Dialog(parent, Tr::tr("Print")), current_(std::move(current)), request_(request),
      content_(new Segments({Tr::tr("This puzzle"), Tr::tr("With my progress"), Tr::tr("New puzzles")},
                            [this](int) { updateChoices(); })),
      board_(new BoardChooser(KindRange::Offered, [this] { updateChoices(); })), count_(new QLineEdit("12")),
      perPage_(new Segments({"1", "2", "4", "6"}, {})), paper_(new Segments({"A4", "Letter"}, {})),
      solutions_(new QCheckBox(Tr::tr("Solutions at the back"))), bar_(new QProgressBar),
      toPdf_(makeButton(Tr::tr("Save PDF…"), [this] { choosePdf(); })),
      toPrinter_(makeButton(Tr::tr("Print…"), [this] { choosePrinter(); }))
{
    const Kind& kind = request.kind;
    QStringList levels;
    for (const Level level : kLevels) {
        levels << levelName(level);
    }
    level_ = new Segments(levels, {});
    level_->setCurrent(static_cast<int>(kind.level) - 1);
    board_->setBoard(kind.variants, kind.size);
    count_->setValidator(new QIntValidator(1, kMostPuzzles, this));
    connect(count_, &QLineEdit::textChanged, this, &PrintDialog::updateChoices);
    content_->setCurrent(current_ ? Puzzle : Booklet);
    content_->button(Puzzle).setEnabled(current_.has_value());
    content_->button(PuzzleWithProgress).setEnabled(current_.has_value());
    paper_->setCurrent(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);

    bookletChoices_->setLayout(makeColumn(
        {labelled(Tr::tr("Board"), board_), labelled(Tr::tr("Level"), level_), labelled(Tr::tr("How many"), count_)}));
    choices_->setLayout(makeColumn(
        {content_, bookletChoices_,
         makeColumn({labelled(Tr::tr("Per page"), perPage_), labelled(Tr::tr("Paper"), paper_), solutions_})},
        kPadding));
    choices_->setMinimumWidth(620);
    setContent(makeColumn({choices_, bar_, failure_}), Tr::tr("Cancel"), toPrinter_, toPdf_);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    updateChoices();
}

BookletLayout PrintDialog::bookletLayout() const
{
    return {kPuzzlesPerPage[perPage_->current()], solutions_->isChecked(),
            paper_->current() == 0 ? QPageSize::A4 : QPageSize::Letter};
}

void PrintDialog::updateChoices()
{
    const int highest = static_cast<int>(highestLevelFor(board_->variants(), board_->boardSize())) - 1;
    for (int index = 0; index < std::ssize(kLevels); ++index) {
        level_->button(index).setEnabled(index <= highest);
    }
    level_->setCurrent(std::min(level_->current(), highest));
    const bool booklet = content_->current() == Booklet;
    const bool countFits = !booklet || count_->hasAcceptableInput();
    bookletChoices_->setVisible(booklet);
    choices_->setEnabled(!job_.isRunning());
    bar_->setVisible(job_.isRunning());
    toPdf_->setEnabled(countFits && !job_.isRunning());
    toPrinter_->setEnabled(countFits && !job_.isRunning());
    showText(*failure_, countFits ? QString() : Tr::tr("A booklet holds 1 to %n puzzles.", nullptr, kMostPuzzles));
}

void PrintDialog::choosePdf()
{
    chooseFileToSave(*this, {{"PDF", "pdf"}}, [this](const QString& path, int) { savePdf(path); });
}

void PrintDialog::savePdf(const QString& path)
{
    produce([path](const auto& sheets, const auto& layout,
                   const auto& progress) { return writePdf(path, sheets, layout, progress); },
            //: File %1.
            fill(Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
}

void PrintDialog::choosePrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(bookletLayout().paper));
    printer->setFullPage(true);
    printer->setDocName("Sudoku");
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer] {
        produce(
            [printer](const auto& sheets, const auto& layout, const auto& progress) -> std::optional<QString> {
                if (paintBooklet(*printer, sheets, layout, progress)) {
                    return std::nullopt;
                }
                return Tr::tr("The printer did not take the pages.");
            },
            Tr::tr("Sent to the printer."));
    });
    dialog->open();
}

void PrintDialog::produce(const Output& output, const QString& success)
{
    constexpr int kWatchMs = 100;
    // Making puzzles takes far longer than drawing them.
    constexpr int kStepsForMaking = kBarSteps * 9 / 10;
    std::optional<Document> document = content_->current() == Booklet ? std::nullopt : current_;
    if (document && content_->current() == Puzzle) {
        document = Document{document->puzzle};
    }
    const auto steps = std::make_shared<std::atomic<int>>(0);
    const auto booklet = std::make_shared<std::vector<Document>>();
    Request request = request_;
    request.kind = {board_->variants(), board_->boardSize(), kLevels[level_->current()]};
    job_.start(
        [output, document, request, steps, booklet, count = count_->text().toInt(),
         layout = bookletLayout()](const Cancel& cancel) {
            const std::vector<Sheet> sheets =
                document ? std::vector{prepareSheet(*document, cancel).sheet}
                         : newSheets(request, count, freshRandom(), cancel,
                                     [&](int made) { *steps = made * kStepsForMaking / count; });
            if (!document) {
                std::ranges::transform(sheets, std::back_inserter(*booklet),
                                       [](const Sheet& sheet) { return Document{sheet.puzzle}; });
            }
            return cancel.requested() ? std::nullopt : output(sheets, layout, [&](int pages, int total) {
                *steps = kStepsForMaking + pages * (kBarSteps - kStepsForMaking) / total;
                return cancel.requested() ? Flow::Stop : Flow::Continue;
            });
        },
        [this, success, booklet, request](const std::optional<QString>& failure) {
            watch_.stop();
            updateChoices();
            showText(*failure_, failure.value_or(QString()));
            if (!failure && !booklet->empty()) {
                emit bookletMade(kindName(request.kind), *booklet);
            }
            if (!failure) {
                accept();
                emit produced(success);
            }
        });
    watch_.disconnect();
    watch_.callOnTimeout(this, [this, steps] { bar_->setValue(*steps); });
    watch_.start(kWatchMs);
    updateChoices();
}

} // namespace nonet
