#include "ui/panels/transcript.h"

#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "render/icons.h"
#include "ui/panels/terms.h"
#include "ui/style/style.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

#include <span>

namespace nonet {
namespace {

// In sizes of the text.
constexpr double kRoomForANumber = 2.1;
constexpr double kRoomForAFourthDigit = 0.7;
constexpr double kInnerIndent = 1.2;
constexpr double kRoomForAVerdict = 1.6;
constexpr double kGapOfParagraphs = 0.75;
constexpr double kGapOfRows = 0.55;
// The nets of the hardest killers have thousands, which would take seconds to lay out.
constexpr int kLinksOnAPage = 50;

void addPremises(QTextCursor& cursor, const std::vector<int>& premises)
{
    QStringList numbers;
    for (const int premise : premises) {
        numbers << asText(premise + 1);
    }
    if (!numbers.isEmpty()) {
        QTextCharFormat small;
        small.setFont(themeFont(textSize() * 0.85));
        cursor.insertText(
            ' ' + fill(/*: After a link of an argument: the numbers of the earlier ones that it follows from. */ Tr::tr(
                           "(by %1)"),
                       seriesOf(numbers))
                      .replace(' ', QChar::Nbsp),
            small);
    }
}

/// From one space to the next, without punctuation at its ends: the name of a cell may be several words.
QString phraseAround(const QString& text, int position)
{
    static const QRegularExpression phrase(R"(\w([^ ]*\w)?)");
    for (const QRegularExpressionMatch& match : phrase.globalMatch(text)) {
        if (match.capturedStart() <= position && position <= match.capturedEnd()) {
            return match.captured();
        }
    }
    return {};
}

/// The part of a view that cuts through no line of the text.
QRectF wholeLinesIn(const QTextDocument& document, QRectF view)
{
    // A line has room to spare above and below its letters.
    constexpr double kSpare = 2;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        for (int index = 0; index < block.layout()->lineCount(); ++index) {
            const QRectF line = block.layout()->lineAt(index).rect().translated(0, top);
            if (line.top() + kSpare < view.top() && line.bottom() > view.top()) {
                view.setTop(line.bottom());
            }
            if (line.top() < view.bottom() && line.bottom() - kSpare > view.bottom()) {
                view.setBottom(line.top());
            }
        }
    }
    return view;
}

} // namespace

Transcript::Transcript()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    document_.setDocumentMargin(0);
    document_.setUndoRedoEnabled(false);
    document_.setDefaultFont(themeFont(textSize()));
}

void Transcript::setText(const QStringList& paragraphs, const std::vector<Beat>& beats, int current)
{
    current_ = current;
    update();
    const bool isDrawn =
        !beats.empty() && (beats.front().verdict != Beat::Verdict::None || beats.back().verdict != Beat::Verdict::None);
    leadingLink_ = current < 0 && isDrawn ? static_cast<int>(beats.size()) - 1 : current;
    // With a link of each neighbouring page, a click on which turns to it.
    const int perPage = std::ssize(beats) > std::ptrdiff_t{2} * kLinksOnAPage ? kLinksOnAPage : 2 * kLinksOnAPage;
    const int page = std::max(0, leadingLink_) / perPage * perPage;
    const int first = std::max(0, page - 1);
    const int end = std::min(static_cast<int>(beats.size()), page + perPage + 1);
    const std::span<const Beat> shown(beats.begin() + std::min(first, end), beats.begin() + end);
    QStringList texts = first > 0 ? QStringList(Tr::tr("Click the first link to see those before it.")) : paragraphs;
    const qsizetype firstRow = texts.size();
    for (const Beat& beat : shown) {
        texts << beat.text;
    }
    if (const int more = static_cast<int>(beats.size()) - end; more > 0) {
        texts << Tr::tr("%n more link(s). Click the last one above to go on.", nullptr, more);
    }
    if (texts == texts_ && first == first_ && std::ranges::equal(shown, beats_, {}, &Beat::verdict, &Beat::verdict)) {
        return;
    }
    texts_ = texts;
    beats_.assign(shown.begin(), shown.end());
    first_ = first;
    firstRow_ = static_cast<int>(firstRow);
    writeDocument();
    setAccessibleName(texts.join('\n'));
    setHidden(texts.isEmpty());
    emit pointedAt({});
    updateGeometry();
}

void Transcript::writeDocument()
{
    document_.clear();
    QTextCursor cursor(&document_);
    cursor.beginEditBlock();
    for (int index = 0; index < texts_.size(); ++index) {
        const int row = index - firstRow_;
        const Beat* beat = row >= 0 && row < std::ssize(beats_) ? &beats_[row] : nullptr;
        QTextBlockFormat format;
        format.setTopMargin(textSize() * (beat != nullptr && row > 0 ? kGapOfRows : kGapOfParagraphs));
        if (beat != nullptr) {
            format.setLeftMargin(roomForNumbers() + textSize() * (beat->inner ? kInnerIndent : 0));
            format.setRightMargin(beat->verdict != Beat::Verdict::None ? textSize() * kRoomForAVerdict : 2);
        }
        index == 0 ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
        cursor.insertText(QString(texts_[index]).replace('\n', QChar::LineSeparator), QTextCharFormat());
        if (beat != nullptr) {
            addPremises(cursor, beat->premises);
        }
    }
    markTerms(document_);
    cursor.endEditBlock();
}

double Transcript::roomForNumbers() const
{
    return textSize() * (kRoomForANumber + (first_ + kLinksOnAPage >= 1000 ? kRoomForAFourthDigit : 0));
}

QTextDocument& Transcript::laidOut(int width) const
{
    // The highlight of a first or last row reaches beyond its text.
    const double rim = beats_.empty() ? 0 : textSize() * kGapOfRows / 2;
    if (QTextFrameFormat format = document_.rootFrame()->frameFormat(); format.topMargin() != rim) {
        format.setTopMargin(rim);
        format.setBottomMargin(rim);
        document_.rootFrame()->setFrameFormat(format);
    }
    if (document_.defaultFont().pixelSize() != textSize()) {
        document_.setDefaultFont(themeFont(textSize()));
    }
    if (document_.textWidth() != width) {
        document_.setTextWidth(width);
    }
    return document_;
}

int Transcript::heightForWidth(int width) const
{
    return texts_.isEmpty() ? 0 : qCeil(laidOut(width).size().height());
}

QRect Transcript::rowOf(int beat) const
{
    const QTextDocument& document = laidOut(width());
    const QTextBlock block = document.findBlockByNumber(firstRow_ + beat - first_);
    const QRectF text = document.documentLayout()->blockBoundingRect(block);
    const double rim = textSize() * kGapOfRows / 2;
    return QRectF(0, text.top() - rim, width(), text.height() + 2 * rim).toRect();
}

void Transcript::paintRow(QPainter& painter, int beat) const
{
    const Theme& theme = currentTheme();
    const Beat& shown = beats_[beat - first_];
    const QRectF row = rowOf(beat);
    const double line = fontMetrics().height() + textSize() * kGapOfRows;
    painter.setPen(Qt::NoPen);
    if (beat == current_ || shown.verdict == Beat::Verdict::Fails) {
        painter.setBrush(beat == current_ ? theme.areaShade : theme.errorShade);
        painter.drawRoundedRect(row, 6, 6);
    }
    if (shown.inner) {
        painter.fillRect(QRectF(roomForNumbers() + textSize() * 0.2, row.top(), 2, row.height()), theme.opposite);
    }
    painter.setFont(themeFont(textSize() * 0.82, QFont::DemiBold));
    painter.setPen(beat == current_ ? theme.text : theme.muted);
    painter.drawText(QRectF(0, row.top(), roomForNumbers() - textSize() * 0.3, line), Qt::AlignCenter,
                     QString::number(beat + 1));
    if (shown.verdict != Beat::Verdict::None) {
        const double side = textSize();
        const QRectF place(row.right() - side * 1.3, row.top() + (line - side) / 2, side, side);
        iconOf(shown.verdict == Beat::Verdict::Holds ? Symbol::Check : Symbol::Close).paint(&painter, place.toRect());
    }
}

void Transcript::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(wholeLinesIn(laidOut(width()), visibleRegion().boundingRect()));
    for (int beat = first_; beat < first_ + std::ssize(beats_); ++beat) {
        if (rowOf(beat).intersects(event->rect())) {
            paintRow(painter, beat);
        }
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = event->rect();
    context.palette.setColor(QPalette::Text, currentTheme().text);
    laidOut(width()).documentLayout()->draw(&painter, context);
}

void Transcript::mousePressEvent(QMouseEvent* event)
{
    for (int beat = first_; beat < first_ + std::ssize(beats_); ++beat) {
        if (rowOf(beat).contains(event->position().toPoint())) {
            emit beatClicked(beat);
            return;
        }
    }
}

void Transcript::mouseMoveEvent(QMouseEvent* event)
{
    QTextCursor cursor(&laidOut(width()));
    QString phrase;
    if (const int position = document_.documentLayout()->hitTest(event->position(), Qt::ExactHit); position >= 0) {
        cursor.setPosition(position);
        phrase = phraseAround(cursor.block().text(), cursor.positionInBlock());
        cursor.select(QTextCursor::WordUnderCursor);
    }
    emit pointedAt(phrase);
    const QString meaning = cursor.hasSelection() ? cursor.charFormat().toolTip() : QString();
    // Only rich text wraps in a tooltip.
    QToolTip::showText(event->globalPosition().toPoint(),
                       meaning.isEmpty() ? QString() : "<p>" + meaning.toHtmlEscaped() + "</p>", this);
}

void Transcript::changeEvent(QEvent* event)
{
    // Margins and small print are written in sizes of the text.
    if (event->type() == QEvent::FontChange) {
        writeDocument();
    }
}

void Transcript::leaveEvent(QEvent* /*event*/)
{
    emit pointedAt({});
}

} // namespace nonet
