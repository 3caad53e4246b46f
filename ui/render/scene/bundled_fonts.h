#pragma once

namespace planner {

/// Once, as soon as there is a QGuiApplication.
void loadBundledFonts();

} // namespace planner
