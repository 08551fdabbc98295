#pragma once

#include "core/logic/ladder.h"

#include <QTreeWidget>

namespace nonet {

/// A list of names, each in the colour of its level, with a short remark at the right.
class LevelList : public QTreeWidget {
public:
    explicit LevelList(const QString& name);

    QTreeWidgetItem* addRow(const QString& text, const QString& remark, std::optional<Level> level,
                            QTreeWidgetItem* parent = nullptr);
    static void emphasise(QTreeWidgetItem& row);
    /// In a list with groups, a row can say what it stands for.
    static void setIndex(QTreeWidgetItem& row, int index);
    /// That of the selected row. Tabbing into a list makes a row current, but does not select it.
    std::optional<int> chosenIndex() const;
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace nonet
