#pragma once

#include "cost/bill_of_materials.h"

namespace planner {

/// A fibre for every link and a transceiver for every cage in use, at both ends. Links that share a cage
/// share its transceiver. Each run gets the medium whose parts reach and cost least.
std::vector<BillLine> cablingLines(const Topology& topology, int cagesPerServer, const Catalog& catalog);

} // namespace planner
