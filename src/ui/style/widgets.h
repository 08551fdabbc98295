#pragma once

#include "render/icons.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <functional>

class QButtonGroup;
class QScrollArea;

// The small parts that panels and dialogs are put together from. A look names a rule of the style sheet.
namespace nonet {

using Handler = std::function<void()>;

inline constexpr int kSpacing = 6;
inline constexpr int kPadding = 16;

void setLook(QWidget& widget, const char* look);

/// Always plain text, whatever it holds, and wrapping.
QLabel* makeLabel(const QString& text = {}, const char* look = "");
/// Its size names a rule of the style sheet: "plain", "small", "usual" or "large". A font of its own would not do,
/// since the sheet puts back the first that it has seen.
QLabel* makeHeading(const QString& text = {}, const char* size = "usual");
/// For a few words, which are then far quicker to lay out.
QLabel* onOneLine(QLabel* label);
/// Hides a label that has nothing to say.
void showText(QLabel& label, const QString& text);
/// A click leaves the keyboard focus where it is.
QPushButton* makeButton(const QString& text, const Handler& onClick, const char* look = "");
QToolButton* makeIconButton(Symbol symbol, const QString& name, const Handler& onClick, const char* look = "flat");
/// Moves a window as near to a place as keeps it whole on its screen.
void moveOnScreen(QWidget& window, QPoint place);
/// Empties a layout. Its widgets go later, since one of them may be running this.
void clearLayout(QLayout& layout);
void dressAsCard(QFrame& frame, QLayout* content);
QFrame* makeCard(QLayout* content);
/// A ring that fills up, and turns into a tick when it is full.
void paintProgressRing(QPainter& painter, const QRectF& bounds, double share);
QScrollArea* makeScrolling(QLayout* content, QWidget* parent = nullptr);

/// A widget, a layout, or stretch if it is null.
struct LayoutPart {
    LayoutPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    LayoutPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}
    LayoutPart(std::nullptr_t) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, int spacing = kSpacing);
QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, int spacing = kSpacing);

/// A row of buttons of which one is on.
class Segments : public QWidget {
public:
    Segments(const QStringList& names, const std::function<void(int)>& onChosen, const char* look = "segment");

    int current() const;
    void setCurrent(int index);
    QAbstractButton& button(int index) const;

private:
    QButtonGroup* group_;
};

/// Turns while it is on show.
class Spinner : public QWidget {
public:
    Spinner();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Where a choice stands among those on screen.
template <typename Choices, typename Choice, typename Projection = std::identity>
int indexIn(const Choices& choices, const Choice& choice, Projection projection = {})
{
    return static_cast<int>(std::ranges::find(choices, choice, projection) - std::ranges::begin(choices));
}

} // namespace nonet
