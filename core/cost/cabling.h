#pragma once

#include "cost/bill_of_materials.h"

namespace planner {

/// Where a server's links plug in.
struct ServerCages {
    int count = 0;
    /// The fastest module that one takes.
    Rate rate;
};

/// For each kind of link, the cheaper of what fits and reaches: active optical cables, or a fibre for every
/// link with a transceiver for every cage in use. Links that share a cage share its transceiver.
std::vector<BillLine> cablingLines(const Topology& topology, ServerCages serverCages, const Catalog& catalog);

} // namespace planner
