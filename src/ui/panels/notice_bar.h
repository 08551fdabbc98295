#pragma once

#include "ui/style/widgets.h"

#include <QTimer>

namespace nonet {

/// One message at a time, beside the board and never in the way.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// Goes by itself after a while.
    void tell(const QString& text, const QString& buttonText = {}, const Handler& onButton = {});
    /// Stays until it is closed, replaced or retired.
    void offer(const QString& text, const QString& buttonText, const Handler& onButton);
    /// Stays until it is closed or replaced.
    void warn(const QString& text, const QString& buttonText = {}, const Handler& onButton = {});
    /// A warning that comes back after every other message, until it is closed or no longer true.
    void setStanding(const QString& text);
    void dismiss();
    /// Takes away a message that may no longer be true. Warnings without a button stay.
    void retire();
    QString text() const { return isHidden() ? QString() : label_->text(); }

private:
    void present(const QString& text, const QString& buttonText, const Handler& onButton, const char* look);

    QLabel* label_ = makeLabel();
    QPushButton* button_;
    Handler onButton_;
    QString standing_;
    bool showsStanding_ = false;
    QTimer lifetime_;
};

} // namespace nonet
