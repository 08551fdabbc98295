#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>

namespace nonet {

/// A value, and the word that stands for it in files and on the command line.
template <typename Value>
struct Keyed {
    Value value;
    const char* key;
};

template <typename Value, std::size_t Count>
QString keyIn(const std::array<Keyed<Value>, Count>& table, Value value)
{
    const auto row = std::ranges::find(table, value, &Keyed<Value>::value);
    Q_ASSERT(row != table.end());
    return row->key;
}

template <typename Value, std::size_t Count>
std::optional<Value> valueIn(const std::array<Keyed<Value>, Count>& table, const QString& key)
{
    const auto row = std::ranges::find_if(table, [&](const Keyed<Value>& each) { return key == each.key; });
    return row != table.end() ? std::optional(row->value) : std::nullopt;
}

template <typename Value, std::size_t Count>
QStringList keysIn(const std::array<Keyed<Value>, Count>& table)
{
    QStringList keys;
    for (const Keyed<Value>& row : table) {
        keys << row.key;
    }
    return keys;
}

} // namespace nonet
