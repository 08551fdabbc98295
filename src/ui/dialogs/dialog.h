#pragma once

#include "ui/style/widgets.h"

#include <QDialog>

namespace nonet {

/// A dialog that deletes itself when it closes. Dialogs are opened, never run: the main loop is the only one.
class Dialog : public QDialog {
public:
    Dialog(QWidget& parent, const QString& title);

    /// Puts the buttons at the foot, in the platform's order: the main one if it is given, and one that closes.
    void setContent(QLayout* content, const QString& closeText, QPushButton* main = nullptr,
                    QPushButton* other = nullptr);
    /// Closes the dialog, and then runs the handler.
    Handler closingThen(const Handler& handler);
};

QDialog* ask(QWidget& parent, const QString& title, const QString& text, const QString& yesText, const Handler& onYes);

QDialog* askForText(QWidget& parent, const QString& title, const QString& text,
                    const std::function<void(const QString&)>& onAnswer);

} // namespace nonet
