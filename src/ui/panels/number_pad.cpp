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
    }

    Digit digit() const { return digit_; }

    void refresh()
    {
        setEnabled(state_.mode != InputMode::Colouring || digit_ <= kColourCount);
        setMinimumHeight(scaled(state_.keys > kClassicSize ? kLeastHeightOfMany : kLeastHeight));
        QString name = state_.mode == InputMode::Colouring ? fill(Tr::tr("colour %1"), digit_) : digitName(digit_);
        setToolTip(isBlank() ? Tr::tr("Leaves the cell empty, and goes on to the next.") : QString());
        if (isBlank()) {
            name = Tr::tr("empty");
        } else if (const std::optional<int> count = remaining()) {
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
        const bool rimmed = framed || theme.isHeavy;
        const QColor& frame = hasFocus() ? theme.text : theme.accent;
        painter.setPen(rimmed ? QPen(framed ? frame : theme.thinLine, 2) : QPen(Qt::NoPen));
        const QRectF face = rimmed ? QRectF(rect()).adjusted(1, 1, -1, -1) : QRectF(rect());
        painter.drawRoundedRect(face, scaled(8), scaled(8));

        const std::optional<int> count = remaining();
        const QColor muted = isLocked() ? theme.onAccent : theme.muted;
        paintDigit(painter, isLocked() || count == 0 ? muted : theme.text);
        if (count == 0) {
            const double reach = std::min(width(), height()) * 0.26;
            painter.setPen(QPen(muted, 1.6, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(face.center() + QPointF(-reach, reach), face.center() + QPointF(reach, -reach));
        } else if (showsCount()) {
            const int size = scaled(height() < scaled(kLeastHeight) || countsBelow() ? 10 : 12);
            const QPointF at = countsBelow() ? QPointF(face.center().x(), height() - size * 0.85)
                                             : QPointF(width() - size * 0.85, size);
            drawCentred(painter, at, asText(*count), themeFont(size), muted);
        }
    }

private:
    static constexpr int kLeastHeight = 38;
    static constexpr int kLeastHeightOfMany = 27;

    bool isLocked() const { return digit_ != 0 && state_.locked == digit_; }

    bool countsBelow() const { return width() < height(); }

    std::optional<int> remaining() const
    {
        return state_.remaining && state_.mode != InputMode::Colouring ? std::optional((*state_.remaining)[digit_])
                                                                       : std::nullopt;
    }

    /// On a small flat key it would read as an exponent.
    bool showsCount() const { return state_.showsCounts && remaining() && (countsBelow() || width() >= scaled(56)); }
    bool isBlank() const { return digit_ == 0 && state_.zeroIsBlank; }

    void paintDigit(QPainter& painter, const QColor& ink) const
    {
        const double side = std::min<double>(width(), height());
        const QPointF centre = QRectF(rect()).center() - QPointF(0, showsCount() && countsBelow() ? scaled(6) : 0);
        if (state_.mode == InputMode::Pen || (state_.mode == InputMode::Colouring && digit_ > kColourCount)) {
            drawCentred(painter, centre, isBlank() ? QString(u'–') : digitName(digit_),
                        themeFont(std::max<double>(scaled(18), side * 0.48),
                                  currentTheme().isHeavy ? QFont::DemiBold : QFont::Normal),
                        ink);
            return;
        }
        const double extent = std::clamp<double>(side * 0.62, scaled(19), scaled(40));
        const QRectF cell(centre - QPointF(extent, extent) / 2, QSizeF(extent, extent));
        if (state_.mode == InputMode::Colouring) {
            drawMarkingShape(painter, cell.adjusted(2, 2, -2, -2), digit_, Theme::marking(digit_));
            drawCentred(painter, centre, asText(digit_), themeFont(scaled(12), QFont::DemiBold), darkTheme().onAccent);
            return;
        }
        // A small cell with the note where it would go.
        painter.setPen(mixed(currentTheme().key, ink, 0.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cell.adjusted(-2, -2, 2, 2), 3, 3);
        const BoardLayout layout(cell, Puzzle::classic(state_.keys), false);
        const QPointF at =
            state_.mode == InputMode::Corner ? layout.noteRect(cell.adjusted(2, 2, -2, -2), digit_).center() : centre;
        drawCentred(painter, at, digitName(digit_),
                    themeFont(std::max<double>(scaled(12), extent * 0.4), QFont::DemiBold), ink);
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
    constexpr int kOneRowHeight = 46;
    constexpr int kTallestPad = 260;
    const int rows = state_.keys > kClassicSize ? 2 : 1;
    const int columns = state_.oneRow ? (state_.keys + (state_.hasZero ? rows : 0)) / rows : keypadColumns(state_.keys);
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
    const int rowsHeight = scaled(rows == 1 ? kOneRowHeight : kOneRowHeight * 3 / 2);
    setGap(*grid_, state_.oneRow || state_.keys > kClassicSize ? kSpacing / 2 : kSpacing);
    setMinimumHeight(state_.oneRow ? rowsHeight : 0);
    setMaximumHeight(state_.oneRow ? rowsHeight : scaled(kTallestPad));
}

} // namespace nonet
