#include "ui/dialogs/pickers.h"

#include "core/explain/names.h"
#include "core/explain/verdicts.h"
#include "core/text/phrases.h"
#include "print/sheets.h"
#include "render/booklet.h"
#include "ui/board/board_view.h"
#include "ui/dialogs/dialog.h"
#include "ui/jobs/job_slot.h"

#include <QAbstractListModel>
#include <QListView>
#include <QScrollBar>

namespace nonet {
namespace {

/// Asks for a row's text only when it is on screen, so a list may be as long as it likes.
class LazyRows : public QAbstractListModel {
public:
    LazyRows(int count, std::function<QString(int)> textOf, QObject* parent)
        : QAbstractListModel(parent), count_(count), textOf_(std::move(textOf))
    {}

    void dropRow(int row)
    {
        beginRemoveRows({}, row, row);
        --count_;
        endRemoveRows();
    }

    /// A key that begins no row would otherwise ask for the text of every one.
    void stopSearchingByKey() { isSearchable_ = false; }

    QModelIndexList match(const QModelIndex& start, int role, const QVariant& value, int hits,
                          Qt::MatchFlags flags) const override
    {
        return isSearchable_ ? QAbstractListModel::match(start, role, value, hits, flags) : QModelIndexList();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? textOf_(index.row()) : QVariant();
    }

private:
    int count_;
    std::function<QString(int)> textOf_;
    bool isSearchable_ = true;
};

class Picker : public Dialog {
public:
    using Dialog::Dialog;

    void fillWith(int count, const QString& remark, const QString& pickText, const std::function<QString(int)>& textOf,
                  const std::function<BoardScene(int)>& sceneOfRow, const std::function<void(int)>& picked,
                  QPushButton* other = nullptr)
    {
        auto* preview = new BoardView(false);
        QLabel* label = makeLabel(remark, "error");
        const Handler pick = closingThen([this, picked] { picked(list_->currentIndex().row()); });
        list_->setAccessibleName(windowTitle());
        list_->setUniformItemSizes(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setModel(rows_ = new LazyRows(count, textOf, this));
        connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [preview, sceneOfRow](const QModelIndex& index) {
                    preview->setScene(sceneOfRow(std::max(0, index.row())));
                });
        connect(list_, &QListView::doubleClicked, this, pick);
        setContent(makeColumn({label, {makeRow({{list_, 6}, {preview, 5}}, kPadding), 1}}), Tr::tr("Cancel"),
                   makeButton(pickText, pick), other);
        label->setHidden(remark.isEmpty());
        list_->setCurrentIndex(list_->model()->index(0, 0));
        list_->setFocus();
        resize(760, 440);
    }

protected:
    QListView& list() const { return *list_; }
    LazyRows& rows() const { return *rows_; }

private:
    QListView* list_ = new QListView;
    LazyRows* rows_ = nullptr;
};

class CollectionPicker : public Picker {
public:
    CollectionPicker(QWidget& parent, Reading reading, const std::function<void(const Document&)>& picked)
        : Picker(parent, Tr::tr("%n puzzle(s)", nullptr, static_cast<int>(reading.documents.size()))),
          documents_(std::move(reading.documents)), labels_(documents_.size())
    {
        fillWith(
            static_cast<int>(documents_.size()), summaryOf(reading.refusals), Tr::tr("Play"),
            [this](int row) {
                return fill("%1.  %2  %3", row + 1, labels_[row].isEmpty() ? "…" : labels_[row], documents_[row].title);
            },
            [this](int row) {
                return BoardScene{documents_[row].puzzle, documents_[row].entries, documents_[row].corner,
                                  documents_[row].centre};
            },
            [this, picked](int row) { picked(documents_[row]); });
        connect(list().verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { rateNext(); });
        rateNext();
    }

private:
    static QString labelOf(const Puzzle& puzzle, const Cancel& cancel)
    {
        const auto [sheet, solvability] = prepareSheet({puzzle}, cancel);
        return solvability == Solvability::One ? sheet.label : solvabilityName(solvability);
    }

    /// Only what is on screen, or soon will be: a file may hold more than anyone scrolls through.
    void rateNext()
    {
        constexpr int kRowsAhead = 100;
        const int top = std::max(0, list().indexAt(QPoint(1, 1)).row());
        for (int row = top;
             row < std::min<std::ptrdiff_t>(top + kRowsAhead, std::ssize(documents_)) && !rating_.isRunning(); ++row) {
            if (labels_[row].isEmpty()) {
                rating_.start(
                    [puzzle = documents_[row].puzzle](const Cancel& cancel) { return labelOf(puzzle, cancel); },
                    [this, row](const QString& label) {
                        labels_[row] = label;
                        list().viewport()->update();
                        rateNext();
                    });
            }
        }
    }

    std::vector<Document> documents_;
    std::vector<QString> labels_;
    JobSlot rating_;
};

class RecentPicker : public Picker {
public:
    RecentPicker(QWidget& parent, Profile& profile, QList<KeptId> ids, const std::function<void(const KeptId&)>& picked,
                 Handler deleted)
        : Picker(parent, Tr::tr("Recent games")), profile_(profile), ids_(std::move(ids)), deleted_(std::move(deleted))
    {
        fillWith(
            static_cast<int>(ids_.size()), {}, Tr::tr("Resume"), [this](int row) { return textOf(row); },
            [this](int row) {
                const std::optional<Game> game = profile_.keptGame(ids_[row]);
                return game ? sceneOf(*game) : BoardScene();
            },
            [this, picked](int row) { picked(ids_[row]); },
            makeButton(Tr::tr("Delete"), [this] { askToDelete(list().currentIndex().row()); }));
        rows().stopSearchingByKey();
    }

private:
    static QString summaryOf(const Game& game)
    {
        const int open = (game.puzzle().geometry().allCells() - game.digits().filledCells()).size();
        return fill("%1 · %2 · %3", kindName(game.rated().kind()), clockText(game.performance().milliseconds),
                    Tr::tr("%n empty cell(s)", nullptr, open));
    }

    QString textOf(int row)
    {
        if (!texts_.contains(ids_[row])) {
            const std::optional<Game> game = profile_.keptGame(ids_[row]);
            texts_[ids_[row]] = game ? summaryOf(*game) : Tr::tr("This game cannot be read.");
        }
        return texts_[ids_[row]];
    }

    void askToDelete(int row)
    {
        ask(*this, Tr::tr("Delete this game?"), textOf(row) + "\n\n" + Tr::tr("This cannot be undone."),
            Tr::tr("Delete"), [this, row] {
                rows().dropRow(row);
                profile_.forget(ids_.takeAt(row));
                deleted_();
                if (ids_.empty()) {
                    reject();
                }
            });
    }

    Profile& profile_;
    QList<KeptId> ids_;
    QHash<KeptId, QString> texts_;
    Handler deleted_;
};

} // namespace

void pickFromCollection(QWidget& parent, Reading reading, const std::function<void(const Document&)>& picked)
{
    (new CollectionPicker(parent, std::move(reading), picked))->open();
}

void pickRecentGame(QWidget& parent, Profile& profile, QList<KeptId> ids,
                    const std::function<void(const KeptId&)>& picked, const std::function<void()>& deleted)
{
    (new RecentPicker(parent, profile, std::move(ids), picked, deleted))->open();
}

QString summaryOf(const std::vector<Refusal>& refusals)
{
    constexpr int kNamed = 3;
    QStringList lines;
    for (int index = 0; index < std::min<std::ptrdiff_t>(kNamed, std::ssize(refusals)); ++index) {
        lines << refusals[index].text();
    }
    if (const int more = static_cast<int>(refusals.size()) - kNamed; more > 0) {
        lines << Tr::tr("%n more part(s) could not be read.", nullptr, more);
    }
    return lines.join('\n');
}

} // namespace nonet
