#pragma once

#include "purchase/acceptance/wiring_check.h"
#include "report/blocks/document.h"

#include <QDate>

namespace planner {

QString labelOf(WiringFault::Kind kind);

/// How many links are wrong, and in which ways. It names no device and no price.
QString describeWiring(const WiringCheck& check);
/// What the faults cost. For the buyer alone.
QString describeWiringCost(const WiringCheck& check);
/// What was compared, and what the file could not show.
QString describeWiringBasis(const WiringCheck& check);

/// A row for each of the first faults, with what to do about it.
TextTable repairTable(const WiringCheck& check, int most);
/// For the installer. It holds no price.
Document repairList(const WiringCheck& check, QDate date);

} // namespace planner
