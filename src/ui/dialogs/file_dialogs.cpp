#include "ui/dialogs/file_dialogs.h"

#include "core/text/tr.h"

#include <QFileDialog>

namespace nonet {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const QString& title)
{
    auto* dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void askForFile(QFileDialog* dialog, const std::function<void(const QString&)>& chosen)
{
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(),
                     [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace

void chooseFileToOpen(QWidget& parent, const std::function<void(const QString&)>& chosen)
{
    // No filter: formats are told by their content, and some have no suffix at all.
    askForFile(makeFileDialog(parent, Tr::tr("Open a puzzle")), chosen);
}

void choosePictureToOpen(QWidget& parent, const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, Tr::tr("Open a photo or a screenshot"));
    // With a phone's own formats too, so that they get advice instead of seeming to be gone.
    dialog->setNameFilters(
        {Tr::tr("Pictures") + " (*.jpg *.jpeg *.png *.webp *.bmp *.heic *.avif)", Tr::tr("All files") + " (*)"});
    askForFile(dialog, chosen);
}

void chooseFileToSave(QWidget& parent, const std::vector<FileType>& types,
                      const std::function<void(const QString&, int)>& chosen)
{
    QStringList filters;
    for (const FileType& type : types) {
        filters << fill("%1 (*.%2)", type.name, type.suffix);
    }
    QFileDialog* dialog = makeFileDialog(parent, Tr::tr("Save as"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types.front().suffix);
    dialog->selectFile("sudoku");
    const auto typeOf = [filters](const QString& filter) {
        return static_cast<int>(std::max<qsizetype>(0, filters.indexOf(filter)));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, types, typeOf](const QString& filter) {
        dialog->setDefaultSuffix(types[typeOf(filter)].suffix);
    });
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, types, typeOf, chosen] {
        const QString path = dialog->selectedFiles().value(0);
        const QString suffix = QFileInfo(path).suffix().toLower();
        const int selected = typeOf(dialog->selectedNameFilter());
        // A suffix that was typed says more than a filter that was left as it stood.
        const auto typed = std::ranges::find(types, suffix, &FileType::suffix);
        chosen(path, types[selected].suffix == suffix || typed == types.end()
                         ? selected
                         : static_cast<int>(typed - types.begin()));
    });
    dialog->open();
}

} // namespace nonet
