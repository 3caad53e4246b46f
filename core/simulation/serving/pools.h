#pragma once

#include "simulation/depth.h"
#include "simulation/serving/batcher.h"

namespace planner {

/// A whole deployment under one load.
struct LoadPoint {
    /// Those answered, which are fewer than those asked once it is overloaded.
    double requestsPerSecond = 0;
    Percentiles firstToken;
    Percentiles perToken;
    /// Of a copy that writes answers.
    Batch meanBatch;

    bool meets(const Service& service) const
    {
        return firstToken.p99 <= service.firstTokenTarget && perToken.p99 <= service.perTokenTarget;
    }
};

/// The copies of a deployment, in one pool or in one for prompts and one for answers. Requests reach them at
/// random.
class Pools {
public:
    Pools(const Served& served, Deployment deployment, const Topology& topology, Engine& engine, Seed seed);

    const Deployment& deployment() const { return m_deployment; }
    const ForwardPass& pass() const { return m_pass; }

    /// Requests a second, with no regard to latency.
    double saturation() const { return m_saturation; }
    LoadPoint at(double requestsPerSecond) const;
    /// The most requests a second at which both targets hold. Zero where they fail even for a lone request.
    double capacity(const Service& service, Depth depth) const;
    /// Of so many copies, those that read prompts if both pools are to run out together.
    int balancedPrefillCopies(const Service& service, int copies) const;

private:
    double batchesOf(CopyRole role) const;
    /// Of one batch.
    double capacityOf(CopyRole role, const Service& service) const;

    Deployment m_deployment;
    ForwardPass m_pass;
    Seed m_seed;
    double m_saturation = 0;
    /// A second, of the pool that reads them.
    double m_mostPrompts = 0;
};

/// What no pools of such copies beat, by arithmetic alone.
struct CapacityBound {
    double requestsPerSecond = 0;
    /// A lone request's time over its target, for the first token or the others.
    double miss = 0;
    /// With which it is reached, where they are apart.
    int prefillCopies = 0;
};

CapacityBound boundOf(const ForwardPass& pass, bool isApart, int copies, const Service& service);

/// Whether such copies could keep both targets at that load. One or two runs tell, where finding their capacity
/// takes dozens.
bool mayCarry(const ForwardPass& pass, bool isApart, int copies, const Service& service, double requestsPerSecond,
              Seed seed);

} // namespace planner
