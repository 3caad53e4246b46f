#pragma once

#include <QString>

namespace planner {

/// What the first well-known ordering code or model in the folded text stands for, as a folded description. Empty
/// where there is none.
QString describePartNumber(const QString& text);

/// As in "sn5610", from the name of a part of the catalogue. Empty where it has none.
QString modelCodeOf(const QString& part);

} // namespace planner
