#include "ui/home/progress_tab.h"

#include "core/course/plan.h"
#include "core/explain/names.h"
#include "core/text/dates.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/home/mastery_gauge.h"
#include "ui/style/style.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace nonet {
namespace {

constexpr int kBarsOfAChart = 10;

QTreeWidget* makeTable(const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(seriesOf(headings));
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);

    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

LayoutPart chartCard(const QString& title, TimeChart* chart)
{
    return {makeCard(makeColumn({makeLabel(title, "muted"), {chart, 1}})), 1};
}

} // namespace

ProgressTab::ProgressTab(const Home& home)
    : home_(home), weakest_(home.stage.commands.button(Command::PractiseWeakest, {})),
      board_(new BoardChooser(KindRange::Any, [this] { showLevels(Level::Beginner); })),
      levels_(makeTable({Tr::tr("Level"), Tr::tr("Games"), Tr::tr("Best unaided"), Tr::tr("Median")})),
      weeks_(new TimeChart(kBarsOfAChart, Tr::tr("No games with a date yet."))),
      latest_(new TimeChart(kBarsOfAChart, Tr::tr("No finished games yet.")))
{
    QBoxLayout* mastery =
        makeColumn({makeHeading(Tr::tr("Techniques")),
                    {makeCard(makeColumn({summary_, {makeScrolling(techniques_), 1}, weakest_}, kSpacing + 4)), 1}});
    QBoxLayout* times = makeColumn({board_, levels_, chartCard(Tr::tr("Your median, week by week"), weeks_),
                                    chartCard(Tr::tr("Recent times"), latest_)},
                                   kSpacing + 2);
    weakest_->setMinimumWidth(1);
    setLayout(
        makeRow({{mastery, 1}, {makeColumn({makeHeading(Tr::tr("Times")), {makeScrolling(times), 1}}), 1}}, kPadding));
    setFocusProxy(levels_);
    connect(levels_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        showTimes(kindAt(kLevels[std::max(0, levels_->indexOfTopLevelItem(item))]));
    });
    connect(&home.stage.profile, &Profile::skillChanged, this, [this] {
        if (isVisible()) {
            showTechniques();
        }
    });
}

void ProgressTab::showEvent(QShowEvent* /*event*/)
{
    showTechniques();
    home_.stage.profile.readResults(reading_, [this](const Results& results) {
        const Kind kind = results.empty() ? home_.stage.profile.settings().lastKind : results.back().kind;
        results_ = results;
        board_->setBoard(kind.variants, kind.size);
        showLevels(kind.level);
    });
}

void ProgressTab::showTechniques()
{
    const Skill& skill = home_.skill();
    int met = 0;
    int mastered = 0;
    clearLayout(*techniques_);
    for (const LadderRow& row : ladderUpTo(Technique::NestedForcingNet)) {
        const QString standing = standingIn(row.technique, skill, today());
        if (standing.isEmpty()) {
            continue;
        }
        ++met;
        mastered += skill.stageOf(row.technique, today()) == Skill::kStages ? 1 : 0;
        QLabel* remark = makeLabel(standing, "muted");
        techniques_->addLayout(
            makeRow({{makeColumn({makeHeading(techniqueName(row.technique), "plain"), remark}, 0), 1},
                     new MasteryGauge(row.technique, skill),
                     makeIconButton(Symbol::Play, headed(Tr::tr("Practise"), techniqueName(row.technique)),
                                    [this, row] { home_.school.practise(row.technique); })}));
    }
    techniques_->addStretch(1);
    summary_->setText(
        met == 0 ? Tr::tr("Play a game or take a lesson. Every technique that you use by yourself then shows up here.")
                 : fill(/*: Two counts of techniques. */ Tr::tr("Mastered: %1 of the %2 that you have met."), mastered,
                        met));
    const std::optional<Technique> weakest = skill.weakest(today());
    weakest_->setVisible(weakest.has_value());
    weakest_->setText(weakest ? fill(/*: Technique %1. */ Tr::tr("Practise your weakest: %1"), techniqueName(*weakest))
                              : QString());
}

void ProgressTab::showLevels(Level selected)
{
    levels_->clear();
    int height = levels_->header()->sizeHint().height() + 2 * levels_->frameWidth();
    for (const Level level : kLevels) {
        const std::vector<std::int64_t> times = timesOf(results_, kindAt(level));
        const std::optional<std::int64_t> best = bestTimeOf(results_, kindAt(level));
        auto* row =
            new QTreeWidgetItem(levels_, {levelName(level), asText(std::ssize(times)), best ? clockText(*best) : "–",
                                          times.empty() ? "–" : clockText(medianOf(times))});
        height +=
            times.empty() && level != selected ? 0 : levels_->sizeHintForIndex(levels_->indexFromItem(row)).height();
        row->setHidden(times.empty() && level != selected);
    }
    levels_->setFixedHeight(height);
    levels_->setCurrentItem(levels_->topLevelItem(static_cast<int>(selected) - 1));
}

void ProgressTab::showTimes(const Kind& kind)
{
    const std::optional<std::int64_t> best = bestTimeOf(results_, kind);
    std::vector<TimeChart::Bar> bars;
    for (const std::int64_t time : timesOf(results_, kind)) {
        bars.push_back({time, {}, time == best});
    }
    latest_->setBars(std::exchange(bars, {}));
    for (const auto& [monday, median] : weeklyTimesOf(results_, kind)) {
        bars.push_back({median, QLocale().toString(
                                    dateOf(monday),
                                    /*: A date format of Qt, as short as can be: day and month. */ Tr::tr("d MMM"))});
    }
    weeks_->setBars(std::move(bars));
}

} // namespace nonet
