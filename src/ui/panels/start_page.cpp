#include "ui/panels/start_page.h"

#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {
namespace {

// The pictures take all the room that they can use before any is left empty.
constexpr int kShareOfTiles = 100;

struct Shortlisted {
    Variant variant;
    int size = kClassicSize;
};

constexpr auto kShortlist = std::to_array<Shortlisted>({{Variant::Classic},
                                                        {Variant::Killer},
                                                        {Variant::Jigsaw},
                                                        {Variant::Diagonal},
                                                        {Variant::Windoku},
                                                        {Variant::Samurai},
                                                        {Variant::Classic, kBoardSizes.back()}});

class Logo : public QWidget {
public:
    Logo() { setFixedSize(kSide, kSide); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintLogo(painter, rect());
    }

private:
    static constexpr int kSide = 52;
};

/// Room between two groups, which a small window does without.
LayoutPart breathingSpace()
{
    QBoxLayout* space = makeColumn({});
    space->addSpacerItem(new QSpacerItem(0, kPadding, QSizePolicy::Minimum, QSizePolicy::Maximum));
    return {space, kShareOfTiles / 10};
}

QPushButton* buttonFor(QAction& action, const QString& text)
{
    QPushButton* button = makeButton(text, [&action] { action.trigger(); });
    button->setAutoDefault(true);
    QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

StartPage::StartPage(const Commands& commands)
    : sizes_(new SizeChooser([this] {
          emit boardChanged(nearestOffered({kind_.variants, sizes_->boardSize(), kind_.level}));
      })),
      levels_(new LevelButtons(3,
                               [this](Level level) {
                                   emit chosen({kind_.variants, kind_.size, level});
                               })),
      back_(buttonFor(commands.action(Command::Dismiss), Tr::tr("Back to game")))
{
    // The page keeps its shape when a small board has fewer levels.
    levels_->setHighest(kLevels.back());
    levels_->setFixedHeight(levels_->minimumSizeHint().height());
    rules_->setFixedHeight(qRound(textSize() * 4.9));
    sizes_->setFixedWidth(qRound(textSize() * 24));
    waiting_->setLayout(makeRow({new Spinner,
                                 {makeLabel(Tr::tr("Making your puzzle…")), 1},
                                 buttonFor(commands.action(Command::Dismiss), Tr::tr("Cancel"))},
                                kPadding));
    waiting_->hide();
    QBoxLayout* title =
        makeColumn({makeHeading("Nonet", 1.9), makeLabel(Tr::tr("Sudoku with a patient coach"), "muted")}, 0);
    QBoxLayout* others = makeRow({buttonFor(commands.action(Command::EnterOwn), Tr::tr("Enter your own")),
                                  buttonFor(commands.action(Command::Open), Tr::tr("Open…")),
                                  buttonFor(commands.action(Command::RecentGames), Tr::tr("Recent games"))},
                                 kSpacing + 2);
    QPushButton* options = makeButton(
        Tr::tr("More kinds and options"), [this] { emit moreKindsWanted(); }, "flat");
    options->setAutoDefault(true);
    auto* column = new QWidget;
    column->setMaximumWidth(qRound(textSize() * 76));
    column->setLayout(makeColumn({nullptr,
                                  makeRow({new Logo, {title, 1}, back_}, kPadding - 2),
                                  breathingSpace(),
                                  {makeTiles(), kShareOfTiles},
                                  makeRow({{rules_, 1}, makeColumn({sizes_, options}, 2)}, kPadding),
                                  levels_,
                                  breathingSpace(),
                                  others,
                                  waiting_,
                                  noticePlace_,
                                  nullptr},
                                 kSpacing + 2));
    setLayout(makeRow({nullptr, {column, kShareOfTiles}, nullptr}));
    layout()->setContentsMargins(kSpacing, 0, kSpacing, kSpacing);
}

QBoxLayout* StartPage::makeTiles()
{
    QBoxLayout* row = makeRow({});
    for (const Shortlisted& each : kShortlist) {
        row->addWidget(tiles_.emplace_back(new KindTile(each.variant, each.size)), 1);
        connect(tiles_.back(), &QAbstractButton::clicked, this, [this, each] {
            // A small size is kept, but one that has a picture of its own is not.
            const int size = each.size == kClassicSize && kind_.size < kClassicSize ? kind_.size : each.size;
            emit boardChanged(nearestOffered({each.variant, size, kind_.level}));
            setKind(kind_);
        });
    }
    row->addWidget(tiles_.emplace_back(more_), 1);
    more_->setAccessibleDescription({});
    connect(more_, &QAbstractButton::clicked, this, [this] {
        setKind(kind_);
        emit moreKindsWanted();
    });
    for (KindTile* tile : tiles_) {
        tile->setMaximumHeight(tile->sizeHint().height());
    }
    return row;
}

void StartPage::setKind(const Kind& kind)
{
    kind_ = kind;
    const auto isIt = [&](const Shortlisted& each) {
        return kind.variants == each.variant &&
               (each.variant != Variant::Classic ||
                (kind.size == kBoardSizes.back()) == (each.size == kBoardSizes.back()));
    };
    const int chosen = indexIn(kShortlist, true, isIt);
    for (int index = 0; index < std::ssize(tiles_); ++index) {
        tiles_[index]->setChecked(index == chosen);
    }
    more_->isChecked() ? more_->present(kind.variants.list().back(), variantName(kind.variants))
                       : more_->present(Variant::Thermo, Tr::tr("More…"));
    sizes_->setBoard(kind.variants, kind.size, KindRange::Offered);
    levels_->setHighest(highestLevelFor(kind.variants, kind.size));
    rules_->setText(statementOf(kind.variants, kind.size));
}

void StartPage::setWaiting(bool waiting)
{
    waiting_->setVisible(waiting);
}

} // namespace nonet
