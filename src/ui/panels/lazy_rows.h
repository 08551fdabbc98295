#pragma once

#include <QAbstractListModel>
#include <functional>

namespace nonet {

/// Asks for a row's text only when it is on screen, so a list may be as long as it likes.
class LazyRows : public QAbstractListModel {
public:
    LazyRows(int count, std::function<QString(int)> textOf, QObject* parent)
        : QAbstractListModel(parent), count_(count), textOf_(std::move(textOf))
    {}

    /// A key that begins no row would otherwise ask for the text of every one.
    void stopSearchingByKey() { isSearchable_ = false; }

    QModelIndexList match(const QModelIndex& start, int role, const QVariant& value, int hits,
                          Qt::MatchFlags flags) const override
    {
        return isSearchable_ ? QAbstractListModel::match(start, role, value, hits, flags) : QModelIndexList();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? textOf_(index.row()) : QVariant();
    }

private:
    int count_;
    std::function<QString(int)> textOf_;
    bool isSearchable_ = true;
};

} // namespace nonet
