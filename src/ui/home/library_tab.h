#pragma once

#include "ui/home/home.h"
#include "ui/home/shelf_view.h"

#include <QWidget>

namespace nonet {

/// Every game, finished or not, and the collections and booklets.
class LibraryTab : public QWidget {
public:
    explicit LibraryTab(const Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Section { Unfinished, Finished, Collected };

    /// A question about a row must not outlast the list, which a puzzle that arrives meanwhile changes.
    void endWithTheList(QDialog* question);
    /// Stays at this row, or as near as there is one.
    void load(int row = 0);
    void showItems(int count, int row);
    /// An empty id stands for the game in play.
    std::optional<Game> gameAt(int row) const;
    ShelfView::Item itemAt(int row) const;

    void open();
    void playAgain();
    void rename(int row, const QString& title);
    void remove(int row);

    const Home& home_;
    Segments* sections_;
    ShelfView* shelf_ = new ShelfView;
    QLabel* empty_ = makeLabel({}, "muted");
    QWidget* actions_ = new QWidget;
    QPushButton* open_;
    QPushButton* again_;
    QList<KeptId> games_;
    std::vector<Collection> collections_;
    JobSlot listing_;
};

} // namespace nonet
