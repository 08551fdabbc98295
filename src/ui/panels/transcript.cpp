#include "ui/panels/transcript.h"

#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "render/icons.h"
#include "ui/panels/terms.h"
#include "ui/style/style.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace nonet {
namespace {

// In sizes of the text.
constexpr double kRoomForANumber = 2.1;
constexpr double kInnerIndent = 1.2;
constexpr double kRoomForAVerdict = 1.6;
constexpr double kGapOfParagraphs = 0.75;
constexpr double kGapOfRows = 0.55;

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

void Transcript::setText(const QStringList& paragraphs, const std::vector<Beat>& beats)
{
    QStringList texts = paragraphs;
    for (const Beat& beat : beats) {
        texts << beat.text;
    }
    const bool sameVerdicts = std::ranges::equal(beats, beats_, {}, &Beat::verdict, &Beat::verdict);
    if (texts == texts_ && sameVerdicts) {
        return;
    }
    texts_ = texts;
    beats_ = beats;
    document_.clear();
    QTextCursor cursor(&document_);
    cursor.beginEditBlock();
    for (qsizetype index = 0; index < texts.size(); ++index) {
        QTextBlockFormat format;
        format.setTopMargin(textSize() * (index > paragraphs.size() ? kGapOfRows : kGapOfParagraphs));
        if (index >= paragraphs.size()) {
            const Beat& beat = beats[index - paragraphs.size()];
            format.setLeftMargin(textSize() * (kRoomForANumber + (beat.inner ? kInnerIndent : 0)));
            format.setRightMargin(beat.verdict != Beat::Verdict::None ? textSize() * kRoomForAVerdict : 2);
        }
        index == 0 ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
        cursor.insertText(QString(texts[index]).replace('\n', QChar::LineSeparator), QTextCharFormat());
        if (index >= paragraphs.size()) {
            addPremises(cursor, beats[index - paragraphs.size()].premises);
        }
    }
    markTerms(document_);
    cursor.endEditBlock();
    setAccessibleName(texts.join('\n'));
    setHidden(texts.isEmpty());
    emit pointedAt({});
    updateGeometry();
    update();
}

void Transcript::setCurrent(int beat)
{
    current_ = beat;
    update();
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
    const QTextBlock block = document.findBlockByNumber(static_cast<int>(texts_.size() - std::ssize(beats_)) + beat);
    const QRectF text = document.documentLayout()->blockBoundingRect(block);
    const double rim = textSize() * kGapOfRows / 2;
    return QRectF(0, text.top() - rim, width(), text.height() + 2 * rim).toRect();
}

void Transcript::paintRow(QPainter& painter, int beat) const
{
    const Theme& theme = currentTheme();
    const QRectF row = rowOf(beat);
    const double line = fontMetrics().height() + textSize() * kGapOfRows;
    painter.setPen(Qt::NoPen);
    if (beat == current_ || beats_[beat].verdict == Beat::Verdict::Fails) {
        painter.setBrush(beat == current_ ? theme.areaShade : theme.errorShade);
        painter.drawRoundedRect(row, 6, 6);
    }
    if (beats_[beat].inner) {
        painter.fillRect(QRectF(textSize() * (kRoomForANumber + 0.2), row.top(), 2, row.height()), theme.opposite);
    }
    painter.setFont(themeFont(textSize() * 0.82, QFont::DemiBold));
    painter.setPen(beat == current_ ? theme.text : theme.muted);
    painter.drawText(QRectF(0, row.top(), textSize() * (kRoomForANumber - 0.3), line), Qt::AlignCenter,
                     QString::number(beat + 1));
    if (beats_[beat].verdict != Beat::Verdict::None) {
        const double side = textSize();
        const QRectF place(row.right() - side * 1.3, row.top() + (line - side) / 2, side, side);
        iconOf(beats_[beat].verdict == Beat::Verdict::Holds ? Symbol::Check : Symbol::Close)
            .paint(&painter, place.toRect());
    }
}

void Transcript::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int beat = 0; beat < std::ssize(beats_); ++beat) {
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
    for (int beat = 0; beat < std::ssize(beats_); ++beat) {
        if (rowOf(beat).contains(event->position().toPoint())) {
            emit beatClicked(beat);
            return;
        }
    }
}

void Transcript::mouseMoveEvent(QMouseEvent* event)
{
    QTextCursor cursor(&laidOut(width()));
    if (const int position = document_.documentLayout()->hitTest(event->position(), Qt::ExactHit); position >= 0) {
        cursor.setPosition(position);
        cursor.select(QTextCursor::WordUnderCursor);
    }
    emit pointedAt(cursor.selectedText());
    const QString meaning = cursor.hasSelection() ? cursor.charFormat().toolTip() : QString();
    // Only rich text wraps in a tooltip.
    QToolTip::showText(event->globalPosition().toPoint(),
                       meaning.isEmpty() ? QString() : "<p>" + meaning.toHtmlEscaped() + "</p>", this);
}

void Transcript::leaveEvent(QEvent* /*event*/)
{
    emit pointedAt({});
}

} // namespace nonet
