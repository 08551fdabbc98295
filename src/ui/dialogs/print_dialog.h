#pragma once

#include "core/formats/document.h"
#include "generator/request.h"
#include "render/booklet.h"
#include "ui/dialogs/dialog.h"
#include "ui/jobs/job_slot.h"
#include "ui/panels/kind_chooser.h"

#include <QTimer>

class QCheckBox;
class QLineEdit;
class QProgressBar;

namespace nonet {

/// Prints the puzzle on show or a booklet of new ones, to a printer or a PDF.
class PrintDialog : public Dialog {
    Q_OBJECT

public:
    PrintDialog(QWidget& parent, std::optional<Document> current, const Request& request);

    void savePdf(const QString& path);

signals:
    void produced(const QString& message);
    void bookletMade(const QString& title, const std::vector<nonet::Document>& documents);

private:
    enum Content { Puzzle, PuzzleWithProgress, Booklet };
    /// Returns what went wrong, if anything.
    using Output =
        std::function<std::optional<QString>(const std::vector<Sheet>&, const BookletLayout&, const PageProgress&)>;

    BookletLayout bookletLayout() const;
    void updateChoices();
    void choosePdf();
    void choosePrinter();
    void produce(const Output& output, const QString& success);

    std::optional<Document> current_;
    Request request_;
    Segments* content_;
    BoardChooser* board_;
    Segments* level_ = nullptr;
    QLineEdit* count_;
    Segments* perPage_;
    Segments* paper_;
    QCheckBox* solutions_;
    QWidget* choices_ = new QWidget;
    QWidget* bookletChoices_ = new QWidget;
    QProgressBar* bar_;
    QLabel* failure_ = makeLabel({}, "error");
    QPushButton* toPdf_;
    QPushButton* toPrinter_;
    QTimer watch_;
    JobSlot job_;
};

} // namespace nonet
