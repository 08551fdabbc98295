#pragma once

#include <QPushButton>

namespace nonet {

/// A button with a line of explanation under its name, which takes a second line where it must.
class CaptionedButton : public QPushButton {
public:
    CaptionedButton(const QString& title, const QString& caption);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// The room for the text in a button of this size.
    static QRectF insideOf(QSize size);

private:
    /// Of the caption on one line, in sizes of the text. Layouts ask often, and measuring text is slow.
    mutable double captionWidth_ = 0;
};

} // namespace nonet
