#pragma once

#include "ui/panels/commands.h"
#include "ui/panels/zoom_bar.h"
#include "ui/style/widgets.h"

namespace nonet {

struct StatusText {
    QString title;
    QString remark;
    bool alarmed = false; ///< The remark is bad news.
    QString clock;
    QString rules; ///< Shown when the pointer is on the title.
};

/// The line at the foot of the window.
class StatusLine : public QWidget {
public:
    StatusLine(const Commands& commands, BoardWidget& board);

    void setStatus(const StatusText& status);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    ZoomBar* zoom_;
    std::array<QToolButton*, 3> ways_{};
    QLabel* title_ = makeLabel({}, "muted");
    QLabel* remark_ = makeLabel({}, "muted");
    QLabel* clock_ = makeLabel({}, "muted");
};

} // namespace nonet
