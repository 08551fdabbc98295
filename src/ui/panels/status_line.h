#pragma once

#include "ui/panels/commands.h"
#include "ui/style/widgets.h"

namespace nonet {

struct StatusText {
    QString title;
    QString remark;
    bool alarmed = false; ///< The remark is bad news.
    QString clock;
};

/// The line at the foot of the window.
class StatusLine : public QWidget {
public:
    explicit StatusLine(const Commands& commands);

    void setStatus(const StatusText& status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* title_ = makeLabel({}, "muted");
    QLabel* remark_ = makeLabel({}, "muted");
    QLabel* clock_ = makeLabel({}, "muted");
};

} // namespace nonet
