#pragma once

#include <QString>

namespace planner {

/// Whether a program has the file open, so that it cannot be replaced. That happens only on Windows.
bool isHeldOpen(const QString& path);

} // namespace planner
