#include "ui/panels/tool_row.h"

#include "ui/style/style.h"

namespace nonet {

QWidget* makeToolRow(const Commands& commands, std::initializer_list<Tool> tools)
{
    auto* row = new QWidget;
    QBoxLayout* layout = makeRow({}, kSpacing - 2);
    row->setLayout(layout);
    for (const Tool& tool : tools) {
        QAction* action = &commands.action(tool.command);
        QToolButton* button = commands.iconButton(tool.command, tool.symbol, "tool");
        button->setText(tool.label);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(action->isCheckable());
        const auto follow = [button, action] { button->setChecked(action->isChecked()); };
        QObject::connect(action, &QAction::changed, button, follow);
        follow();
        // In a narrow window the longer labels need the room that the shorter ones can spare.
        layout->addWidget(button,
                          std::max(QFontMetrics(themeFont(scaled(11), QFont::DemiBold)).horizontalAdvance(tool.label),
                                   button->iconSize().width()) +
                              scaled(kPadding));
    }
    return row;
}

} // namespace nonet
