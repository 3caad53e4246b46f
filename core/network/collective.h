#pragma once

#include "network/engine.h"

namespace planner {

/// `Shift` sends from each member of a group's first half to its partner in the second.
enum class CollectiveOp { AllReduce, AllGather, ReduceScatter, AllToAll, Shift };

using Group = std::vector<GpuId>;

/// What the time of a collective depends on, apart from the fabric. `size` is as nccl-tests has it: the
/// whole buffer of one rank.
struct CollectiveShape {
    CollectiveOp op = CollectiveOp::AllReduce;
    Bytes size;
    int ranks = 1;
    /// The NVLink domains that a group spans, and the most ranks that it has in one.
    int domains = 1;
    int ranksPerDomain = 1;
    bool reducesInSwitches = false;

    /// What the busiest GPU sends into the fabric.
    Bytes fabricBytes() const;
};

/// What the fabric does with the transfers of a collective.
struct FabricTiming {
    Duration wire;
    Duration pathLatency;
};

/// The same collective in many groups at once.
struct Collective {
    CollectiveOp op = CollectiveOp::AllReduce;
    Bytes size;
    std::vector<Group> groups;
};

/// Appends the transfers that cross the fabric, as NCCL would make them: a ring or a reduction tree for each
/// rail, and all-to-all forwarded over NVLink to the destination's rail. Returns the widest group's shape.
CollectiveShape addTransfers(const Collective& collective, const Topology& topology, bool inNetworkReduction,
                             std::vector<Transfer>& transfers);

/// NVLink and the fabric work side by side, and the slower sets the pace. Without a timing, the fabric is
/// perfect: it takes no time.
Duration collectiveTime(const CollectiveShape& shape, const GpuSpec& gpu,
                        const std::optional<FabricTiming>& fabric);

/// The bus bandwidth that nccl-tests would print.
Rate busBandwidth(const CollectiveShape& shape, Duration time);

} // namespace planner
