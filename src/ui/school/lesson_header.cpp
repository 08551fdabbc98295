#include "ui/school/lesson_header.h"

#include "core/text/tr.h"

namespace nonet {

LessonHeader::LessonHeader(const Handler& leave) : leave_(makeButton({}, leave))
{
    bar_->setTextVisible(false);
    bar_->setAccessibleName(Tr::tr("Progress"));
    setLayout(makeColumn({makeRow({{title_, 1}, leave_}), bar_}));
}

void LessonHeader::present(const QString& title, const QString& leaveText, int done, int steps)
{
    title_->setText(title);
    leave_->setText(leaveText);
    bar_->setVisible(steps > 0);
    bar_->setRange(0, std::max(1, steps));
    bar_->setValue(done);
}

} // namespace nonet
