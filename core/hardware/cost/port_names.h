#pragma once

#include "hardware/cost/cabling.h"

namespace planner {

/// For each wire of the site, what the cable schedule calls its lower and its upper port.
std::vector<std::array<QString, 2>> portNamesOf(const SiteLayout& siteLayout, const Blueprint& blueprint,
                                                const Cabling& cabling, const Catalog& catalog);

} // namespace planner
