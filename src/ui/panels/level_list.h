#pragma once

#include "core/logic/ladder.h"

#include <QTreeWidget>

namespace nonet {

/// A list of names, each in the colour of its level, with a short remark at the right.
class LevelList : public QTreeWidget {
public:
    explicit LevelList(const QString& name);

    void addRow(const QString& text, const QString& remark, std::optional<Level> level);
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }
};

} // namespace nonet
