#include "ui/style/style.h"

#include "platform/desktop/desktop.h"
#include "render/icons.h"

#include <QAbstractButton>
#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleOption>
#include <QWidget>

namespace nonet {
namespace {

const Theme*& chosenTheme()
{
    static const Theme* theme = nullptr;
    return theme;
}

constexpr auto kStyleSheet = R"(
QMenuBar { background: @window; color: @muted; padding: 3px 6px 0; }
QMenuBar::item { padding: 5px 10px; border-radius: 6px; background: transparent; }
QMenuBar::item:selected { background: @key; color: @text; }
QMenu { background: @panel; border: 1px solid @line; padding: 5px; }
QMenu::item { padding: 6px 18px 6px 10px; border-radius: 5px; }
QMenu::item:selected { background: @key; color: @text; }
QMenu::item:disabled { color: @off; }
QMenu::separator { height: 1px; background: @line; margin: 5px 8px; }
QToolTip { background: @key; color: @text; border: 1px solid @line; padding: 4px; }
QPushButton, QToolButton { background: @key; color: @text; border: 2px solid transparent; border-radius: 8px; font-weight: 600; outline: none; }
QPushButton { padding: 6px 12px; }
QToolButton { padding: 3px; }
QToolButton[look="tool"] { padding: 3px 0; font-size: 11px; }
QPushButton[look="panel"] { background: @panel; border-radius: 12px; }
QPushButton[look="row"] { background: transparent; border-radius: 10px; }
QPushButton:hover, QToolButton:hover { background: @hover; }
QPushButton:pressed, QToolButton:pressed { background: @line; }
QPushButton:checked, QToolButton:checked, QPushButton[look="primary"] { background: @accent; color: @onAccent; }
QPushButton[look="primary"]:hover { background: @brighter; }
QPushButton[look="row"]:checked { background: @panel; }
QPushButton[look="segment"] { padding: 6px 2px; }
QPushButton[look="filter"] { padding: 3px 2px; border-radius: 6px; }
QPushButton[look="flat"], QToolButton[look="flat"] { background: transparent; color: @muted; font-weight: 400; padding: 2px 4px; }
QPushButton[look="flat"]:hover, QToolButton[look="flat"]:hover { background: @key; }
QPushButton:disabled, QToolButton:disabled { color: @off; }
QPushButton[look="primary"]:disabled, QPushButton:checked:disabled { background: @key; }
QPushButton[look="chip"], QPushButton[look="struckChip"] { font-weight: 400; padding: 1px 4px; border-radius: 6px; }
QPushButton[look="struckChip"] { color: @muted; text-decoration: line-through; }
QPushButton[look="struckChip"]:disabled { background: transparent; color: @muted; }
QPushButton:focus, QToolButton:focus { border-color: @text; }
QPushButton[look="tab"] { background: transparent; color: @muted; font-weight: 400; border: none; border-bottom: 2px solid @line; border-radius: 0; padding: 6px 0; }
QPushButton[look="tab"]:checked { color: @text; font-weight: 600; border-bottom-color: @accent; }
QPushButton[look="tab"]:disabled { color: @off; }
QPushButton[look="tab"]:focus { background: @key; }
QFrame[look="card"] { background: @panel; border-radius: 12px; }
QFrame[look="chosenCard"] { background: @panel; border: 2px solid @accent; border-radius: 12px; }
QPushButton[look="link"] { background: transparent; color: @accent; font-weight: 400; padding: 2px 4px; }
QPushButton[look="link"]:hover { background: @key; }
QPushButton[look="link"]:disabled { color: @off; }
QPushButton::menu-indicator { width: 0; }
QTextBrowser { background: transparent; border: none; }
#qt_calendar_navigationbar { background: @window; padding-bottom: 6px; }
#qt_calendar_navigationbar QToolButton { padding: 5px 8px; margin: 0 2px 6px; }
QToolButton::menu-indicator { image: none; }
QFrame[look="notice"] { background: @area; border-radius: 10px; }
QFrame[look="alert"] { background: @errorShade; border-radius: 10px; }
QLabel[heading] { font-weight: 600; }
QLabel[heading="small"] { font-size: 16px; }
QLabel[heading="usual"] { font-size: 18px; }
QLabel[heading="large"] { font-size: 23px; }
QLabel[look="muted"] { color: @muted; }
QLabel[look="error"] { color: @error; font-weight: 600; }
QLabel[look="removal"] { color: @warning; font-weight: 600; }
QLabel[look="placement"] { color: @entry; font-weight: 600; }
QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > QWidget[look="bare"] { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 10px; margin: 2px; }
QScrollBar:horizontal { background: transparent; height: 10px; margin: 2px; }
QScrollBar::handle { background: @off; border-radius: 3px; min-height: 28px; min-width: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QAbstractItemView { background: @panel; border: 2px solid transparent; border-radius: 12px; padding: 4px; outline: none; }
QListView[look="shelf"] { background: transparent; border: none; padding: 0; }
QAbstractItemView:focus { border-color: @line; }
QTreeView::item, QListView::item { padding: 5px 6px; border: none; }
QTreeView::item:selected, QListView::item:selected { background: @area; color: @text; }
QHeaderView { background: @panel; border: none; border-radius: 0; padding: 0; }
QHeaderView::section { background: @panel; color: @muted; border: none; border-bottom: 1px solid @line; padding: 4px 6px; }
QLineEdit { background: @panel; border: 2px solid @line; border-radius: 8px; padding: 5px; }
QLineEdit:focus { border-color: @accent; }
QCheckBox { spacing: 9px; padding: 3px; border: 2px solid transparent; border-radius: 6px; outline: none; }
QCheckBox:focus { border-color: @text; }
QProgressBar { background: @key; border: none; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: @accent; border-radius: 4px; }
)";

constexpr auto kNoRules = " ";

// Grounds alone would not show where a control ends.
constexpr auto kRimsOfHighContrast = R"(
QPushButton:!focus, QToolButton:!focus, QAbstractItemView:!focus { border-color: @line; }
QPushButton[look="flat"]:!focus, QToolButton[look="flat"]:!focus, QPushButton[look="link"]:!focus, QPushButton[look="row"]:!focus:!checked { border-color: transparent; }
QPushButton[look="tab"]:checked { border-color: @accent; }
QPushButton[look="link"] { text-decoration: underline; }
QPushButton:focus, QToolButton:focus, QAbstractItemView:focus { border-color: @warning; }
QFrame[look="card"], QFrame[look="notice"], QFrame[look="alert"] { border: 1px solid @line; }
QMenu::item:selected, QMenuBar::item:selected { background: @accent; color: @onAccent; }
)";

/// Fusion, with a flat check box and no stock icons on buttons.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                         hint == SH_ItemView_ActivateItemOnSingleClick;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        constexpr int kIndicatorSide = 18;
        if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) {
            return scaled(kIndicatorSide);
        }
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        return metric == PM_ButtonIconSize ? scaled(usual) : usual;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool on = option->state.testFlag(State_On);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(on ? currentTheme().accent : currentTheme().muted, 1.5));
        painter->setBrush(on ? currentTheme().accent : currentTheme().panel);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(1, 1, -1, -1), 4, 4);
        if (on) {
            iconOf(Symbol::Check)
                .paint(painter, option->rect.adjusted(2, 2, -2, -2), Qt::AlignCenter, QIcon::Normal, QIcon::On);
        }
        painter->restore();
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->windowType() == Qt::Window || widget->windowType() == Qt::Dialog) {
            setDarkTitleBar(*widget, currentTheme().dark);
        }
    }
};

QColor disabledInk(const Theme& theme)
{
    return mixed(theme.key, theme.muted, 0.5);
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.text, theme.key, theme.keyHover, theme.thinLine, theme.thinLine, theme.text, theme.text,
                     theme.panel, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, disabledInk(theme));
    }
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    // A name that begins another comes after it.
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", theme.window},    {"@panel", theme.panel},
        {"@key", theme.key},          {"@hover", theme.keyHover},
        {"@text", theme.text},        {"@muted", theme.muted},
        {"@accent", theme.accent},    {"@onAccent", theme.onAccent},
        {"@warning", theme.warning},  {"@errorShade", theme.errorShade},
        {"@error", theme.error},      {"@entry", theme.entry},
        {"@area", theme.areaShade},   {"@line", theme.thinLine},
        {"@off", disabledInk(theme)}, {"@brighter", mixed(theme.accent, theme.text, 0.18)}};
    QString sheet = QString(kStyleSheet) + (theme.isHeavy ? kRimsOfHighContrast : "");
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& length : QRegularExpression(R"(\d+(?=px))").globalMatch(sheet)) {
        result += sheet.mid(done, length.capturedStart() - done) + QString::number(scaled(length.captured().toInt()));
        done = length.capturedEnd();
    }
    return result + sheet.mid(done);
}

} // namespace

void applyTheme(const Theme& theme)
{
    const Theme* before = std::exchange(chosenTheme(), &theme);
    if (before == &theme) {
        return;
    }
    if (before == nullptr) {
        const QFont font = themeFont(textSize());
        QApplication::setStyle(new FlatStyle);
        // The first style sheet is a change of style, which brings back the system's fonts for menus and lists.
        qApp->setStyleSheet(kNoRules);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

void setTextSize(int pixels)
{
    if (pixels == textSize()) {
        return;
    }
    // Widgets under a style sheet would not follow the application's font.
    qApp->setStyleSheet(kNoRules);
    scaleLengthsTo(pixels);
    QApplication::setFont(themeFont(textSize()));
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
}

const Theme& currentTheme()
{
    return chosenTheme() != nullptr ? *chosenTheme() : darkTheme();
}

} // namespace nonet
