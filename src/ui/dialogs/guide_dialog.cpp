#include "ui/dialogs/guide_dialog.h"

#include "core/explain/guide.h"
#include "core/explain/names.h"
#include "core/logic/finding.h"
#include "core/logic/path.h"
#include "core/storage/examples.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "engine/engine.h"
#include "ui/style/style.h"

#include <QScrollArea>

namespace nonet {
namespace {

QString htmlOf(const Article& article)
{
    // The typeface is bundled in no heavier weight than this.
    const QString strong = R"(<span style="font-weight: 600; font-size: %1px">%2</span>)";
    QString html = fill(strong, qRound(textSize() * 1.5), article.title.toHtmlEscaped());
    for (const Article::Section& section : article.sections) {
        if (section.text.isEmpty()) {
            continue;
        }
        html += fill("<p>%1<br>%2</p>", fill(strong, qRound(textSize()), section.heading.toHtmlEscaped()),
                     section.text.toHtmlEscaped());
    }
    return html;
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

GuideDialog::GuideDialog(QWidget& parent, const std::function<void(Technique)>& practise)
    : Dialog(parent, Tr::tr("Guide")), list_(new LevelList(Tr::tr("Contents"))),
      practise_(makeButton(Tr::tr("Practise this"), closingThen([this, practise] {
                               practise(currentTechnique().value_or(Technique::FullHouse));
                           })))
{
    for (const Article& article : basicArticles()) {
        list_->addRow(article.title, {}, std::nullopt);
        ++basicCount_;
    }
    for (const LadderRow& row : ladder()) {
        list_->addRow(techniqueName(row.technique), {}, row.level);
    }
    for (const Preset& preset : presets()) {
        list_->addRow(variantName(preset.variant), {}, std::nullopt);
    }

    // Some names differ only in their last figure.
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setMinimumWidth(qRound(textSize() * 13));
    list_->setMaximumWidth(qRound(textSize() * 18));
    text_->setTextFormat(Qt::RichText);
    text_->setWordWrap(true);
    text_->setAlignment(Qt::AlignTop);
    QScrollArea* page = makeScrolling(makeColumn({text_}));
    page->setMinimumWidth(qRound(textSize() * 15));
    setContent(makeRow({{list_, 3}, {page, 4}, {makeColumn({{board_, 7}, {card_, 3}}), 6}}, kPadding), Tr::tr("Close"),
               practise_);
    resize(QSize(1120, 800).boundedTo(parent.window()->size()));

    connect(list_, &QTreeWidget::currentItemChanged, this, &GuideDialog::showPage);
    connect(card_, &ExplanationCard::linkChanged, this, &GuideDialog::drawExample);
    list_->setCurrentRow(0);
    list_->setFocus();
}

void GuideDialog::turnTo(Technique technique)
{
    list_->setCurrentRow(basicCount_ + rankOf(technique));
}

std::optional<Technique> GuideDialog::currentTechnique() const
{
    const int index = list_->currentRow() - basicCount_;
    return index < 0 || index >= kTechniqueCount ? std::nullopt : std::optional(ladder()[index].technique);
}

void GuideDialog::turnTo(Variant variant)
{
    list_->setCurrentRow(basicCount_ + kTechniqueCount + static_cast<int>(variant));
}

void GuideDialog::showPage()
{
    const std::optional<Technique> technique = currentTechnique();
    const std::array illustrations{Technique::FullHouse, Technique::Skyscraper, Technique::HiddenSingle};
    const int row = std::max(0, list_->currentRow());
    std::variant<Technique, Variant> shown;
    if (row < basicCount_) {
        shown = illustrations.at(row);
        text_->setText(htmlOf(basicArticles()[row]));
    } else {
        shown = technique ? decltype(shown)(*technique) : presets()[row - basicCount_ - kTechniqueCount].variant;
        text_->setText(htmlOf(std::visit([](auto subject) { return articleOf(subject); }, shown)));
    }
    practise_->setEnabled(technique && technique != Technique::Trial);
    finding_.start(
        [shown](const Cancel& cancel) {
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
