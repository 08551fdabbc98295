#include "ui/panels/filters.h"

#include "core/logic/techniques/analysis.h"
#include "core/text/phrases.h"
#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QGridLayout>
#include <QShortcut>

namespace nonet {
namespace {

QKeySequence filterKeyOf(Digit digit)
{
    return {Qt::AltModifier | static_cast<Qt::Key>(Qt::Key_0 + digit)};
}

QPushButton* makeFilterKey(const QString& text, const QString& toolTip, const Handler& onClick)
{
    QPushButton* key = makeButton(text, onClick, "filter");
    key->setCheckable(true);
    key->setToolTip(toolTip);
    return key;
}

} // namespace

Filters::Filters(QWidget& board)
{
    for (Digit digit = 1; digit <= kClassicSize; ++digit) {
        new QShortcut(filterKeyOf(digit), &board, this, [this, digit] {
            if (digit <= size_) {
                toggleDigit(digit);
            }
        });
    }
}

void Filters::toggleDigit(Digit digit)
{
    digit_ = digit == digit_ ? 0 : digit;
    links_ = links_ && digit_ != 0;
    announce();
}

void Filters::togglePairs()
{
    pairs_ = !pairs_;
    announce();
}

void Filters::toggleLinks()
{
    links_ = !links_;
    digit_ = std::max(digit_, 1);
    announce();
}

void Filters::clear()
{
    digit_ = 0;
    pairs_ = links_ = false;
    emit changed();
}

void Filters::announce()
{
    isOpen_ = true;
    emit changed();
}

void Filters::setBoardSize(int size)
{
    size_ = size;
}

Handler Filters::handlerFor(Command command)
{
    if (size_ == 0) {
        return {};
    }
    switch (command) {
    case Command::FilterBar:
        return [this] {
            isOpen_ = !isOpen_;
            clear();
        };
    case Command::NextFilterDigit:
        return [this] { toggleDigit((digit_ + 1) % (size_ + 1)); };
    case Command::PreviousFilterDigit:
        return [this] { toggleDigit((digit_ + size_) % (size_ + 1)); };
    case Command::FilterPairs:
        return [this] { togglePairs(); };
    case Command::FilterLinks:
        return [this] { toggleLinks(); };
    default:
        return {};
    }
}

void Filters::applyTo(BoardScene& scene, const Position& position) const
{
    if (!isOn() || digit_ > position.geometry().size()) {
        return;
    }
    if (links_ && scene.highlights.marks.empty() && scene.highlights.area.containsAll(scene.highlights.cells())) {
        Highlights drawing = scene.highlights;
        Analysis analysis(position);
        for (const StrongLink& link : analysis.strongLinksOf(digit_)) {
            drawing.links.push_back({{link.ends.first(), digit_}, {link.ends.second(), digit_}});
            for (const Cell end : link.ends) {
                drawing.needed[end].insert(digit_);
            }
        }
        scene.show(drawing, position);
        scene.leadsTheView = false;
    }
    scene.filtered = (digit_ != 0 ? position.places(digit_) : position.openCells()) &
                     (pairs_ ? position.bivalueCells() : position.openCells());
    scene.focusDigit = digit_;
    scene.shadesHouses = false;
}

FilterBar::FilterBar(Filters& filters, const Commands& commands)
    : filters_(filters), grid_(new QGridLayout),
      pairs_(makeFilterKey(/*: A short button: show the cells with two candidates. */ Tr::tr("Pairs"),
                           commands.toolTip(Command::FilterPairs), [&filters] { filters.togglePairs(); })),
      links_(makeFilterKey(/*: A short button: show the strong links of a digit. */ Tr::tr("Links", "short"),
                           commands.toolTip(Command::FilterLinks), [&filters] { filters.toggleLinks(); }))
{
    grid_->setContentsMargins({});
    setGap(*grid_, 3);
    setLayout(grid_);
}

void FilterBar::refresh(int size)
{
    while (std::ssize(digits_) < size) {
        const Digit digit = static_cast<Digit>(digits_.size()) + 1;
        const QString name = /*: The tooltip of a digit's key. */ Tr::tr("Show where it can go");
        const QString key = filterKeyOf(digit).toString(QKeySequence::NativeText);
        digits_.push_back(makeFilterKey({}, digit <= kClassicSize ? fill("%1 (%2)", name, key) : name,
                                        [this, digit] { filters_.toggleDigit(digit); }));
        digits_.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    const bool isNew = std::exchange(size_, size) != size;
    const int columns = size > kClassicSize ? size / 2 : size;
    for (int index = 0; index < std::ssize(digits_); ++index) {
        if (isNew) {
            grid_->addWidget(digits_[index], index / columns % 2, index % columns);
            grid_->setColumnStretch(index, index < columns ? 1 : 0);
            digits_[index]->setVisible(index < size);
        }
        digits_[index]->setText(digitName(index + 1));
        digits_[index]->setChecked(filters_.digit() == index + 1);
    }
    if (isNew) {
        grid_->addWidget(pairs_, 0, columns);
        grid_->addWidget(links_, columns < size ? 1 : 0, columns < size ? columns : columns + 1);
    }
    pairs_->setChecked(filters_.showsPairs());
    links_->setChecked(filters_.showsLinks());
}

} // namespace nonet
