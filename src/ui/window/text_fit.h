#pragma once

#include "ui/jobs/profile.h"

#include <QWidget>

namespace nonet {

/// Sets the size of the text from the system's, the window's size and the player's choice, as far as there is room.
class TextFit {
public:
    TextFit(QWidget& window, Profile& profile) : window_(window), profile_(profile) {}

    /// Enlarges the window too, where the player's choice needs that.
    void apply() const;
    /// To the next choice that makes a difference, or with 0 to the usual one. False if there is none.
    bool step(int direction) const;

private:
    QSize leastWindowFor(int percent) const;
    int pixelsFor(int percent) const;

    QWidget& window_;
    Profile& profile_;
};

} // namespace nonet
