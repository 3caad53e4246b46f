#pragma once

#include "cost/bill_of_materials.h"
#include "study/figures.h"
#include "study/stage_cache.h"
#include "topology/clos_plan.h"
#include "workload/training.h"

namespace planner {

/// A design's hardware, whatever runs on it.
struct Cluster {
    std::shared_ptr<const Topology> topology;
    BillOfMaterials bill;
};

/// The one result that the window, the commands and the documents all show.
struct Evaluation {
    Design design;
    Cluster cluster;
    std::shared_ptr<const TrainingStep> step;

    const Topology& topology() const { return *cluster.topology; }
    Figures figures() const;
};

/// Runs the stages from a design to its figures, and remembers each by what it read: a new name or price
/// simulates nothing. Refuses a design that cannot be built or cannot run its job. Safe to share between threads.
class Evaluator {
public:
    Cluster build(const Design& design, const Catalog& catalog);
    Evaluation evaluate(const Design& design, const Catalog& catalog, const CancelToken& cancel = {});

private:
    struct StepInputs {
        ClosPlan plan;
        int gpus = 0;
        Tuning tuning;
        TrainingJob job;
        Seed seed{};

        bool operator==(const StepInputs&) const = default;
    };

    StageCache<ClosPlan, Topology> m_topologies{4};
    StageCache<StepInputs, TrainingStep> m_steps{256};
};

/// Why the design's server, fabric and port speed cannot be bought together. Quick at any size.
std::optional<QString> whySpeedIsUnavailable(const Design& design, const Catalog& catalog);

/// The engine for a design's fabric. It refers to the topology.
std::unique_ptr<Engine> makeEngine(const Design& design, const Topology& topology, const CancelToken& cancel = {});

} // namespace planner
