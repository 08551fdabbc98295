#include "core/formats/reader.h"

#include "core/formats/document.h"
#include "core/formats/json.h"
#include "core/formats/plain_text.h"
#include "core/formats/sadman.h"
#include "core/formats/xml.h"
#include "core/text/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

#include <algorithm>

namespace nonet {
namespace {

constexpr qint64 kMaxInputBytes = kMaxInputMegabytes * 1024 * 1024;

Reading refused(const QString& cause)
{
    return {{}, {{0, cause}}};
}

Reading tooLarge()
{
    return refused(fill(Tr::tr("The input is larger than %1 MB."), kMaxInputMegabytes));
}

/// Windows-1252 is Latin-1 but for 32 characters. These are the ones that matter in a puzzle or its title.
QString fromWindows1252(const QByteArray& bytes)
{
    const QStringView own = u"\u0080\u0084\u0085\u0091\u0092\u0093\u0094\u0095\u0096\u0097";
    const QStringView unicode = u"€„…‘’“”•–—";
    QString text = QString::fromLatin1(bytes);
    for (qsizetype index = 0; index < own.size(); ++index) {
        text.replace(own[index], unicode[index]);
    }
    return text;
}

QString decoded(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

/// One kind of line end, and ASCII for full-width characters and odd spaces.
QString normalised(QString text)
{
    constexpr char16_t kFullWidthOffset = u'０' - u'0';
    text.replace("\r\n", "\n").remove(QChar(QChar::ByteOrderMark));
    for (QChar& mark : text) {
        if (mark == '\r' || mark == '\f' || mark == QChar::LineSeparator || mark == QChar::ParagraphSeparator) {
            mark = '\n';
        } else if (mark >= u'！' && mark <= u'～') {
            mark = QChar(mark.unicode() - kFullWidthOffset);
        } else if (mark == '\x1a' || (mark.unicode() > '~' && mark.isSpace())) {
            mark = ' ';
        }
    }
    return text;
}

Reading readByContent(const QString& text)
{
    const QStringView start = QStringView(text).trimmed();
    if (start.isEmpty()) {
        return refused(Tr::tr("There is nothing to read: the input is empty."));
    }
    if (isPuzzleXml(start)) {
        return readXml(text);
    }
    if (std::optional<Reading> reading = readJsonDocument(start)) {
        return std::move(*reading);
    }
    return hasSadManSections(text) ? readSadMan(text) : readPlainText(text);
}

} // namespace

Reading readText(const QString& text)
{
    if (text.size() > kMaxInputBytes) {
        return tooLarge();
    }
    Reading reading = readByContent(normalised(text));
    if (reading.documents.empty() && reading.refusals.empty()) {
        return refused(
            Tr::tr("No puzzle was found. A puzzle has 81, 36 or 16 cells, with 0 or a dot for an empty one."));
    }
    std::ranges::stable_sort(reading.refusals, {}, &Refusal::line);
    return reading;
}

Reading readBytes(const QByteArray& bytes)
{
    return bytes.size() > kMaxInputBytes ? tooLarge() : readText(decoded(bytes));
}

Reading readDevice(QIODevice& device)
{
    constexpr qint64 kChunk = 1 << 16;
    if (device.size() > kMaxInputBytes) {
        return tooLarge();
    }
    QByteArray bytes;
    for (QByteArray chunk; bytes.size() <= kMaxInputBytes && !(chunk = device.read(kChunk)).isEmpty();) {
        bytes += chunk;
    }
    return readBytes(bytes);
}

Reading readFile(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        return refused(Tr::tr("This is a folder, not a file."));
    }
    if (!file.exists()) {
        return refused(Tr::tr("There is no such file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return refused(fill(Tr::tr("The file cannot be opened: %1"), file.errorString()));
    }
    return readDevice(file);
}

Reading readArgument(const QString& argument)
{
    static const QRegularExpression fileName(R"(^[^:]*(:\\[^:]*)?([/\\][^:]*|\.[A-Za-z]{2,12})$)");
    if (argument.startsWith("file:")) {
        return readFile(QUrl(argument).toLocalFile());
    }
    if (!argument.isEmpty() && QFileInfo::exists(argument)) {
        return readFile(argument);
    }
    const Reading reading = readText(argument);
    return reading.documents.empty() && fileName.match(argument).hasMatch() ? readFile(argument) : reading;
}

} // namespace nonet
