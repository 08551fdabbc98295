#include "ui/dialogs/dialog.h"

#include "core/text/tr.h"
#include "ui/style/style.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace nonet {

Dialog::Dialog(QWidget& parent, const QString& title) : QDialog(&parent)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
}

void Dialog::setContent(QLayout* content, const QString& closeText, QPushButton* main, QPushButton* other)
{
    auto* buttons = new QDialogButtonBox;
    QPushButton* close = makeButton(closeText, [this] { reject(); });
    buttons->addButton(close, QDialogButtonBox::RejectRole);
    if (other != nullptr) {
        buttons->addButton(other, QDialogButtonBox::ActionRole);
    }
    if (main != nullptr) {
        setLook(*main, "primary");
        buttons->addButton(main, QDialogButtonBox::AcceptRole);
    }
    setLayout(makeColumn({{content, 1}, buttons}, kPadding));
    setPadding(*layout(), {kPadding + 4, kPadding, kPadding + 4, kPadding});
    QPushButton* usual = main != nullptr ? main : close;
    usual->setDefault(true);
    usual->setFocus();
}

Handler Dialog::closingThen(const Handler& handler)
{
    return [this, handler] {
        accept();
        handler();
    };
}

QDialog* ask(QWidget& parent, const QString& title, const QString& text, const QString& yesText, const Handler& onYes)
{
    auto* dialog = new Dialog(parent, title);
    QLabel* label = makeLabel(text);
    label->setFixedWidth(qRound(textSize() * 29));
    dialog->setAccessibleDescription(text);
    dialog->setContent(makeColumn({makeHeading(title), label}), Tr::tr("Cancel"),
                       makeButton(yesText, dialog->closingThen(onYes)));
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    dialog->open();
    return dialog;
}

QDialog* askForText(QWidget& parent, const QString& title, const QString& text,
                    const std::function<void(const QString&)>& onAnswer)
{
    auto* dialog = new Dialog(parent, title);
    auto* field = new QLineEdit(text);
    field->setAccessibleName(title);
    field->setMinimumWidth(qRound(textSize() * 25));
    field->selectAll();
    dialog->setContent(makeColumn({makeHeading(title), field}), Tr::tr("Cancel"),
                       makeButton(title, dialog->closingThen([field, onAnswer] { onAnswer(field->text()); })));
    field->setFocus();
    dialog->open();
    return dialog;
}

} // namespace nonet
