#include "ui/dialogs/statistics_dialog.h"

#include "core/explain/names.h"
#include "core/text/phrases.h"
#include "ui/dialogs/dialog.h"
#include "ui/panels/kind_chooser.h"
#include "ui/style/style.h"

#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>

namespace nonet {
namespace {

/// The latest times as bars, oldest first.
class TimeChart : public QWidget {
public:
    TimeChart() { setMinimumSize(kBars * 7, 110); }

    void setTimes(std::vector<std::int64_t> times, std::optional<std::int64_t> best)
    {
        best_ = best;
        times.erase(times.begin(), times.end() - std::min<std::ptrdiff_t>(kBars, std::ssize(times)));
        times_ = std::move(times);
        QStringList spoken;
        for (const std::int64_t time : times_) {
            spoken << clockText(time);
        }
        //: A list of times.
        setAccessibleName(fill(Tr::tr("Recent times: %1"), seriesOf(spoken)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(currentTheme().muted);
        if (times_.empty()) {
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, Tr::tr("No finished games yet."));
            return;
        }
        const std::int64_t longest = std::ranges::max(times_);
        const QRectF plot = QRectF(rect()).adjusted(0, textSize() * 1.5, 0, -1);
        painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight, clockText(longest));
        painter.fillRect(QRectF(plot.left(), plot.top(), plot.width(), 1), currentTheme().thinLine);
        painter.setPen(Qt::NoPen);
        const double pitch = plot.width() / kBars;
        for (int index = 0; index < std::ssize(times_); ++index) {
            const double height = std::max(2.0, plot.height() * static_cast<double>(times_[index]) /
                                                    static_cast<double>(std::max<std::int64_t>(1, longest)));
            painter.setBrush(times_[index] == best_ ? currentTheme().accent
                                                    : mixed(currentTheme().panel, currentTheme().accent, 0.5));
            painter.drawRoundedRect(QRectF(index * pitch, plot.bottom() - height, pitch * 0.72, height), 2, 2);
        }
    }

private:
    static constexpr int kBars = 20;

    std::vector<std::int64_t> times_;
    std::optional<std::int64_t> best_;
};

QTreeWidget* makeTable(const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(seriesOf(headings));
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

QTreeWidget* makePracticeTable(const Skill& skill)
{
    QTreeWidget* table = makeTable({Tr::tr("Technique"), Tr::tr("Hints"), Tr::tr("Drills found unaided")});
    for (const auto& [technique, record] : skill.practice) {
        table->addTopLevelItem(new QTreeWidgetItem(
            {techniqueName(technique), asText(record.hints),
             //: Two counts of drills.
             record.drills == 0 ? "–" : fill(Tr::tr("%1 of %2"), record.drillsUnaided, record.drills)}));
    }
    return table;
}

class StatisticsDialog : public Dialog {
public:
    StatisticsDialog(QWidget& parent, Results results, const Skill& skill, const Kind& kind,
                     const std::function<void(Technique)>& practise)
        : Dialog(parent, Tr::tr("Statistics")), results_(std::move(results)),
          chooser_(new BoardChooser(KindRange::Any, [this] { showLevels(Level::Beginner); })),
          levels_(makeTable({Tr::tr("Level"), Tr::tr("Games"), Tr::tr("Best unaided"), Tr::tr("Median")}))
    {
        const std::optional<Technique> weakest = skill.weakest();
        QPushButton* button =
            //: Technique %1.
            makeButton(weakest ? fill(Tr::tr("Practise your weakest: %1"), techniqueName(*weakest))
                               : Tr::tr("Practise your weakest"),
                       closingThen([practise, weakest] { practise(weakest.value_or(Technique::FullHouse)); }));
        button->setEnabled(weakest.has_value());
        levels_->setMinimumHeight(qRound(textSize() * 15));
        setContent(
            makeColumn({chooser_,
                        makeRow({{levels_, 3},
                                 {makeCard(makeColumn({makeLabel(Tr::tr("Recent times"), "muted"), {chart_, 1}})), 2}},
                                kSpacing + 2),
                        {makePracticeTable(skill), 1}},
                       kSpacing + 2),
            Tr::tr("Close"), nullptr, button);
        resize(700, 540);
        connect(levels_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            const Kind chosen = kindAt(kLevels[std::max(0, levels_->indexOfTopLevelItem(item))]);
            chart_->setTimes(timesOf(results_, chosen), bestTimeOf(results_, chosen));
        });
        chooser_->setBoard(kind.variants, kind.size);
        showLevels(kind.level);
    }

private:
    Kind kindAt(Level level) const { return {chooser_->variants(), chooser_->boardSize(), level}; }

    void showLevels(Level selected)
    {
        levels_->clear();
        for (const Level level : kLevels) {
            const std::vector<std::int64_t> times = timesOf(results_, kindAt(level));
            const bool none = times.empty();
            const std::optional<std::int64_t> best = bestTimeOf(results_, kindAt(level));
            auto* row =
                new QTreeWidgetItem(levels_, {levelName(level), asText(std::ssize(times)),
                                              best ? clockText(*best) : "–", none ? "–" : clockText(medianOf(times))});
            row->setHidden(none && !isOffered(kindAt(level)));
        }
        levels_->setCurrentItem(levels_->topLevelItem(static_cast<int>(selected) - 1));
    }

    Results results_;
    BoardChooser* chooser_;
    QTreeWidget* levels_;
    TimeChart* chart_ = new TimeChart;
};

} // namespace

void showStatistics(QWidget& parent, const Results& results, const Skill& skill, const Kind& kind,
                    const std::function<void(Technique)>& practise)
{
    (new StatisticsDialog(parent, results, skill, kind, practise))->open();
}

} // namespace nonet
