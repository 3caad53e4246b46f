#pragma once

#include "simulation/serving/pools.h"

namespace planner {

/// How a serving design answers its requests.
struct Serving {
    Served served;
    std::shared_ptr<const Pools> pools;
    /// At the design's own load.
    LoadPoint offered;
    /// Requests a second within the latency target. Zero where no load meets it.
    double capacity = 0;
    /// The same of the best layout that stays within NVLink.
    double capacityWithoutFabric = 0;
    /// Whether the model, with the cache of a request, fits one NVLink domain.
    bool fitsOneDomain = false;
    /// The mean step of a copy that writes answers.
    JobStep step;

    const Deployment& deployment() const { return pools->deployment(); }
    bool usesFabric() const { return pools->pass().exchanges().crossFabric(); }
    bool needsFabricFor(const Service& service) const
    {
        return usesFabric() && capacityWithoutFabric < service.requestsPerSecond;
    }
};

Served servedOf(const JobSpec& job, const Topology& topology);

/// Picks the layout that answers the most requests within the target, among those that keep the design's fixed
/// degrees. Refuses a model that fits no layout.
Serving simulateServing(const JobSpec& job, const Topology& topology, Engine& engine, Depth depth,
                        const CancelToken& cancel);

} // namespace planner
