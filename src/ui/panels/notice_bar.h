#pragma once

#include "ui/style/widgets.h"

#include <QTimer>

namespace nonet {

/// One message at a time. Each page has a place for it where it moves no control, and a long one scrolls there.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// Goes by itself after a while.
    void tell(const QString& text, const QString& buttonText = {}, const Handler& onButton = {});
    /// Stays until it is closed, replaced or retired.
    void offer(const QString& text, const QString& buttonText, const Handler& onButton);
    /// The same, for bad news.
    void warn(const QString& text, const QString& buttonText = {}, const Handler& onButton = {});
    /// A warning that comes back after every other message, until it is closed or no longer true.
    void setStanding(const QString& text);
    void dismiss();
    /// Takes away a message that the player has moved on from. A standing one stays.
    void retire();
    QString text() const { return isHidden() ? QString() : label_->text(); }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void toggled(bool shown);

protected:
    bool event(QEvent* event) override;

private:
    void present(const QString& text, const QString& buttonText, const Handler& onButton, const char* look);

    QLabel* label_ = makeLabel();
    QScrollArea* scroll_;
    QPushButton* button_;
    Handler onButton_;
    QString standing_;
    bool showsStanding_ = false;
    QTimer lifetime_;
};

} // namespace nonet
