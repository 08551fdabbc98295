#pragma once

#include "ui/style/widgets.h"

#include <QProgressBar>

namespace nonet {

/// The title of a lesson or a practice, the way out, and how far it has got.
class LessonHeader : public QWidget {
public:
    explicit LessonHeader(const Handler& leave);

    /// Without steps there is no bar.
    void present(const QString& title, const QString& leaveText, int done, int steps);

private:
    QLabel* title_ = makeHeading();
    QPushButton* leave_;
    QProgressBar* bar_ = new QProgressBar;
};

} // namespace nonet
