#pragma once

#include "core/model/puzzle.h"

#include <QCache>
#include <QListView>
#include <functional>

namespace nonet {

/// Games or collections as cards with a picture. Each is read only when it comes into view.
class ShelfView : public QListView {
    Q_OBJECT

public:
    struct Item {
        Puzzle puzzle;
        Grid entries;
        QString title;
        QString kind;
        QString standing;
        QString date;
    };

    ShelfView();

    void present(int count, std::function<Item(int)> read);
    const Item& itemAt(int row) const;
    /// Negative if the shelf is empty.
    int currentRow() const { return currentIndex().row(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::function<Item(int)> read_;
    mutable QCache<int, Item> items_{500};
};

} // namespace nonet
