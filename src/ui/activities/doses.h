#pragma once

#include "render/scene.h"
#include "ui/panels/explanation_card.h"

namespace nonet {

/// A hint, and how much of it has been given away.
class Doses {
public:
    explicit Doses(Hint hint, Dose dose = Dose::Technique) : hint_(std::move(hint)), dose_(dose) {}

    const Hint& hint() const { return hint_; }
    bool isLast() const { return dose_ == Dose::Argument; }

    void giveMore() { dose_ = std::min(static_cast<Dose>(static_cast<int>(dose_) + 1), Dose::Argument); }

    CardContent card() const { return {.explanation = explain(hint_, dose_), .dose = dose_}; }

private:
    Hint hint_;
    Dose dose_;
};

} // namespace nonet
