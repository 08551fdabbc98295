#pragma once

#include "core/formats/document.h"

#include <QStringList>

namespace nonet {

/// Gathers the lines of a text that look like rows of a grid, and makes puzzles of them.
class GridRows {
public:
    /// The others are for LargeRows, and would only make a sheet with spare columns ambiguous here.
    static constexpr std::array kSizes{4, 6, 9};

    struct Row {
        int line = 0;
        QStringList cells;        ///< One mark each, several digits for a list of candidates, or empty.
        bool afterGap = false;    ///< A blank line stands before it.
        bool mayBeRagged = false; ///< Separated by tabs, which editors trim from the ends of lines.
    };

    explicit GridRows(Reading& reading) : reading_(reading) {}

    /// False if the line is neither a row, nor a rule, nor blank.
    bool add(QStringView line, int number);
    /// Reads the rows gathered so far. The first puzzle takes the title.
    void flush(const QString& title);

private:
    Reading& reading_;
    std::vector<Row> rows_;
    bool gap_ = false;
};

} // namespace nonet
