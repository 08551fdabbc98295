#include "ui/panels/explanation_card.h"

#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "platform/desktop/announce.h"
#include "ui/style/style.h"

#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace nonet {
namespace {

// Up to here an argument is short enough to need no arrows.
constexpr int kMostBeatsAtOnce = 4;
// The text takes all the room that it can use before any is left empty.
constexpr int kFirstClaim = 1000;
// Beyond this, drawing all of a net's arrows together only hides the board.
constexpr int kMostBeatsDrawnTogether = 12;
constexpr int kCardToChips = 10;

/// By value, because running it may replace the card's content.
void runIfSet(Handler handler)
{
    if (const Handler own = std::move(handler)) {
        own();
    }
}

} // namespace

class ExplanationCard::DoseDots : public QWidget {
public:
    DoseDots() { setFixedSize(scaled(kPitch * kDoses.size()), scaled(kPitch)); }

    void setDose(Dose dose)
    {
        dose_ = dose;
        //: Its number, and how many there are.
        setToolTip(fill(Tr::tr("Hint %1 of %2"), static_cast<int>(dose), std::ssize(kDoses)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(static_cast<double>(height()) / kPitch, static_cast<double>(height()) / kPitch);
        for (const Dose dose : kDoses) {
            painter.setPen(QPen(dose <= dose_ ? currentTheme().accent : currentTheme().muted, 1.2));
            painter.setBrush(dose <= dose_ ? currentTheme().accent : QColor(Qt::transparent));
            painter.drawEllipse(QPointF(static_cast<int>(dose) - 0.5, 0.5) * kPitch, 3.5, 3.5);
        }
    }

private:
    static constexpr int kPitch = 13;

    Dose dose_ = Dose::Technique;
};

CardContent plainCard(const QString& title, const QStringList& paragraphs)
{
    return {.explanation = {.title = title, .paragraphs = paragraphs}};
}

ExplanationCard::ExplanationCard()
    : dots_(new DoseDots), scroll_(makeScrolling(makeColumn({body_, chips_, nullptr}))),
      close_(makeIconButton(Symbol::Close, Tr::tr("Close"), [this] { runIfSet(content_.close); })),
      previous_(makeIconButton(
          Symbol::Previous, Tr::tr("Previous Link"), [this] { runIfSet(stepping(-1)); }, "")),
      next_(makeIconButton(
          Symbol::Next, Tr::tr("Next Link"), [this] { runIfSet(stepping(1)); }, ""))
{
    setLook(*this, "card");
    connect(body_, &Transcript::beatClicked, this, [this](int beat) { goToLink(beat == beat_ ? -1 : beat); });
    connect(body_, &Transcript::pointedAt, this, &ExplanationCard::pointedAt);

    counter_->setAlignment(Qt::AlignCenter);
    stepper_->setLayout(makeRow({previous_, {counter_, 1}, next_}));
    scroll_->setAccessibleName(Tr::tr("Explanation"));

    QBoxLayout* row = makeRow({});
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeButton({}, [this, index] { runIfSet(content_.buttons[index].run); });
        buttons_[index]->setAutoDefault(false);
        row->addWidget(buttons_[index]);
    }
    // Only the argument scrolls: what Apply will do is always in sight.
    words_ = makeColumn(
        {lead_, makeRow({{title_, 1}, spinner_, dots_, close_}), {scroll_, kFirstClaim}, conclusion_, nullptr});
    setLayout(makeColumn({{words_, 1}, stepper_, row}));
    setPadding(*layout(), {kPadding - 2, kPadding - 6, kPadding - 4, kPadding - 4});
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    showContent();
}

QSize ExplanationCard::minimumSizeHint() const
{
    return QSize(12, 11) * textSize();
}

void ExplanationCard::present(CardContent content)
{
    const bool same = content.explanation.text() == content_.explanation.text();
    content_ = std::move(content);
    beat_ = same ? beat_ : -1;
    showContent();
}

Highlights ExplanationCard::highlights() const
{
    const Explanation& explanation = content_.explanation;
    const auto count = std::ssize(explanation.beats);
    Highlights whole = explanation.highlights;
    if (beat_ < 0) {
        if (count > kMostBeatsDrawnTogether) {
            whole.links.clear();
            std::erase_if(whole.marks,
                          [](const Highlights::Mark& mark) { return mark.role == Highlights::Role::Opposite; });
        }
        return whole;
    }
    Highlights part = explanation.highlightsAt(beat_);
    if (beat_ + 1 == count) {
        std::ranges::copy_if(whole.marks, std::back_inserter(part.marks),
                             [](const Highlights::Mark& mark) { return mark.isEffect(); });
    }
    return part;
}

Handler ExplanationCard::stepping(int direction)
{
    const int beat = beat_ + direction;
    if (beat < -1 || beat >= std::ssize(content_.explanation.beats)) {
        return {};
    }
    return [this, beat] { goToLink(beat); };
}

void ExplanationCard::goToLink(int beat)
{
    beat_ = beat;
    showContent();
    emit linkChanged();
}

void ExplanationCard::revealLink()
{
    if (body_->leadingLink() < 0) {
        scroll_->verticalScrollBar()->setValue(0);
        return;
    }
    const QRect row = body_->rowOf(body_->leadingLink());
    scroll_->ensureVisible(0, row.center().y(), 0, row.height() / 2 + kPadding);
}

void ExplanationCard::showContent()
{
    const Explanation& explanation = content_.explanation;
    const auto count = std::ssize(explanation.beats);
    const bool places =
        std::ranges::count(explanation.highlights.marks, Highlights::Role::Placed, &Highlights::Mark::role) > 0;
    const char* effectLook = places ? "placement" : "removal";
    showText(*title_, explanation.title);
    showText(*lead_, content_.lead);
    setLook(*lead_, content_.leadIsCorrection ? "removal" : "placement");
    body_->setText(explanation.paragraphs, explanation.beats, beat_);
    showText(*conclusion_, prose({explanation.conclusion, content_.prompt}));
    setLook(*conclusion_, content_.prompt.isEmpty() ? effectLook : "muted");
    spinner_->setVisible(content_.busy);
    dots_->setVisible(content_.dose.has_value());
    dots_->setDose(content_.dose.value_or(Dose::Technique));
    close_->setVisible(static_cast<bool>(content_.close));
    stepper_->setVisible(count > kMostBeatsAtOnce && content_.prompt.isEmpty());
    counter_->setText(beat_ < 0
                          ? Tr::tr("%n link(s)", nullptr, static_cast<int>(count))
                          : fill(/*: Its number, and how many there are. */ Tr::tr("Link %1 of %2"), beat_ + 1, count));
    previous_->setEnabled(static_cast<bool>(stepping(-1)));
    next_->setEnabled(static_cast<bool>(stepping(1)));
    chips_->setChips(content_.chips);
    showButtons();
    fitText();
    const QString whole = prose({lead_->text(), explanation.text(), content_.prompt});
    const QString spoken = headed(title_->text(), beat_ < 0 ? whole : explanation.beats[beat_].text).simplified();
    if (spoken != accessibleName()) {
        // Later, when the layout has made room for the new text.
        QTimer::singleShot(0, this, &ExplanationCard::revealLink);
        setAccessibleName(spoken);
        announce(*this, content_.isFiller && content_.lead.isEmpty() ? QString() : spoken);
    }
}

bool ExplanationCard::event(QEvent* event)
{
    if (layout() != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)) {
        fitText();
    }
    return QFrame::event(event);
}

void ExplanationCard::fitText()
{
    const int room = width() - scaled(2 * kPadding + kSpacing);
    const int chipsHeight = chips_->heightForWidth(room);
    // They would part an argument from its conclusion, so they follow it where the card can spare the room.
    const bool chipsComeLast = !conclusion_->isHidden() && chipsHeight * kCardToChips <= height();
    auto* column = qobject_cast<QBoxLayout*>(chipsComeLast ? words_ : scroll_->widget()->layout());
    if (column->indexOf(chips_) < 0) {
        column->insertWidget(1 + std::max(column->indexOf(conclusion_), column->indexOf(body_)), chips_);
    }
    const int needed = body_->heightForWidth(room) + (chipsComeLast || chipsHeight == 0 ? 0 : kSpacing + chipsHeight);
    scroll_->setMaximumHeight(std::max(scroll_->minimumHeight(), needed + kSpacing));
}

void ExplanationCard::showButtons()
{
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const CardButton button = index < content_.buttons.size() ? content_.buttons[index] : CardButton();
        buttons_[index]->setText(button.text);
        buttons_[index]->setToolTip(button.toolTip);
        buttons_[index]->setEnabled(static_cast<bool>(button.run));
        buttons_[index]->setHidden(button.text.isEmpty());
        setLook(*buttons_[index], button.primary ? "primary" : "");
    }
}

} // namespace nonet
