#pragma once

#include "network/collective.h"

namespace planner {

struct CollectiveResult {
    Duration time;
    Rate busBandwidth;
};

/// One collective over all of a design's GPUs, as nccl-tests would run it.
CollectiveResult runCollectiveTest(const Design& design, const Topology& topology, CollectiveOp op, Bytes size);

} // namespace planner
