#pragma once

#include "ui/scene/theme.h"

namespace planner {

enum class Appearance { System, Light, Dark };

/// Styles the whole application. Widgets that keep colours hear of it through a StyleChange event.
void setAppearance(Appearance appearance);
const Theme& currentTheme();

} // namespace planner
