#include "ui/style/widgets.h"

#include "ui/style/style.h"

#include <QButtonGroup>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QTime>
#include <QTimer>

namespace nonet {
namespace {

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts, int spacing)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    setGap(*box, spacing);
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr) {
            box->addWidget(part.widget, part.stretch);
        } else if (part.layout != nullptr) {
            box->addLayout(part.layout, part.stretch);
        } else {
            box->addStretch(part.stretch);
        }
    }
    return box;
}

void prepareButton(QAbstractButton& button, const Handler& onClick, const char* look)
{
    button.setFocusPolicy(Qt::TabFocus);
    setLook(button, look);
    if (onClick) {
        QObject::connect(&button, &QAbstractButton::clicked, &button, onClick);
    }
}

} // namespace

void setLook(QWidget& widget, const char* look)
{
    if (widget.property("look").toString() != look) {
        widget.setProperty("look", QString(look));
        if (widget.testAttribute(Qt::WA_WState_Polished)) {
            widget.style()->polish(&widget);
            widget.updateGeometry();
            widget.update();
        }
    }
}

QLabel* makeLabel(const QString& text, const char* look)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setLook(*label, look);
    return label;
}

QLabel* makeHeading(const QString& text, const char* size)
{
    QLabel* label = makeLabel(text);
    label->setProperty("heading", QString(size));
    return label;
}

QLabel* onOneLine(QLabel* label)
{
    label->setWordWrap(false);
    return label;
}

void showText(QLabel& label, const QString& text)
{
    label.setText(text);
    label.setHidden(text.isEmpty());
}

QPushButton* makeButton(const QString& text, const Handler& onClick, const char* look)
{
    auto* button = new QPushButton(text);
    prepareButton(*button, onClick, look);
    return button;
}

QToolButton* makeIconButton(Symbol symbol, const QString& name, const Handler& onClick, const char* look)
{
    auto* button = new QToolButton;
    button->setIcon(iconOf(symbol));
    button->setToolTip(name);
    button->setText(name);
    prepareButton(*button, onClick, look);
    return button;
}

void moveOnScreen(QWidget& window, QPoint place)
{
    const QRect room = window.screen()->availableGeometry();
    const QSize spare = (room.size() - window.size() - kFrameOfWindow).expandedTo({0, 0});
    window.move(std::clamp(place.x(), room.left(), room.left() + spare.width()),
                std::clamp(place.y(), room.top(), room.top() + spare.height()));
}

void clearLayout(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (item->widget() != nullptr) {
            item->widget()->hide();
            item->widget()->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(*item->layout());
        }
    }
}

void dressAsCard(QFrame& frame, QLayout* content)
{
    setLook(frame, "card");
    setPadding(*content, {kPadding, kPadding - 4, kPadding, kPadding - 2});
    frame.setLayout(content);
}

QFrame* makeCard(QLayout* content)
{
    auto* card = new QFrame;
    dressAsCard(*card, content);
    return card;
}

QScrollArea* makeScrolling(QLayout* content, QWidget* parent)
{
    auto* inside = new QWidget;
    setLook(*inside, "bare");
    auto* area = new QScrollArea(parent);
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    area->setMinimumHeight(scaled(2 * kPadding));
    // Last, or each of those would lay it out anew.
    inside->setLayout(content);
    return area;
}

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, int spacing)
{
    return makeBox(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, int spacing)
{
    return makeBox(QBoxLayout::TopToBottom, parts, spacing);
}

Segments::Segments(const QStringList& names, const std::function<void(int)>& onChosen, const char* look)
    : group_(new QButtonGroup(this))
{
    QBoxLayout* row = makeRow({}, qstrcmp(look, "tab") == 0 ? 0 : kSpacing);
    for (const QString& name : names) {
        QPushButton* segment = makeButton(name, {}, look);
        segment->setCheckable(true);
        segment->setAutoDefault(false);
        group_->addButton(segment, row->count());
        row->addWidget(segment, 1);
    }
    setLayout(row);
    setCurrent(0);
    if (onChosen) {
        connect(group_, &QButtonGroup::idClicked, this, onChosen);
    }
}

int Segments::current() const
{
    return group_->checkedId();
}

void Segments::setCurrent(int index)
{
    group_->button(index)->setChecked(true);
}

QAbstractButton& Segments::button(int index) const
{
    return *group_->button(index);
}

Spinner::Spinner()
{
    constexpr int kSide = 20;
    setFixedSize(scaled(kSide), scaled(kSide));
}

void Spinner::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kFullTurn = 360 * 16;
    constexpr int kTurnFrameMs = 33;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().accent, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(rect().adjusted(2, 2, -2, -2), -QTime::currentTime().msec() * kFullTurn / 1000, kFullTurn * 2 / 3);
    // Asking for the next frame from here stops by itself when the spinner is hidden.
    QTimer::singleShot(kTurnFrameMs, this, qOverload<>(&QWidget::update));
}

void paintProgressRing(QPainter& painter, const QRectF& bounds, double share)
{
    constexpr int kQuarterTurn = 90 * 16;
    const Theme& theme = currentTheme();
    const double stroke = bounds.width() / 11;
    const QRectF ring = bounds.marginsRemoved(QMarginsF() + stroke / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(share >= 1 ? theme.ofLevel(Level::Easy) : QBrush());
    painter.setPen(QPen(share >= 1 ? theme.ofLevel(Level::Easy) : theme.thinLine, stroke));
    painter.drawEllipse(ring);
    if (share >= 1) {
        iconOf(Symbol::Check)
            .paint(&painter, ring.marginsRemoved(QMarginsF() + 1.5 * stroke).toRect(), Qt::AlignCenter, QIcon::Normal,
                   QIcon::On);
    } else {
        painter.setPen(QPen(theme.accent, stroke, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(ring, kQuarterTurn, -qRound(4 * kQuarterTurn * share));
    }
    painter.restore();
}

} // namespace nonet
