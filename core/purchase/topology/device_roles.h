#pragma once

#include "purchase/topology/survey.h"

namespace planner {

/// Sets the role of each device and the level of a switch, from what the file says of each, as in "leaf" or "host",
/// or else from names and ports. The survey's links must be in place.
void assignRoles(Survey& survey, const QStringList& stated);

} // namespace planner
