#pragma once

#include "ui/jobs/profile.h"

class QDialog;
class QWidget;

namespace nonet {

/// Every change applies at once.
QDialog* showSettings(QWidget& parent, Profile& profile);

} // namespace nonet
