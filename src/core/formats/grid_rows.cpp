#include "core/formats/grid_rows.h"

#include "core/formats/checked_rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>
#include <utility>

// A grid in text is found in three passes. Say a sheet was saved as
//
//     1,2,3,4,,       the column numbers: a heading, since four rows of the same width follow
//     ,3,,,,
//     4,,,1,,
//     ---+---         a rule, dropped as it is added
//     ,,2,,,
//     ,1,,,,
//
// add() splits each line into cells. flush() then tidies the rows as a whole, here by taking off the two empty columns.
// Last it walks down them: a heading is skipped, as many rows as the first is wide make a grid, and rows that nearly do
// are refused with what they lack.

namespace nonet {
namespace {

using Row = GridRows::Row;
using Rows = std::span<const Row>;

// Far more than any row of a supported board needs, however it is spaced.
constexpr int kLongestRow = 600;
// Longer text at the start of a sheet's row is a title.
constexpr int kLongestStrayField = 3;

bool isRowWidth(int width)
{
    return std::ranges::count(GridRows::kSizes, width) > 0;
}

int widthOf(const Row& row)
{
    return static_cast<int>(row.cells.size());
}

bool isVoid(const Row& row)
{
    return std::ranges::all_of(row.cells, &QString::isEmpty);
}

/// Drawn lines become '|' and '=', and drawn blanks a dot. A mark that cannot be read is a blank if the row has no
/// other blanks and is whole with it, and else spacing.
QString inAscii(QStringView line)
{
    constexpr QChar kUnreadable = QChar::ReplacementCharacter;
    const auto cells = std::ranges::count_if(line, isCellMark) + line.count(kUnreadable);
    const bool isBlank = std::ranges::none_of(line, isBlankMark) && isRowWidth(static_cast<int>(cells));
    QString plain = line.toString().replace(kUnreadable, isBlank ? u'.' : u' ');
    for (QChar& mark : plain) {
        if (QStringView(u"│┃║╎┆┊¦!").contains(mark)) {
            mark = '|';
        } else if (mark >= u'─' && mark <= u'╿') {
            mark = '=';
        } else if (QStringView(u"·•□").contains(mark)) {
            mark = '.';
        }
    }
    return plain;
}

bool isRule(const QString& line)
{
    const auto consistsOf = [&](QStringView marks) {
        return std::ranges::all_of(line, [&](QChar mark) { return marks.contains(mark); });
    };
    const bool couldBeBlanks =
        consistsOf(u". |\t,;") || consistsOf(u"- |\t") || consistsOf(u"_ |\t") || consistsOf(u"* |\t");
    return !couldBeBlanks && consistsOf(u"-+=|:*_.'`~ \t");
}

bool isCellField(const QString& field)
{
    return field.isEmpty() || (field.size() == 1 && isCellMark(field[0]));
}

/// One field a cell, where an empty one is a blank. Among digits, one field may be something else, to be named later.
std::optional<QStringList> fieldsOf(const QString& line, QChar separator)
{
    static const QRegularExpression decimals(R"((?<=^\d)[.,]0+$)");
    if (!line.contains(separator)) {
        return std::nullopt;
    }
    QStringList fields = line.split(separator);
    for (QString& field : fields) {
        field = field.remove('"').trimmed().remove(decimals);
    }
    const auto strays = fields.size() - std::ranges::count_if(fields, isCellField);
    const auto isText = [](const QString& field) {
        return !std::ranges::all_of(field, isDigitMark) && !isCellField(field);
    };
    const bool startsWithLabel = isText(fields.first()) && fields.first().size() > kLongestStrayField;
    const bool spoilt = strays == 1 && isRowWidth(static_cast<int>(fields.size())) &&
                        std::ranges::any_of(fields, isText) && !startsWithLabel;
    const bool hasDigit =
        std::ranges::any_of(fields, [](const QString& field) { return field.size() == 1 && isDigitMark(field[0]); });
    return strays == 0 || (spoilt && hasDigit) ? std::optional(fields) : std::nullopt;
}

std::optional<Row> rowFrom(const QString& line)
{
    for (const QChar separator : QStringView(u",;\t")) {
        if (auto fields = fieldsOf(line, separator)) {
            return Row{.cells = std::move(*fields), .mayBeRagged = separator == '\t'};
        }
    }
    if (const QString table = line.trimmed();
        table.startsWith('|') && table.endsWith('|') && table.count('|') > GridRows::kSizes[0]) {
        if (auto fields = fieldsOf(table.mid(1, table.size() - 2), '|')) {
            return Row{.cells = std::move(*fields)};
        }
    }
    QString spaced = line;
    for (QChar& mark : spaced) {
        if (QStringView(u"|,;[]:\t").contains(mark)) {
            mark = ' ';
        } else if (mark != ' ' && !isCellMark(mark)) {
            return std::nullopt;
        }
    }
    Row row{.cells = spaced.split(' ', Qt::SkipEmptyParts)};
    const bool listsCandidates = isRowWidth(widthOf(row)) && std::ranges::all_of(row.cells, [](const QString& token) {
                                     return token.size() == 1 || std::ranges::all_of(token, isDigitMark);
                                 });
    if (!listsCandidates) {
        row.cells = row.cells.join("").split("", Qt::SkipEmptyParts);
    }
    return row;
}

/// A line of dashes is a row only where other rows write their blanks as dashes.
void dropRules(std::vector<Row>& rows)
{
    const auto hasDigit = [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](const QString& cell) { return !cell.isEmpty() && isDigitMark(cell[0]); });
    };
    for (const QString& mark : QStringList{"-", "_", "*"}) {
        const auto user =
            std::ranges::find_if(rows, [&](const Row& row) { return row.cells.contains(mark) && hasDigit(row); });
        const int width = user == rows.end() ? 0 : widthOf(*user);
        std::erase_if(rows,
                      [&](const Row& row) { return row.cells.count(mark) == widthOf(row) && widthOf(row) != width; });
    }
}

/// A sheet may have empty columns on either side of its grid.
void trimColumns(std::vector<Row>& rows)
{
    const int widest = widthOf(std::ranges::max(rows, {}, widthOf));
    const bool ragged = std::ranges::any_of(rows, &Row::mayBeRagged);
    for (Row& row : rows) {
        if (row.mayBeRagged || (ragged && widthOf(row) == 1)) {
            row.cells.resize(widest);
        }
    }
    const auto allEmptyAt = [&](bool end) {
        return std::ranges::all_of(rows, [&](const Row& row) {
            return widthOf(row) > GridRows::kSizes[0] && (end ? row.cells.last() : row.cells.first()).isEmpty();
        });
    };
    while (!isRowWidth(widthOf(rows.front())) && (allEmptyAt(true) || allEmptyAt(false))) {
        const bool end = allEmptyAt(true);
        for (Row& row : rows) {
            row.cells.removeAt(end ? row.cells.size() - 1 : 0);
        }
    }
}

/// How many of the first rows belong together: a blank line parts grids, unless it parts bands or every two rows.
int rowsInFirstGrid(Rows rows, int size)
{
    const int count = std::min(size, static_cast<int>(rows.size()));
    const bool doubleSpaced = std::ranges::all_of(rows.subspan(1, count - 1), &Row::afterGap);
    for (int index = 1; index < count; ++index) {
        if (rows[index].afterGap && !doubleSpaced &&
            (index * index % size != 0 && (size != GridRows::kSizes[1] || index == 1 || index == size - 1))) {
            return index;
        }
    }
    return count;
}

bool startsGrid(Rows rows)
{
    const int size = rows.empty() ? 0 : widthOf(rows.front());
    return isRowWidth(size) && rowsInFirstGrid(rows, size) == size &&
           std::ranges::all_of(rows.first(size), [&](const Row& row) { return widthOf(row) == size; });
}

/// Whether the first row is an empty row of a sheet, or the column numbers of a table, that stands above a grid.
bool isHeading(Rows rows)
{
    const int size = widthOf(rows.front());
    const bool numbersColumns = rows.front().cells.join("") == QStringView(u"123456789").left(size);
    if (isVoid(rows.front()) && !startsGrid(rows)) {
        return true;
    }
    if ((!isVoid(rows.front()) && !numbersColumns) || !startsGrid(rows) || std::ssize(rows) == size) {
        return false;
    }
    // The row after the supposed grid still belongs to it.
    const Row& next = rows[size];
    return std::ranges::all_of(rows.first(size), isVoid) || (widthOf(next) == size && !next.afterGap && !isVoid(next) &&
                                                             (isVoid(rows.front()) || rows.size() % size == 1));
}

/// Sheets often have an empty row between the bands of a grid.
void dropBandSpacers(std::vector<Row>& rows)
{
    constexpr int kBand = 3;
    std::vector<Row> kept;
    for (Rows rest = rows; !rest.empty();) {
        const bool spaced = std::ssize(rest) >= kClassicSize + 2 &&
                            std::ranges::count_if(rest.first(kClassicSize + 2), isVoid) == 2 && isVoid(rest[kBand]) &&
                            isVoid(rest[2 * kBand + 1]);
        const int taken = spaced ? kClassicSize + 2 : 1;
        std::ranges::copy_if(rest.first(taken), std::back_inserter(kept),
                             [&](const Row& row) { return !spaced || !isVoid(row); });
        rest = rest.subspan(taken);
    }
    rows = std::move(kept);
}

/// If the rows with something in them make exactly one grid, whatever stands between them is spacing.
void closeUpLoneGrid(std::vector<Row>& rows)
{
    if (std::ssize(rows) - std::ranges::count_if(rows, isVoid) == widthOf(rows.back())) {
        std::erase_if(rows, isVoid);
        for (Row& row : rows) {
            row.afterGap = false;
        }
    }
}

Document gridDocument(Rows rows)
{
    const int size = static_cast<int>(rows.size());
    QString lone;
    Marks lists{};
    for (const Row& row : rows) {
        for (const QString& cell : row.cells) {
            if (!isCellField(cell) && !std::ranges::all_of(cell, isDigitMark)) {
                throw FormatError(
                    fill(Tr::tr("“%1” in row %2 is neither a digit nor a blank."), cell, lone.size() / size + 1));
            }
            lists[lone.size()] = cell.size() > 1 ? digitsFrom(cell, size) : DigitSet();
            lone += cell.size() == 1 ? cell[0] : '.';
        }
    }
    const Document document = documentFrom(lone);
    Marks corner = lists;
    Grid givens = document.puzzle.givens();
    for (const Cell cell : givens.filledCells()) {
        // A placed digit would be gone from its peers' lists, so this one is only a candidate.
        if (filtered(document.puzzle.peers(cell), [&](Cell peer) {
                return lists[peer].contains(givens[cell]);
            }).any()) {
            corner[cell] = {givens[cell]};
            givens.set(cell, 0);
        }
    }
    return {document.puzzle.withGivens(givens), {}, corner};
}

/// Names what is wrong with rows that were meant as a grid, and returns how many they are. A stray number is a title.
int refuseGrid(Rows rows, Reading& reading)
{
    const auto support = [&](int size) {
        return std::ranges::count(rows.first(rowsInFirstGrid(rows, size)), size, widthOf) * 100 / size;
    };
    const int size = std::ranges::max(GridRows::kSizes, {}, support);
    constexpr int kConvincingPercent = 50;
    if (support(size) <= kConvincingPercent || startsGrid(rows.subspan(1))) {
        return 1;
    }
    const Rows grid = rows.first(rowsInFirstGrid(rows, size));
    const auto odd = std::ranges::find_if(grid, [&](const Row& row) { return widthOf(row) != size; });
    if (odd == grid.end()) {
        reading.refusals.push_back(
            {grid.front().line,
             //: The right count %1.
             fill(Tr::tr("Found %n row(s), expected %1.", nullptr, static_cast<int>(grid.size())), size)});
    } else {
        reading.refusals.push_back(
            //: Its number %1, the right count %2.
            {odd->line, fill(Tr::tr("Row %1 has %n cell(s), expected %2.", nullptr, widthOf(*odd)),
                             odd - grid.begin() + 1, size)});
    }
    return static_cast<int>(grid.size());
}

} // namespace

bool GridRows::add(QStringView line, int number)
{
    if (line.size() > kLongestRow) {
        return false;
    }
    if (line.trimmed().isEmpty() && line.count('\t') < GridRows::kSizes[0] - 1) {
        gap_ = true;
        return true;
    }
    const QString plain = inAscii(line);
    if (isRule(plain)) {
        return true;
    }
    std::optional<Row> row = rowFrom(plain);
    if (row && !row->cells.isEmpty()) {
        row->line = number;
        row->afterGap = std::exchange(gap_, false);
        rows_.push_back(std::move(*row));
    }
    return row.has_value();
}

void GridRows::flush(const QString& title)
{
    dropRules(rows_);
    if (rows_.empty()) {
        return;
    }
    trimColumns(rows_);
    closeUpLoneGrid(rows_);
    dropBandSpacers(rows_);
    const std::size_t before = reading_.documents.size();
    for (Rows rest = rows_; !rest.empty();) {
        int used = 1;
        if (!isHeading(rest) && startsGrid(rest)) {
            used = widthOf(rest.front());
            if (!std::ranges::all_of(rest.first(used), isVoid)) {
                attemptAt(reading_, rest.front().line,
                          [&] { reading_.documents.push_back(gridDocument(rest.first(used))); });
            }
        } else if (!isHeading(rest)) {
            used = refuseGrid(rest, reading_);
        }
        rest = rest.subspan(used);
    }
    if (reading_.documents.size() > before) {
        reading_.documents[before].title = title;
    }
    rows_.clear();
}

} // namespace nonet
