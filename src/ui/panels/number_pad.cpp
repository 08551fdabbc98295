#include "ui/panels/number_pad.h"

#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "render/canvas.h"
#include "ui/style/style.h"
#include "ui/style/widgets.h"

#include <QGridLayout>

namespace nonet {

class NumberPad::Key : public QAbstractButton {
public:
    Key(Digit digit, const PadState& state, QWidget* pad) : QAbstractButton(pad), digit_(digit), state_(state)
    {
        setObjectName(fill("key%1", digit));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setContextMenuPolicy(Qt::CustomContextMenu);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setMinimumHeight(kLeastHeight);
    }

    Digit digit() const { return digit_; }

    void refresh()
    {
        setEnabled(state_.mode != InputMode::Colouring || digit_ <= kColourCount);
        setMinimumHeight(state_.keys > kClassicSize ? kLeastHeightOfMany : kLeastHeight);
        QString name = state_.mode == InputMode::Colouring ? fill(Tr::tr("colour %1"), digit_) : digitName(digit_);
        if (const std::optional<int> count = remaining()) {
            //: How many of a digit are still to be placed.
            name = seriesOf({name, Tr::tr("%n left", nullptr, *count)});
        }
        setAccessibleName(isLocked() ? seriesOf({name, Tr::tr("locked")}) : name);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        const QColor ground = isEnabled() && (underMouse() || isDown()) ? theme.keyHover : theme.key;
        painter.setBrush(isLocked() ? theme.accent : ground);
        const bool framed = hasFocus() || (state_.mode == InputMode::Colouring && state_.brush == digit_);
        painter.setPen(framed ? QPen(hasFocus() ? theme.text : theme.accent, 2) : QPen(Qt::NoPen));
        const QRectF face = framed ? QRectF(rect()).adjusted(1, 1, -1, -1) : QRectF(rect());
        painter.drawRoundedRect(face, 8, 8);

        const std::optional<int> count = remaining();
        const QColor muted = isLocked() ? theme.onAccent : theme.muted;
        paintDigit(painter, isLocked() || count == 0 ? muted : theme.text);
        if (count == 0) {
            const double reach = std::min(width(), height()) * 0.26;
            painter.setPen(QPen(muted, 1.6, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(face.center() + QPointF(-reach, reach), face.center() + QPointF(reach, -reach));
        } else if (count) {
            const QPointF at = state_.oneRow ? QPointF(face.center().x(), height() - 6) : QPointF(width() - 12, 13);
            drawCentred(painter, at, asText(*count), themeFont(state_.oneRow ? 10 : 12), muted);
        }
    }

private:
    static constexpr int kLeastHeight = 38;
    static constexpr int kLeastHeightOfMany = 27;

    bool isLocked() const { return digit_ != 0 && state_.locked == digit_; }

    std::optional<int> remaining() const
    {
        return state_.remaining && state_.mode != InputMode::Colouring ? std::optional((*state_.remaining)[digit_])
                                                                       : std::nullopt;
    }

    void paintDigit(QPainter& painter, const QColor& ink) const
    {
        const double side = std::min<double>(width(), height());
        const QPointF centre = QRectF(rect()).center() - QPointF(0, state_.oneRow && remaining() ? 4 : 0);
        if (state_.mode == InputMode::Pen || (state_.mode == InputMode::Colouring && digit_ > kColourCount)) {
            drawCentred(painter, centre, digitName(digit_), themeFont(std::max(18.0, side * 0.48)), ink);
            return;
        }
        const double extent = std::clamp(side * 0.62, 22.0, 40.0);
        const QRectF cell(centre - QPointF(extent, extent) / 2, QSizeF(extent, extent));
        if (state_.mode == InputMode::Colouring) {
            drawMarkingShape(painter, cell.adjusted(2, 2, -2, -2), digit_, Theme::marking(digit_));
            drawCentred(painter, centre, asText(digit_), themeFont(12, QFont::DemiBold), darkTheme().onAccent);
            return;
        }
        // A small cell with the note where it would go.
        painter.setPen(mixed(currentTheme().key, ink, 0.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cell.adjusted(-2, -2, 2, 2), 3, 3);
        const BoardLayout layout(cell, Puzzle::classic(state_.keys), false);
        const QPointF at =
            state_.mode == InputMode::Corner ? layout.noteRect(cell.adjusted(2, 2, -2, -2), digit_).center() : centre;
        drawCentred(painter, at, digitName(digit_), themeFont(std::max(13.0, extent * 0.4), QFont::DemiBold), ink);
    }

    Digit digit_;
    const PadState& state_;
};

NumberPad::NumberPad() : grid_(new QGridLayout(this))
{
    setAccessibleName(Tr::tr("Number pad"));
    grid_->setContentsMargins({});
    for (int index = 0; index <= kMaxDigits; ++index) {
        Key* key = keys_.emplace_back(new Key(index == kMaxDigits ? 0 : index + 1, state_, this));
        connect(key, &QAbstractButton::clicked, this, [this, key] { emit pressed(key->digit()); });
        connect(key, &QWidget::customContextMenuRequested, this, [this, key] { emit rightPressed(key->digit()); });
    }
    arrangeKeys();
}

void NumberPad::setState(const PadState& state)
{
    const PadState before = std::exchange(state_, state);
    if (before.keys != state.keys || before.oneRow != state.oneRow || before.hasZero != state.hasZero) {
        arrangeKeys();
    }
    for (Key* key : keys_) {
        key->refresh();
    }
}

void NumberPad::arrangeKeys()
{
    constexpr int kOneRowHeight = 44;
    constexpr int kTallestPad = 260;
    const int rows = state_.keys > kClassicSize ? 2 : 1;
    const int columns = state_.oneRow ? (state_.keys + (state_.hasZero ? 1 : 0)) / rows : keypadColumns(state_.keys);
    int place = 0;
    for (int index = 0; index < std::ssize(keys_); ++index) {
        const bool shown = keys_[index]->digit() == 0 ? state_.hasZero : index < state_.keys;
        grid_->removeWidget(keys_[index]);
        if (shown) {
            grid_->addWidget(keys_[index], place / columns, place % columns);
            ++place;
        }
        keys_[index]->setHidden(!shown);
        grid_->setColumnStretch(index, index < columns ? 1 : 0);
    }
    const int rowsHeight = rows == 1 ? kOneRowHeight : kOneRowHeight * 3 / 2;
    grid_->setSpacing(state_.oneRow || state_.keys > kClassicSize ? kSpacing / 2 : kSpacing);
    setMinimumHeight(state_.oneRow ? rowsHeight : 0);
    setMaximumHeight(state_.oneRow ? rowsHeight : kTallestPad);
}

} // namespace nonet
