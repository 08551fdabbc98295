#include "core/formats/xml.h"

#include "core/formats/checked_rules.h"
#include "core/logic/kind.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace nonet {
namespace {

constexpr int kDeepestNesting = 32;

Document fromOpenSudokuGame(QStringView data)
{
    constexpr QStringView kHeader = u"version: 1";
    if (!data.startsWith(u"version")) {
        return documentFrom(data.trimmed());
    }
    const auto fields = data.mid(kHeader.size()).trimmed().split('|');
    if (!data.startsWith(kHeader) || fields.size() < qsizetype{3} * kClassicCells) {
        throw damaged("data");
    }
    Document document;
    Grid givens;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
        const qsizetype first = qsizetype{3} * cell;
        (fields[first + 2] == u"0" ? givens : document.entries)
            .set(cell, checkedDigit(fields[first].toInt(), kClassicSize));
        document.corner[cell] = digitsFrom(fields[first + 1], kClassicSize);
    }
    document.puzzle = document.puzzle.withGivens(givens);
    return tidied(document);
}

QString toOpenSudokuGame(const Document& document)
{
    if (document.entries == Grid() && !document.hasNotes()) {
        return gridText(document.puzzle.givens(), kClassicSize, '0');
    }
    const Grid digits = document.digits();
    QString data = "version: 1\n";
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
        QString notes;
        for (const Digit digit : document.corner[cell] | document.centre[cell]) {
            notes += asText(digit) + ',';
        }
        data += fill("%1|%2|%3|", digits[cell], notes.isEmpty() ? "-" : notes, document.puzzle.isGiven(cell) ? 0 : 1);
    }
    return data;
}

/// Gathers the elements of a KSudoku game, all of which count their cells column by column.
class KSudokuGame {
public:
    void read(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"graph") {
            readGraph(attributes);
        } else if (xml.name() == u"clique") {
            cliques_.push_back(cellsFrom(xml.readElementText()));
        } else if (xml.name() == u"cage") {
            constexpr int kAddition = 4;
            if (const int operation = attributes.value("operator").toInt(); operation != 0 && operation != kAddition) {
                throw unsupportedRule(Tr::tr("arithmetic cages"));
            }
            cages_.push_back(cageFrom(attributes.value("value").toInt(), cellsFrom(xml.readElementText()), size_));
        } else if (xml.name() == u"values") {
            values_ = xml.readElementText().trimmed();
        }
    }

    Document document() const
    {
        if (values_.size() != qsizetype{size_} * size_) {
            throw wrongCellCount(values_.size(), size_);
        }
        Grid givens;
        for (int index = 0; index < values_.size(); ++index) {
            givens.set(transposed(index),
                       values_[index] == '_' ? 0 : checkedDigit(values_[index].unicode() - 'a', size_));
        }
        return {puzzleFrom(size_, rules(), givens)};
    }

private:
    void readGraph(const QXmlStreamAttributes& attributes)
    {
        const QString type = attributes.value("specific-type").toString();
        hasDiagonals_ = type == "XSudoku";
        if (type == "Mathdoku") {
            throw unsupportedRule(Tr::tr("arithmetic cages"));
        }
        size_ = checkedSize(attributes.value("order").toInt());
        if (attributes.value("type") == u"roxdoku" || attributes.value("sizeX").toInt() > size_ ||
            attributes.value("sizeZ").toInt() > 1) {
            throw unsupportedRule(type);
        }
    }

    Cell transposed(int index) const { return index % size_ * size_ + index / size_; }

    std::vector<int> cellsFrom(const QString& list) const
    {
        std::vector<int> cells;
        for (const QString& number : list.simplified().split(' ')) {
            bool isNumber = false;
            const int index = number.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= size_ * size_) {
                throw damaged("graph");
            }
            cells.push_back(transposed(index));
        }
        return cells;
    }

    std::vector<Rule> rules() const
    {
        std::vector<Rule> rules = fixedRulesOf(hasDiagonals_ ? Variant::Diagonal : Variant::Classic, size_).rules;
        const Puzzle plain({{size_}, rules});
        const Geometry& usual = plain.geometry();
        std::vector<int> labels(usual.cellCount(), 0);
        int regions = 0;
        for (const std::vector<int>& clique : cliques_) {
            const CellSet cells = cageFrom(1, clique, size_).cells;
            if ((usual.housesHolding(cells) - usual.houses(HouseKind::Region)).any()) {
                continue;
            }
            if (++regions > size_) {
                throw unsupportedRule(Tr::tr("extra regions"));
            }
            for (const Cell cell : cells) {
                labels[cell] = regions;
            }
        }
        rules.insert(rules.end(), cages_.begin(), cages_.end());
        if (regions > 0) {
            rules.emplace_back(regionsFrom(labels, size_));
        }
        return rules;
    }

    int size_ = kClassicSize;
    bool hasDiagonals_ = false;
    std::vector<std::vector<int>> cliques_;
    std::vector<Cage> cages_;
    QString values_;
};

bool isXmlWith(const QString& text, const char* start)
{
    return QStringView(text).trimmed().startsWith('<') && text.contains(start);
}

/// Calls read(xml) at the start of each element, and files what goes wrong under its line.
template <typename Read>
void readElements(const QString& text, Reading& reading, bool stopsAtARefusal, const Read& read)
{
    QXmlStreamReader xml(text.trimmed());
    const auto line = [&] { return static_cast<int>(xml.lineNumber()); };
    for (int depth = 0; !xml.atEnd() && (!stopsAtARefusal || reading.refusals.empty());) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            if (++depth > kDeepestNesting) {
                reading = {{}, {{line(), Tr::tr("The data is nested too deeply.")}}};
                return;
            }
            attemptAt(reading, line(), [&] { read(xml); });
        }
        depth -= xml.isEndElement() ? 1 : 0;
    }
    if (xml.hasError()) {
        //: Reason %1.
        reading.refusals.push_back({line(), fill(Tr::tr("This is not valid XML: %1"), xml.errorString())});
    }
}

} // namespace

std::optional<Reading> readOpenSudoku(const QString& text)
{
    if (!isXmlWith(text, "<opensudoku")) {
        return std::nullopt;
    }
    Reading reading;
    readElements(text, reading, false, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"game") {
            reading.documents.push_back(fromOpenSudokuGame(xml.attributes().value("data")));
        }
    });
    return reading;
}

std::optional<Reading> readKSudoku(const QString& text)
{
    if (!isXmlWith(text, "<ksudoku")) {
        return std::nullopt;
    }
    KSudokuGame game;
    Reading reading;
    readElements(text, reading, true, [&](QXmlStreamReader& xml) { game.read(xml); });
    if (reading.refusals.empty()) {
        attemptAt(reading, 0, [&] { reading.documents.push_back(game.document()); });
    }
    return reading;
}

QString toOpenSudoku(const std::vector<Document>& documents)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("opensudoku");
    xml.writeAttribute("version", "2");
    xml.writeStartElement("folder");
    xml.writeAttribute("name", "Nonet");
    xml.writeAttribute("created", "0");
    for (const Document& document : documents) {
        xml.writeEmptyElement("game");
        // OpenSudoku's importer wants every one of these. State 1 is "not started".
        for (const char* name : {"created", "time", "last_played"}) {
            xml.writeAttribute(name, "0");
        }
        xml.writeAttribute("state", document.entries == Grid() ? "1" : "0");
        xml.writeAttribute("data", toOpenSudokuGame(document));
        xml.writeAttribute("note", "");
    }
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
}

} // namespace nonet
