#pragma once

#include "ui/jobs/profile.h"

class QDialog;
class QWidget;

namespace nonet {

/// Every change applies at once. `stepText` gets -1 for smaller text, 1 for larger and 0 for the usual.
QDialog* showSettings(QWidget& parent, Profile& profile, const std::function<void(int)>& stepText);

} // namespace nonet
