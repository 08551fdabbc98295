#include "ui/window/importer.h"

#include "core/explain/game_text.h"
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
        read([path] { return readFile(path); }, QFileInfo(path), Route::Chosen);
    });
}

void Importer::readArgument(const QString& argument)
{
    const QFileInfo file(argument);
    read([argument] { return nonet::readArgument(argument); }, file.exists() ? file : QFileInfo(),
         argument.contains("://") && !argument.startsWith("file:") ? Route::Unseen : Route::Chosen);
}

void Importer::readMimeData(const QMimeData& data)
{
    const QUrl url = data.urls().value(0);
    if (url.isLocalFile()) {
        read([path = url.toLocalFile()] { return readFile(path); }, QFileInfo(url.toLocalFile()), Route::Unseen);
    } else {
        read([text = data.hasText() ? data.text() : url.toString()] { return readText(text); }, {}, Route::Unseen);
    }
}

void Importer::open(const Collection& collection)
{
    profile_.ask(
        job_, [collection](Store& store) { return store.collections().read(collection); },
        [this, collection](Reading reading) { pick(std::move(reading), collection); });
}

void Importer::keepBooklet(const QString& title, std::vector<Document> documents)
{
    profile_.ask(
        keeping_,
        [title, documents = std::move(documents)](Store& store) {
            return store.collections().add({.title = title, .isBooklet = true}, documents);
        },
        [this](const Collection&) { emit collected(); });
}

void Importer::read(const std::function<Reading()>& reader, const QFileInfo& file, Route route)
{
    const Collection fresh{.title = tidiedTitle(file.fileName()),
                           .path = file.fileName().isEmpty() ? QString() : file.absoluteFilePath()};
    profile_.ask(
        job_,
        [reader, fresh](Store& store) {
            std::pair found(reader(), fresh);
            auto& [reading, collection] = found;
            if (reading.documents.size() > 1) {
                collection.title = fresh.title.isEmpty() ? Tr::tr("Pasted puzzles") : fresh.title;
                collection = store.collections().add(collection, reading.documents);
            }
            return found;
        },
        [this, route](std::pair<Reading, Collection> found) {
            auto [reading, collection] = std::move(found);
            if (!collection.id.isEmpty()) {
                emit collected();
            }
            if (reading.documents.size() == 1 && reading.refusals.empty()) {
                check(reading.documents.front(), {tidiedTitle(reading.documents.front().title).toStdString()}, route);
            } else {
                pick(std::move(reading), collection);
            }
        });
}

void Importer::pick(Reading reading, const Collection& collection)
{
    if (reading.documents.empty()) {
        notices_.warn(headed(collection.title, summaryOf(reading.refusals)));
        return;
    }
    pickFromCollection(
        window_, std::move(reading), collection.done, [this, collection](const Document& document, int index) {
            const QString title =
                document.title.isEmpty() && !collection.id.isEmpty()
                    ? fill(/*: Number %1 of the collection %2. */ Tr::tr("No. %1 of %2"), index + 1, collection.title)
                    : document.title;
            check(document, {tidiedTitle(title).toStdString(), std::nullopt, collection.id.toStdString(), index},
                  Route::Chosen);
        });
}

void Importer::check(const Document& document, const GameLabel& label, Route route)
{
    if (entering_) {
        emit editable(document);
        return;
    }
    notices_.tell(Tr::tr("Checking the puzzle…"));
    job_.start([puzzle = document.puzzle](const Cancel& cancel) { return diagnose(puzzle, cancel); },
               [this, document, label, route](const Diagnosis& diagnosis) {
                   notices_.retire();
                   if (diagnosis.solvability == Solvability::One) {
                       Game game = Game::brought(*diagnosis.rated, document.entries, document.corner, document.centre);
                       game.setLabel(label);
                       emit playable(game, route != Route::Chosen);
                   } else {
                       notices_.warn(describe(diagnosis.solvability), Tr::tr("Look at it in the entry grid"),
                                     [this, document] { emit editable(document); });
                   }
               });
}

} // namespace nonet
