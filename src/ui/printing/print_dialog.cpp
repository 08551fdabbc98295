#include "ui/printing/print_dialog.h"

#include "core/text/phrases.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/jobs/profile.h"
#include "ui/jobs/puzzle_pool.h"
#include "ui/printing/print_form.h"
#include "ui/printing/print_preview.h"
#include "ui/style/style.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace nonet {
namespace {

constexpr int kBarSteps = 1000;
// Making puzzles takes far longer than drawing them.
constexpr int kStepsForMaking = kBarSteps * 9 / 10;

bool runsOn(QOperatingSystemVersion::OSType system)
{
    return QOperatingSystemVersion::currentType() == system;
}

std::optional<QString> printOn(QPrinter& printer, const std::vector<Sheet>& sheets, const BookletLayout& layout,
                               const PageProgress& progress)
{
    // Left to itself, the painter would end the job, and the pages so far would be printed.
    const auto abortingOnStop = [&](int done, int total) {
        const Flow flow = progress ? progress(done, total) : Flow::Continue;
        if (flow == Flow::Stop) {
            printer.abort();
        }
        return flow;
    };
    return paintBooklet(printer, sheets, layout, abortingOnStop)
               ? std::nullopt
               : std::optional(Tr::tr("The printer did not take the pages."));
}

} // namespace

PrintDialog::PrintDialog(QWidget& parent, Profile& profile, std::optional<Document> current)
    : Dialog(parent, Tr::tr("Print")), current_(std::move(current)),
      options_(profile.settings().requestOf(nearestOffered(profile.settings().lastKind))), seed_(freshRandom().next()),
      form_(new PrintForm(profile.settings().printing, options_.kind,
                          current_ ? std::optional(current_->title) : std::nullopt)),
      preview_(new PrintPreview), bar_(new QProgressBar),
      toPdf_(makeButton(Tr::tr("Save PDF…"), [this] { choosePdf(); })),
      toPrinter_(makeButton(Tr::tr("Print…"), [this] { choosePrinter(); }))
{
    constexpr int kWatchMs = 100;
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);
    watch_.setInterval(kWatchMs);
    watch_.callOnTimeout(this, [this] { bar_->setValue(*steps_); });
    QScrollArea* scrolling = makeScrolling(makeRow({form_}));
    scrolling->widget()->layout()->setContentsMargins(0, 0, kSpacing, 0);
    setContent(makeColumn({{makeRow({scrolling, {preview_, 1}}, kPadding), 1}, bar_, failure_}), Tr::tr("Cancel"),
               toPrinter_, toPdf_);
    scrolling->setFixedWidth(form_->widestHint() + kSpacing + scrolling->verticalScrollBar()->sizeHint().width());
    resize((QSize(70, 50) * textSize()).boundedTo(screen()->availableSize() - kFrameOfWindow));

    connect(form_, &PrintForm::changed, this, &PrintDialog::showChoices);
    connect(this, &QDialog::finished, &profile, [this, &profile] {
        job_.cancel();
        profile.changeSettings([&](Settings& settings) { settings.printing = form_->choices(); });
    });
    showChoices();
}

BookletOrder PrintDialog::order() const
{
    return {form_->plan(), options_, seed_};
}

std::optional<Document> PrintDialog::document() const
{
    if (form_->wantsBooklet() || !current_) {
        return std::nullopt;
    }
    Document chosen = form_->choices().withProgress ? *current_ : Document{current_->puzzle};
    // It heads the page.
    chosen.title.clear();
    return chosen;
}

BookletLayout PrintDialog::bookletLayout() const
{
    BookletLayout layout = form_->bookletLayout();
    if (layout.title.isEmpty() && form_->wantsBooklet()) {
        layout.title = order().usualTitle();
    }
    return layout;
}

void PrintDialog::showChoices()
{
    const std::optional<Document> single = document();
    form_->setUsualTitle(single ? "Sudoku" : order().usualTitle());
    single ? preview_->showPuzzle(*single, bookletLayout()) : preview_->showBooklet(order(), bookletLayout());
    showState();
}

void PrintDialog::showState()
{
    const bool isBusy = job_.isRunning();
    isBusy ? watch_.start() : watch_.stop();
    form_->setEnabled(!isBusy);
    bar_->setVisible(isBusy);
    toPdf_->setEnabled(form_->isComplete() && !isBusy);
    toPrinter_->setEnabled(form_->isComplete() && !isBusy);
    showText(*failure_, form_->isComplete()
                            ? QString()
                            : Tr::tr("A booklet holds 1 to %n puzzles.", nullptr, BookletPlan::kMostPuzzles));
}

void PrintDialog::choosePdf()
{
    chooseFileToSave(*this, {{"PDF", "pdf"}}, [this](const QString& path, int) { savePdf(path); });
}

void PrintDialog::savePdf(const QString& path)
{
    prepare([this, path](const Sheets& sheets) {
        send(
            sheets,
            [path, sheets, layout = bookletLayout()](const PageProgress& progress) {
                return writePdf(path, *sheets, layout, progress);
            },
            fill(/*: File %1. */ Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
    });
}

void PrintDialog::choosePrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // Without a printer Qt falls back to PDF, for which the dialogs of these systems neither open nor answer.
    if ((runsOn(QOperatingSystemVersion::MacOS) || runsOn(QOperatingSystemVersion::Windows)) &&
        printer->outputFormat() != QPrinter::NativeFormat) {
        showText(*failure_, Tr::tr("No printer is installed. Add one in the system's settings, or save a PDF."));
        return;
    }
    // The puzzles come first, so that nothing has gone to the printer while it is still worth cancelling.
    prepare([this, printer](const Sheets& sheets) { askPrinter(printer, sheets); });
}

void PrintDialog::askPrinter(const std::shared_ptr<QPrinter>& printer, const Sheets& sheets)
{
    const BookletLayout layout = bookletLayout();
    printer->setPageSize(QPageSize(layout.paper));
    printer->setFullPage(true);
    // It is also the name of the file that the dialog offers to print to.
    printer->setDocName(layout.title.isEmpty() ? "Sudoku" : QString(layout.title).replace('/', '-'));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer, sheets, layout] {
        const Output output = [=](const PageProgress& progress) {
            return printOn(*printer, *sheets, layout, progress);
        };
        const QString success = Tr::tr("Sent to the printer.");
        // "Open in Preview" opens its file as soon as the main loop runs again, so there the pages cannot wait for a
        // job.
        runsOn(QOperatingSystemVersion::MacOS) ? conclude(sheets, output({}), success) : send(sheets, output, success);
    });
    dialog->open();
}

void PrintDialog::prepare(const std::function<void(const Sheets&)>& then)
{
    *steps_ = 0;
    job_.start(
        [single = document(), booklet = order(), steps = steps_](const Cancel& cancel) {
            const auto count = [&](int made) { *steps = made * kStepsForMaking / booklet.plan.puzzleCount(); };
            return std::make_shared<const std::vector<Sheet>>(single ? std::vector{prepareSheet(*single, cancel).sheet}
                                                                     : booklet.makeAll(cancel, count));
        },
        [this, then](const Sheets& sheets) {
            showState();
            then(sheets);
        });
    showState();
}

void PrintDialog::send(const Sheets& sheets, const Output& output, const QString& success)
{
    job_.start(
        [output, steps = steps_](const Cancel& cancel) {
            return output([&](int pages, int total) {
                *steps = kStepsForMaking + pages * (kBarSteps - kStepsForMaking) / total;
                return cancel.requested() ? Flow::Stop : Flow::Continue;
            });
        },
        [this, sheets, success](const std::optional<QString>& failure) { conclude(sheets, failure, success); });
    showState();
}

void PrintDialog::conclude(const Sheets& sheets, const std::optional<QString>& failure, const QString& success)
{
    showState();
    if (failure) {
        showText(*failure_, *failure);
        return;
    }
    QStringList message{success};
    if (form_->wantsBooklet()) {
        DocumentList documents;
        for (const Sheet& sheet : *sheets) {
            documents.add({.puzzle = sheet.puzzle, .title = sheet.title});
        }
        emit bookletMade(bookletLayout().title, documents);
        message << Tr::tr("The booklet is in the library too, so you can open any of its puzzles for a hint.");
    }
    accept();
    emit produced(prose(message));
}

} // namespace nonet
