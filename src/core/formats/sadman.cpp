#include "core/formats/sadman.h"

#include "core/formats/checked_rules.h"

#include <QMap>
#include <QStringList>

namespace nonet {
namespace {

struct Section {
    int line = 0;
    QStringList rows;
};

QString cellsOf(const Section& section)
{
    const qsizetype size = section.rows.size();
    for (qsizetype row = 0; size == kClassicSize && row < size; ++row) {
        if (section.rows[row].size() != size) {
            throw FormatError(
                fill(Tr::tr("Row %1 has %n cell(s), expected %2.", nullptr, static_cast<int>(section.rows[row].size())),
                     row + 1, size));
        }
    }
    return section.rows.join("");
}

} // namespace

std::optional<Reading> readSadMan(const QString& text)
{
    if (!text.contains("[Puzzle]", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    QMap<QString, Section> sections;
    QString current;
    int number = 0;
    for (const QStringView untrimmed : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QString line = untrimmed.toString().simplified().remove(' ');
        if (line.startsWith('[')) {
            current = line.toLower();
            sections[current].line = number;
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            sections[current].rows << line;
        }
    }
    Reading reading;
    attemptAt(reading, sections["[puzzle]"].line, [&] {
        Document document = documentFrom(cellsOf(sections["[puzzle]"]));
        const int size = document.puzzle.size();
        if (sections.contains("[state]")) {
            document.entries = gridFrom(cellsOf(sections["[state]"]), size);
        }
        if (sections.contains("[pencilmarks]")) {
            const QStringList lists = sections["[pencilmarks]"].rows.join(',').split(',');
            if (lists.size() != qsizetype{size} * size) {
                throw damaged("PencilMarks");
            }
            for (Cell cell = 0; cell < lists.size(); ++cell) {
                document.corner[cell] = digitsFrom(lists[cell], size);
            }
        }
        reading.documents.push_back(tidied(document));
    });
    return reading;
}

} // namespace nonet
