#include "ui/home/mastery_gauge.h"

#include "core/course/plan.h"
#include "core/text/dates.h"
#include "ui/style/style.h"

#include <QPainter>

namespace nonet {

MasteryGauge::MasteryGauge(const QString& name, int stage, bool isDue) : stage_(stage), isDue_(isDue)
{
    setAccessibleName(name);
    setFixedSize(qRound(textSize() * 8.5), qRound(textSize() * 2.2));
}

MasteryGauge::MasteryGauge(Technique technique, const Skill& skill)
    : MasteryGauge(stageName(technique, skill, today()), skill.stageOf(technique, today()),
                   skill.isDue(technique, today()))
{}

void MasteryGauge::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(themeFont(textSize() * 0.9));
    painter.setPen(isDue_ ? theme.warning : theme.muted);
    painter.drawText(rect(), Qt::AlignTop, accessibleName());
    painter.setPen(Qt::NoPen);
    const double pitch = static_cast<double>(width()) / Skill::kStages;
    const double thickness = textSize() / 2;
    const QColor filled = stage_ == Skill::kStages ? theme.ofLevel(Level::Easy) : theme.accent;
    for (int part = 0; part < Skill::kStages; ++part) {
        painter.setBrush(part < stage_ ? filled : theme.keyHover);
        painter.drawRoundedRect(QRectF(part * pitch, height() - thickness, pitch * 0.9, thickness), thickness / 2,
                                thickness / 2);
    }
}

} // namespace nonet
