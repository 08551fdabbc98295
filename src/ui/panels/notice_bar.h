#pragma once

#include "ui/style/widgets.h"

#include <QPointer>
#include <QTimer>

namespace nonet {

/// One message at a time. It moves nothing, and covers no cell.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget& parent);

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
    /// It lies at the foot of what this layout holds, and is no part of it.
    void floatOver(QLayout& room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void present(const QString& text, const QString& buttonText, const Handler& onButton, const char* look);

    QLabel* label_ = makeLabel();
    QScrollArea* scroll_;
    QPushButton* button_;
    Handler onButton_;
    QString standing_;
    bool showsStanding_ = false;
    QTimer lifetime_;
    QPointer<QLayout> room_;
};

} // namespace nonet
