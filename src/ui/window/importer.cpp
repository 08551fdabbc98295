#include "ui/window/importer.h"

#include "core/explain/verdicts.h"
#include "core/formats/reader.h"
#include "core/text/phrases.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/pickers.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace nonet {

void Importer::chooseFile()
{
    chooseFileToOpen(window_, [this](const QString& path) {
        read([path] { return readFile(path); }, QFileInfo(path).fileName(), Route::Chosen);
    });
}

void Importer::readArgument(const QString& argument)
{
    const QFileInfo file(argument);
    read([argument] { return nonet::readArgument(argument); }, file.exists() ? file.fileName() : QString(),
         argument.contains("://") && !argument.startsWith("file:") ? Route::Unseen : Route::Chosen);
}

void Importer::readMimeData(const QMimeData& data)
{
    const QUrl url = data.urls().value(0);
    if (url.isLocalFile()) {
        read([path = url.toLocalFile()] { return readFile(path); }, url.fileName(), Route::Unseen);
    } else {
        read([text = data.hasText() ? data.text() : url.toString()] { return readText(text); }, {}, Route::Unseen);
    }
}

void Importer::read(const std::function<Reading()>& reader, const QString& source, Route route)
{
    job_.start([reader](const Cancel&) { return reader(); },
               [this, source, route](Reading reading) {
                   if (reading.documents.empty()) {
                       notices_.warn(headed(source, summaryOf(reading.refusals)));
                   } else if (reading.documents.size() == 1 && reading.refusals.empty()) {
                       check(reading.documents.front(), route);
                   } else {
                       pickFromCollection(window_, std::move(reading),
                                          [this](const Document& document) { check(document, Route::Chosen); });
                   }
               });
}

void Importer::check(const Document& document, Route route)
{
    if (entering_) {
        emit editable(document);
        return;
    }
    notices_.tell(Tr::tr("Checking the puzzle…"));
    job_.start([puzzle = document.puzzle](const Cancel& cancel) { return diagnose(puzzle, cancel); },
               [this, document, route](const Diagnosis& diagnosis) {
                   notices_.retire();
                   if (diagnosis.solvability == Solvability::One) {
                       emit playable(
                           Game::brought(*diagnosis.rated, document.entries, document.corner, document.centre),
                           route != Route::Chosen);
                   } else {
                       notices_.warn(describe(diagnosis.solvability), Tr::tr("Look at it in the entry grid"),
                                     [this, document] { emit editable(document); });
                   }
               });
}

} // namespace nonet
