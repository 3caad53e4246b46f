#pragma once

#include "base/table/row_source.h"

#include <vector>

namespace planner {

/// By content, whatever the file is called. Also true of the kinds that `sheetsOf` refuses by name.
bool isWorkbook(const QByteArray& content);

/// The sheets of an XLSX file, in order. Refuses .xls, .xlsb and encrypted files.
std::vector<RowSource::Opener> sheetsOf(const QByteArray& content, const QString& path);

} // namespace planner
