#pragma once

#include "core/learn/skill.h"

#include <QWidget>

namespace nonet {

/// How well a technique is known: the name of the stage over a bar of four parts.
class MasteryGauge : public QWidget {
public:
    /// Without a name, the bar stands alone.
    MasteryGauge(const QString& name, int stage, bool isDue = false);
    MasteryGauge(Technique technique, const Skill& skill);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stage_;
    bool isDue_;
};

} // namespace nonet
