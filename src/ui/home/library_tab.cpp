#include "ui/home/library_tab.h"

#include "core/explain/game_text.h"
#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/style.h"

#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace nonet {
namespace {

QString dateText(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(),
                              /*: A date format of Qt: day, month by name, year, time. */ Tr::tr("d MMM yyyy, HH:mm"));
}

} // namespace

LibraryTab::LibraryTab(const Home& home)
    : home_(home), sections_(new Segments({Tr::tr("Unfinished"), Tr::tr("Finished"), Tr::tr("Collections")},
                                          [this](int) { load(); })),
      open_(makeButton(
          {}, [this] { open(); }, "primary")),
      again_(makeButton(Tr::tr("Play again"), [this] { playAgain(); }))
{
    const Handler askForName = [this] {
        if (const int row = shelf_->currentRow(); row >= 0) {
            endWithTheList(askForText(*this, Tr::tr("Rename"), shelf_->itemAt(row).title,
                                      [this, row](const QString& title) { rename(row, tidiedTitle(title)); }));
        }
    };
    const Handler askToDelete = [this] {
        if (const int row = shelf_->currentRow(); row >= 0) {
            endWithTheList(
                ask(*this,
                    sections_->current() == Collected ? Tr::tr("Remove this collection?") : Tr::tr("Delete this game?"),
                    shelf_->itemAt(row).title + '\n' + shelf_->itemAt(row).standing + "\n\n" +
                        Tr::tr("This cannot be undone."),
                    Tr::tr("Delete"), [this, row] { remove(row); }));
        }
    };
    new QShortcut(QKeySequence::Delete, shelf_, this, askToDelete, Qt::WidgetShortcut);
    sections_->setFixedWidth(qRound(textSize() * 26));
    shelf_->setAccessibleName(Tr::tr("Library"));
    empty_->setAlignment(Qt::AlignCenter);
    open_->setMinimumWidth(qRound(textSize() * 9));
    actions_->setLayout(makeRow(
        {open_, again_, nullptr, makeButton(Tr::tr("Rename"), askForName), makeButton(Tr::tr("Delete"), askToDelete)}));
    setLayout(makeColumn({makeRow({sections_, nullptr}), {shelf_, 1}, {empty_, 1}, actions_}, kSpacing + 4));
    setFocusProxy(shelf_);
    connect(shelf_, &QListView::activated, this, &LibraryTab::open);
    connect(&home.starter.importer(), &Importer::collected, this, [this] {
        if (isVisible()) {
            load();
        }
    });
}

void LibraryTab::showEvent(QShowEvent* /*event*/)
{
    load();
}

void LibraryTab::endWithTheList(QDialog* question)
{
    connect(&home_.navigator, &Navigator::leaving, question, &QDialog::reject);
    connect(&home_.starter.importer(), &Importer::collected, question, &QDialog::reject);
}

void LibraryTab::load(int row)
{
    // Until the answer is there, no button may act on the list that it replaces.
    shelf_->present(0, {});
    actions_->setEnabled(false);
    Profile& profile = home_.stage.profile;
    if (sections_->current() == Collected) {
        profile.ask(
            listing_, [](Store& store) { return store.collections().all(); },
            [this, row](std::vector<Collection> all) {
                collections_ = std::move(all);
                showItems(static_cast<int>(collections_.size()), row);
            });
        return;
    }
    const Shelf shelf = sections_->current() == Finished ? Shelf::Finished : Shelf::Unfinished;
    profile.ask(
        listing_, [shelf](const Store& store) { return store.keptGames(shelf); },
        [this, row, shelf](QList<KeptId> ids) {
            games_ = std::move(ids);
            if (shelf == Shelf::Unfinished && home_.controller.hasUnfinishedGame()) {
                games_.prepend({});
            }
            showItems(static_cast<int>(games_.size()), row);
        });
}

void LibraryTab::showItems(int count, int row)
{
    const int section = sections_->current();
    const std::array whenEmpty{Tr::tr("A game that you put aside waits here."),
                               Tr::tr("Every game that you solve is kept here, to review or to play again."),
                               Tr::tr("Open a file with several puzzles, or print a booklet. Nonet remembers here "
                                      "which of them you have solved.")};
    const std::array opening{Tr::tr("Resume"), Tr::tr("Review"), Tr::tr("Open")};
    shelf_->present(count, [this](int each) { return itemAt(each); });
    shelf_->setCurrentIndex(shelf_->model()->index(std::min(row, count - 1), 0));
    shelf_->setVisible(count > 0);
    showText(*empty_, count > 0 ? QString() : whenEmpty[section]);
    open_->setText(opening[section]);
    again_->setVisible(section == Finished);
    actions_->setVisible(count > 0);
    actions_->setEnabled(true);
}

std::optional<Game> LibraryTab::gameAt(int row) const
{
    return games_[row].isEmpty() ? home_.controller.game() : home_.stage.profile.keptGame(games_[row]);
}

ShelfView::Item LibraryTab::itemAt(int row) const
{
    if (sections_->current() == Collected) {
        const Collection& collection = collections_[row];
        return {collection.cover,
                {},
                collection.title,
                collection.isBooklet ? Tr::tr("Printed booklet") : QString(),
                fill(/*: Two counts of puzzles. */ Tr::tr("Solved: %1 of %2"), std::ssize(collection.done),
                     collection.count),
                dateText(collection.opened)};
    }
    const std::optional<Game> game = gameAt(row);
    if (!game) {
        return {.title = Tr::tr("This game cannot be read.")};
    }
    return {game->puzzle(),    game->entries(),
            titleOf(*game),    ownTitleOf(*game).isEmpty() ? QString() : kindName(game->rated().kind()),
            standingOf(*game), games_[row].isEmpty() ? Tr::tr("In progress") : dateText(timeOf(games_[row]))};
}

void LibraryTab::open()
{
    const int row = shelf_->currentRow();
    if (sections_->current() == Collected) {
        home_.starter.importer().open(collections_[row]);
    } else if (games_[row].isEmpty()) {
        home_.navigator.returnToGame();
    } else if (sections_->current() == Unfinished) {
        home_.controller.resume(games_[row]);
    } else if (const std::optional<Game> game = gameAt(row)) {
        home_.navigator.review(*game);
    }
}

void LibraryTab::playAgain()
{
    if (const std::optional<Game> before = gameAt(shelf_->currentRow())) {
        Game game(before->rated());
        game.setLabel(before->label());
        home_.starter.offer(game, false);
    }
}

void LibraryTab::rename(int row, const QString& title)
{
    if (sections_->current() == Collected) {
        home_.stage.profile.changeCollection(collections_[row].id, [&](Collection& collection) {
            collection.title = title.isEmpty() ? collection.title : title;
        });
    } else if (games_[row].isEmpty()) {
        home_.controller.rename(title);
    } else if (std::optional<Game> game = gameAt(row)) {
        game->rename(title.toStdString());
        home_.stage.profile.replace(games_[row], *game);
    }
    load(row);
}

void LibraryTab::remove(int row)
{
    if (sections_->current() == Collected) {
        home_.stage.profile.removeCollection(collections_[row].id);
    } else if (games_[row].isEmpty()) {
        home_.controller.discard();
    } else {
        home_.stage.profile.forget(games_[row]);
    }
    load(row);
}

} // namespace nonet
