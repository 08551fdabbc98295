#pragma once

class QWidget;

namespace nonet {

void showKeys(QWidget& parent);
void showAbout(QWidget& parent);

} // namespace nonet
