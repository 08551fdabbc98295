#pragma once

#include "render/scene.h"
#include "ui/panels/commands.h"
#include "ui/style/widgets.h"

class QGridLayout;

namespace nonet {

/// What the player has asked the board to pick out. Play and Explore share it.
class Filters : public QObject {
    Q_OBJECT

public:
    /// Alt and a digit work anywhere in the board's window.
    explicit Filters(QWidget& board);

    Digit digit() const { return digit_; }
    bool showsPairs() const { return pairs_; }
    bool showsLinks() const { return links_; }
    bool isOn() const { return digit_ != 0 || pairs_; }
    /// Whether the bar is on show in Play, where a newcomer does without it.
    bool isOpen() const { return isOpen_; }

    /// The digit that is on goes off.
    void toggleDigit(Digit digit);
    void togglePairs();
    void toggleLinks();
    void clear();
    /// They apply only while an activity offers them, on a board of this size; else 0.
    void setBoardSize(int size);
    Handler handlerFor(Command command);

    /// Leaves an argument that is on show alone.
    void applyTo(BoardScene& scene, const Position& position) const;

signals:
    void changed();

private:
    void announce();

    int size_ = 0;
    Digit digit_ = 0;
    bool pairs_ = false;
    bool links_ = false;
    bool isOpen_ = false;
};

/// A key for each digit, and those for pairs and links.
class FilterBar : public QWidget {
public:
    FilterBar(Filters& filters, const Commands& commands);

    void refresh(int size);

private:
    Filters& filters_;
    int size_ = 0;
    QGridLayout* grid_;
    std::vector<QPushButton*> digits_;
    QPushButton* pairs_;
    QPushButton* links_;
};

} // namespace nonet
