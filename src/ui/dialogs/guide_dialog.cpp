#include "ui/dialogs/guide_dialog.h"

#include "core/explain/names.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "engine/engine.h"
#include "ui/panels/terms.h"
#include "ui/style/style.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBrowser>

namespace nonet {
namespace {

void write(const Article& article, QTextDocument& document)
{
    const auto formatOf = [](double scale, QFont::Weight weight) {
        QTextCharFormat format;
        format.setFont(themeFont(textSize() * scale, weight));
        return format;
    };
    QTextBlockFormat spaced;
    spaced.setTopMargin(textSize());
    document.clear();
    QTextCursor cursor(&document);
    cursor.insertText(article.title, formatOf(1.5, QFont::DemiBold));
    for (const Article::Section& section : article.sections) {
        if (!section.text.isEmpty()) {
            QTextCharFormat heading = formatOf(1, QFont::DemiBold);
            heading.setAnchor(true);
            heading.setAnchorNames({section.heading});
            cursor.insertBlock(spaced);
            cursor.insertText(section.heading, heading);
            cursor.insertBlock({});
            cursor.insertText(section.text, formatOf(1, QFont::Normal));
        }
    }
}

std::optional<Hint> exampleHint(std::monostate /*nothing*/, const Cancel& /*cancel*/)
{
    return std::nullopt;
}

std::optional<Hint> exampleHint(Technique technique, const Cancel& cancel)
{
    // The trial has no position of its own, since the generator makes none that needs one.
    const Position position = exampleOf(technique == Technique::Trial ? Technique::ForcingNet : technique);
    std::optional<Step> step = findFirst(position, technique, cancel);
    if (technique == Technique::Trial) {
        step = trialStep(position, oracleOf(engine::solve(position.puzzle()).solutions.front()));
    }
    return step ? std::optional(Hint{position, std::move(*step)}) : std::nullopt;
}

std::optional<Hint> exampleHint(Variant variant, const Cancel& cancel)
{
    const Position position = exampleOf(variant);
    std::optional<Step> step = findEasiest(position, Technique::Trial, cancel);
    return step ? std::optional(Hint{position, std::move(*step)}) : std::nullopt;
}

} // namespace

GuideDialog::GuideDialog(QWidget& parent, const std::function<void(Technique)>& practise,
                         const std::function<void(const Lesson&)>& teach)
    : Dialog(parent, Tr::tr("Guide")), query_(new QLineEdit), list_(new LevelList(Tr::tr("Contents"))),
      noMatch_(makeLabel(Tr::tr("The guide has nothing by that name."), "muted")),
      back_(makeButton(
          {}, [this] { openAt(beforeLookUp_); }, "link")),
      text_(new QTextBrowser),
      practise_(
          makeButton(Tr::tr("Practise this"), closingThen([this, practise] { practise(currentTechnique().value()); }))),
      lesson_(makeButton(Tr::tr("Take the lesson"),
                         closingThen([this, teach] { teach(*lessonOn(currentTechnique().value())); })))
{
    QTreeWidgetItem* chapter = nullptr;
    for (const GuidePage& page : book_) {
        if (chapter == nullptr || chapter->text(0) != page.chapter) {
            chapter = list_->addRow(page.chapter, {}, std::nullopt);
            LevelList::emphasise(*chapter);
        }
        const auto* technique = std::get_if<Technique>(&page.subject);
        rows_.push_back(list_->addRow(
            page.article.title, {}, technique != nullptr ? std::optional(levelOf(*technique)) : std::nullopt, chapter));
    }
    query_->setPlaceholderText(Tr::tr("Search"));
    query_->setAccessibleName(query_->placeholderText());
    query_->setClearButtonEnabled(true);
    // Some names differ only in their last figure.
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setMinimumWidth(qRound(textSize() * 13));
    list_->setExpandsOnDoubleClick(false);
    text_->setOpenLinks(false);
    text_->setMinimumWidth(qRound(textSize() * 15));
    text_->document()->setUndoRedoEnabled(false);
    back_->setAutoDefault(false);
    illustration_->setLayout(makeColumn({{board_, 7}, {card_, 3}}));
    setContent(
        makeRow({{makeColumn({query_, noMatch_, {list_, 1}}), 7},
                 {makeRow({{makeColumn({makeRow({back_, nullptr}), text_}), 4}, {illustration_, 6}}, kPadding), 22}},
                kPadding),
        Tr::tr("Close"), practise_, lesson_);
    resize((QSize(80, 57) * textSize()).boundedTo(parent.window()->size() - QSize(0, 2 * kPadding)));

    connect(query_, &QLineEdit::textChanged, this, &GuideDialog::listMatches);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            row->setExpanded(true);
            showPage(indexIn(rows_, row->childCount() > 0 ? row->child(0) : row));
        }
    });
    connect(text_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { lookUp(link.fragment(QUrl::FullyDecoded)); });
    connect(card_, &ExplanationCard::linkChanged, this, &GuideDialog::drawExample);
    listMatches();
    query_->setFocus();
}

void GuideDialog::turnTo(const GuidePage::Subject& subject)
{
    openAt(indexIn(book_, subject, &GuidePage::subject));
    list_->setFocus();
}

// Enter in the search field must not start the drill of whatever page is on show.
void GuideDialog::keyPressEvent(QKeyEvent* event)
{
    if (query_->hasFocus() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Down)) {
        list_->setFocus();
    } else {
        Dialog::keyPressEvent(event);
    }
}

void GuideDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && isVisible()) {
        showPage(page_);
    }
    Dialog::changeEvent(event);
}

std::optional<Technique> GuideDialog::currentTechnique() const
{
    const auto* technique = std::get_if<Technique>(&book_[page_].subject);
    return technique != nullptr ? std::optional(*technique) : std::nullopt;
}

void GuideDialog::openAt(int page)
{
    query_->clear();
    list_->setCurrentItem(rows_.at(page));
}

void GuideDialog::listMatches()
{
    const std::vector<int> found = search(book_, query_->text());
    const bool isSearching = found.size() < book_.size();
    for (QTreeWidgetItem* row : rows_) {
        row->setHidden(true);
        row->parent()->setHidden(true);
        row->parent()->setExpanded(isSearching);
    }
    for (const int page : found) {
        rows_[page]->setHidden(false);
        rows_[page]->parent()->setHidden(false);
    }
    noMatch_->setVisible(found.empty());
    if (!found.empty()) {
        list_->setCurrentItem(rows_[isSearching ? found.front() : page_]);
        list_->currentItem()->parent()->setExpanded(true);
    }
}

void GuideDialog::showPage(int page)
{
    page_ = page;
    write(book_[page].article, *text_->document());
    if (book_[page].article.title != articleOnTheWords().title) {
        markTerms(*text_->document());
    }
    text_->moveCursor(QTextCursor::Start);
    back_->hide();
    const std::optional<Technique> technique = currentTechnique();
    practise_->setEnabled(technique && technique != Technique::Trial);
    lesson_->setEnabled(technique && lessonOn(*technique) != nullptr);
    illustration_->setHidden(std::holds_alternative<std::monostate>(book_[page].example));
    finding_.start(
        [shown = book_[page].example](const Cancel& cancel) {
            return std::visit([&](auto subject) { return exampleHint(subject, cancel); }, shown);
        },
        [this](const std::optional<Hint>& hint) {
            if (hint) {
                example_ = hint->position;
                CardContent content{explain(*hint, Dose::Argument)};
                content.explanation.title = fill(Tr::tr("Example: %1"), content.explanation.title);
                card_->present(std::move(content));
                drawExample();
            }
        });
}

void GuideDialog::lookUp(const QString& term)
{
    beforeLookUp_ = page_;
    openAt(indexIn(book_, articleOnTheWords().title, [](const GuidePage& page) { return page.article.title; }));
    back_->setText("← " + book_[beforeLookUp_].article.title);
    back_->show();
    text_->setTextCursor(text_->document()->find(QRegularExpression('^' + QRegularExpression::escape(term) + '$')));
    text_->scrollToAnchor(term);
}

void GuideDialog::drawExample()
{
    if (example_) {
        // Only the candidates that matter: the example is small, and a beginner should see the pattern, not a thicket.
        BoardScene scene{example_->puzzle(), example_->digits()};
        scene.show(card_->highlights(), *example_);
        board_->setScene(scene);
        board_->zoomToArgument();
    }
}

} // namespace nonet
