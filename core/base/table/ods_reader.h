#pragma once

#include "base/table/grid.h"

namespace planner {

/// By content, whatever the file is called.
bool isOds(const QByteArray& content, const QString& path);
/// The sheets of an OpenDocument spreadsheet, in order.
std::vector<Grid> gridsOfOds(const QByteArray& content, const QString& path);

} // namespace planner
