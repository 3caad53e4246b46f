#pragma once

#include "design/catalog/catalog.h"
#include "purchase/topology/survey.h"

namespace planner {

/// The part that the description names, else the ports that the file gives, else enough ports for the cables.
SwitchChoice switchChoiceFor(const SurveyedDevice& device, int cables, Fabric fabric, Rate rate,
                             const Catalog& catalog);

} // namespace planner
