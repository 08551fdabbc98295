#include "ui/dialogs/kind_dialog.h"

#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"
#include "ui/dialogs/dialog.h"
#include "ui/jobs/profile.h"
#include "ui/panels/kind_tile.h"
#include "ui/style/style.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace nonet {
namespace {

constexpr int kColumns = 8;
constexpr int kSmallestCage = 2;

class KindDialog : public Dialog {
public:
    KindDialog(QWidget& parent, Variants current, KindRange range)
        : Dialog(parent, range == KindRange::Any ? Tr::tr("Tick the rules") : Tr::tr("Kinds of puzzle")),
          variants_(current), range_(range)
    {
        setGap(*tiles_, kSpacing);
        for (const Preset& preset : presets()) {
            auto* tile = buttons_.emplace_back(new KindTile(preset.variant));
            const auto index = static_cast<int>(preset.variant);
            tiles_->addWidget(tile, index / kColumns, index % kColumns);
            connect(tile, &QAbstractButton::clicked, this, [this, variant = preset.variant] { choose(variant); });
        }
        combines_->setChecked(range == KindRange::Any || current.count() > 1);
        connect(combines_, &QCheckBox::toggled, this, [this] {
            variants_ = variants_.list().front();
            showChoice();
        });
        rules_->setAlignment(Qt::AlignTop);
    }

    void openWith(QLayout* options, const std::function<void(Variants)>& chosen)
    {
        QScrollArea* rules = makeScrolling(makeColumn({rules_}));
        rules->setFixedHeight(qRound(textSize() * 4));
        setContent(makeColumn({{tiles_, 1}, combines_, rules, options}), Tr::tr("Cancel"),
                   makeButton(Tr::tr("Choose"), closingThen([this, chosen] { chosen(variants_); })));
        combines_->setHidden(range_ == KindRange::Any);
        showChoice();
        resize(QSize(scaled(1060), scaled(560)).boundedTo(parentWidget()->window()->size()));
        open();
    }

private:
    Variants toggled(Variant variant) const
    {
        if (variant == Variant::Classic || !combines_->isChecked()) {
            return variant;
        }
        return variants_.has(variant) ? variants_.without(variant) : variants_.with(variant);
    }

    /// Regions are not painted on a Samurai, and the white dots of a kropki are those of a consecutive puzzle.
    bool isPossible(Variants variants) const
    {
        const auto hasBoth = [&](Variant one, Variant other) { return variants.has(one) && variants.has(other); };
        return range_ == KindRange::Offered
                   ? isOffered(variants, kClassicSize)
                   : !hasBoth(Variant::Samurai, Variant::Jigsaw) && !hasBoth(Variant::Kropki, Variant::Consecutive);
    }

    void choose(Variant variant)
    {
        variants_ = toggled(variant);
        showChoice();
    }

    void showChoice()
    {
        for (const Preset& preset : presets()) {
            KindTile& tile = *buttons_[static_cast<int>(preset.variant)];
            tile.setChecked(variants_.has(preset.variant));
            tile.setEnabled(isPossible(toggled(preset.variant)));
        }
        rules_->setText(statementOf(variants_, kClassicSize));
    }

    Variants variants_;
    KindRange range_;
    QGridLayout* tiles_ = new QGridLayout;
    std::vector<KindTile*> buttons_;
    QCheckBox* combines_ = new QCheckBox(Tr::tr("Combine two kinds"));
    QLabel* rules_ = makeLabel({}, "muted");
};

} // namespace

void chooseVariants(QWidget& parent, Variants current, KindRange range, const std::function<void(Variants)>& chosen)
{
    (new KindDialog(parent, current, range))->openWith(makeRow({}), chosen);
}

void chooseKindToPlay(QWidget& parent, Profile& profile)
{
    const Settings& now = profile.settings();
    auto* symmetric = new QCheckBox(Tr::tr("Symmetric givens"));
    symmetric->setChecked(now.symmetricGivens);
    QStringList sizes;
    for (int size = kSmallestCage; size <= kClassicSize; ++size) {
        sizes << asText(size);
    }
    auto* cage = new Segments(sizes, {});
    cage->setCurrent(now.largestCage - kSmallestCage);
    cage->setAccessibleName(Tr::tr("Largest cage"));
    QLabel* label = onOneLine(makeLabel(cage->accessibleName()));
    (new KindDialog(parent, nearestOffered(now.lastKind).variants, KindRange::Offered))
        ->openWith(
            makeRow({symmetric, nullptr, label, {cage, 2}}, kPadding), [&profile, symmetric, cage](Variants variants) {
                profile.changeSettings([&](Settings& settings) {
                    const int size = variants == settings.lastKind.variants ? settings.lastKind.size : kClassicSize;
                    settings.lastKind = nearestOffered({variants, size, settings.lastKind.level});
                    settings.symmetricGivens = symmetric->isChecked();
                    settings.largestCage = cage->current() + kSmallestCage;
                });
            });
}

} // namespace nonet
