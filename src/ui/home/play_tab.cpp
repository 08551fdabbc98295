#include "ui/home/play_tab.h"

#include "core/explain/rule_sentences.h"
#include "core/text/phrases.h"
#include "ui/dialogs/kind_dialog.h"
#include "ui/panels/captioned_button.h"
#include "ui/style/style.h"

#include <QLabel>
#include <QScrollArea>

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

/// Room between two groups, which a small window does without.
LayoutPart breathingSpace()
{
    auto* space = new QWidget;
    space->setMaximumHeight(qRound(textSize() * 1.6));
    return {space, kShareOfTiles / 6};
}

} // namespace

PlayTab::PlayTab(const Home& home, QWidget* parent)
    : QWidget(parent), home_(home), game_(new ContinueCard(home)), today_(new TodayCard(home)),
      lesson_(new LessonCard(home)), sizes_(new SizeChooser([this] {
          choose({kind().variants, sizes_->boardSize(), kind().level});
      })),
      levels_(new LevelButtons(kLevels.size(), [this](Level level) {
          home_.starter.request({kind().variants, kind().size, level});
      }))
{
    const Commands& commands = home.stage.commands;
    sizes_->setFixedWidth(qRound(textSize() * 24));
    QPushButton* options = makeButton(
        Tr::tr("More kinds and options"), [this] { chooseKindToPlay(*this, home_.stage.profile); }, "link");
    options->setAutoDefault(true);
    QBoxLayout* links = makeRow({{onOneLine(makeHeading(Tr::tr("New puzzle"), "small")), 1},
                                 commands.button(Command::PuzzleForMe, Tr::tr("A puzzle for me"), "link"),
                                 commands.button(Command::PuzzleByTechnique, Tr::tr("By technique"), "link"),
                                 options});
    for (QWidget* card : std::initializer_list<QWidget*>{game_, today_, lesson_}) {
        card->setMaximumHeight(qRound(textSize() * 13));
    }
    QScrollArea* scrolling =
        makeScrolling(makeColumn({{makeRow({{game_, 1}, {lesson_, 1}, {today_, 1}}, kSpacing + 4), kShareOfTiles},
                                  breathingSpace(),
                                  links,
                                  {makeTiles(), kShareOfTiles},
                                  makeRow({{rules_, 1}, sizes_}, kPadding),
                                  levels_,
                                  breathingSpace(),
                                  newspaper_,
                                  makeWaysIn(),
                                  nullptr},
                                 kSpacing + 2),
                      this);
    scrolling->setFocusPolicy(Qt::NoFocus);
    setLayout(makeColumn({scrolling}));
}

QBoxLayout* PlayTab::makeTiles()
{
    QBoxLayout* row = makeRow({}, kSpacing + 2);
    for (const Shortlisted& each : kShortlist) {
        connect(
            tiles_.emplace_back(new KindTile(each.variant, each.size)), &QAbstractButton::clicked, this, [this, each] {
                // A small size is kept, but one that has a picture of its own is not.
                choose({each.variant, each.size == kClassicSize && kind().size < kClassicSize ? kind().size : each.size,
                        kind().level});
            });
    }
    tiles_.push_back(new KindTile(Variant::Thermo));
    tiles_.back()->setAccessibleDescription({});
    connect(tiles_.back(), &QAbstractButton::clicked, this, [this] {
        refresh();
        chooseKindToPlay(*this, home_.stage.profile);
    });
    for (KindTile* tile : tiles_) {
        tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        tile->setMinimumHeight(tile->minimumSizeHint().height());
        tile->setMaximumHeight(qRound(textSize() * 12));
        row->addWidget(tile, 1);
    }
    return row;
}

QBoxLayout* PlayTab::makeWaysIn()
{
    const auto wayIn = [this](Command command, const QString& title, const QString& caption) {
        auto* button = new CaptionedButton(title, caption);
        setLook(*button, "panel");
        connect(button, &QAbstractButton::clicked, &home_.stage.commands.action(command), &QAction::trigger);
        return LayoutPart(button, 1);
    };
    return makeRow({wayIn(Command::FromPhoto, Tr::tr("From a photo"), Tr::tr("Or drop or paste a picture anywhere")),
                    wayIn(Command::EnterOwn, Tr::tr("Type it in"), Tr::tr("With a check for typos")),
                    wayIn(Command::Open, Tr::tr("Open a file"), Tr::tr("Or paste a puzzle or a link, anywhere"))},
                   kSpacing + 4);
}

void PlayTab::choose(const Kind& kind)
{
    home_.stage.profile.changeSettings([&](Settings& settings) { settings.lastKind = nearestOffered(kind); });
    refresh();
}

void PlayTab::refresh()
{
    game_->refresh();
    today_->refresh();
    lesson_->refresh();
    const Kind now = kind();
    const auto isIt = [&](const Shortlisted& each) {
        return now.variants == each.variant && (each.variant != Variant::Classic ||
                                                (now.size == kBoardSizes.back()) == (each.size == kBoardSizes.back()));
    };
    const int chosen = indexIn(kShortlist, true, isIt);
    for (int index = 0; index < std::ssize(tiles_); ++index) {
        tiles_[index]->setChecked(index == chosen);
    }
    KindTile& more = *tiles_.back();
    more.isChecked() ? more.present(now.variants.list().back(), variantName(now.variants))
                     : more.present(Variant::Thermo, Tr::tr("More…"));
    sizes_->setBoard(now.variants, now.size, KindRange::Offered);
    levels_->setHighest(highestLevelFor(now.variants, now.size));
    rules_->setText(statementOf(now.variants, now.size));
}

void PlayTab::resizeEvent(QResizeEvent* /*event*/)
{
    newspaper_->setVisible(height() > textSize() * 41);
}

} // namespace nonet
