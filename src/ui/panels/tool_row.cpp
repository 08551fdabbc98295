#include "ui/panels/tool_row.h"

#include "ui/style/style.h"

namespace nonet {

QWidget* makeToolRow(const Commands& commands, std::initializer_list<Tool> tools)
{
    auto* row = new QWidget;
    row->setLayout(makeRow({}));
    for (const Tool& tool : tools) {
        QAction* action = &commands.action(tool.command);
        QToolButton* button = makeIconButton(
            tool.symbol, tool.label, [action] { action->trigger(); }, "");
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setToolTip(commands.toolTip(tool.command));
        button->setFont(themeFont(textSize() * 0.8, QFont::DemiBold));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(action->isCheckable());
        const auto follow = [button, action] {
            button->setEnabled(action->isEnabled());
            button->setChecked(action->isChecked());
        };
        QObject::connect(action, &QAction::changed, button, follow);
        follow();
        row->layout()->addWidget(button);
    }
    return row;
}

} // namespace nonet
