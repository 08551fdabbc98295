#pragma once

#include "core/explain/highlights.h"

#include <QTextDocument>
#include <QWidget>

namespace nonet {

/// The text of a card: paragraphs, and then the links of an argument as a numbered list. It is always plain text.
class Transcript : public QWidget {
    Q_OBJECT

public:
    Transcript();

    /// `current` is negative for none. Of a long argument, the page with the leading link is shown.
    void setText(const QStringList& paragraphs, const std::vector<Beat>& beats, int current = -1);
    /// The one that is being followed, or the newest of a chain that is being drawn. Negative for none.
    int leadingLink() const { return leadingLink_; }
    /// For a link on show.
    QRect rowOf(int beat) const;
    int heightForWidth(int width) const override;

signals:
    void beatClicked(int beat);
    /// Empty when the pointer has left the word.
    void pointedAt(const QString& word);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void writeDocument();
    double roomForNumbers() const;
    QTextDocument& laidOut(int width) const;
    void paintRow(QPainter& painter, int beat) const;

    mutable QTextDocument document_;
    QStringList texts_;
    std::vector<Beat> beats_; ///< Those on show.
    int first_ = 0;           ///< The number of the first of them.
    int firstRow_ = 0;        ///< Its place among the texts.
    int current_ = -1;
    int leadingLink_ = -1;
};

} // namespace nonet
