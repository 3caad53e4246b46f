#pragma once

#include "simulation/serving/pools.h"

namespace planner {

/// Whether prompts and answers have copies of their own, and whether a prompt's cache may leave its NVLink domain.
enum class Pooling { Together, ApartInEachDomain, ApartOverFabric };

/// Those that fit in memory and keep the job's fixed degrees, the smallest first.
std::vector<CopyLayout> copyLayoutsOf(const JobSpec& job, const Served& served, int gpus, int gpusPerDomain);

/// As many copies as fit. Those that need no fabric also use the domains that none joins.
Deployment deploy(const CopyLayout& layout, const JobSpec& job, const Topology& topology, Pooling pooling);

struct FoundPools {
    /// Null where the cluster holds no layout.
    std::shared_ptr<const Pools> pools;
    double capacity = 0;
    double capacityWithoutFabric = 0;
    /// That of the best pools if the fabric took no time.
    double capacityOnPerfectFabric = 0;
};

/// Those that answer the most requests within the target, or else miss it least.
FoundPools searchPools(const JobSpec& job, const Served& served, const Topology& topology, Engine& engine,
                       Depth depth, const CancelToken& cancel);

} // namespace planner
