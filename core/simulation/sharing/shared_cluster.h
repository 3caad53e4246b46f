#pragma once

#include "simulation/sharing/concurrent_jobs.h"
#include "simulation/sharing/job_queue.h"
#include "simulation/workload/training.h"

#include <memory>

namespace planner {

/// How the jobs of one class of a stream use the fabric.
struct JobTraffic {
    /// Empty where they send nothing that others would notice.
    std::optional<JobSpec> job;
    Layout layout = {};

    bool operator==(const JobTraffic&) const = default;
};

/// Unlike jobs, each on the servers that a scheduler gave it. It refers to the topology.
class SharedCluster {
public:
    SharedCluster(std::vector<JobTraffic> classes, const Topology& topology, const CancelToken& cancel,
                  const RunOptions& options = kPhaseRun);

    /// Null where no job sends.
    const Engine* engine() const { return m_engine.get(); }
    /// For each job, its step beside the others. Empty for one that sends nothing.
    std::vector<std::optional<Duration>> stepsOf(const std::vector<QueuedJob>& running);
    /// The links while every job is in the phase in which it spends longest on the wire. It has no frame where none
    /// sends, and its jams name jobs by their places in `running`.
    LinkSeries busiestFrameOf(const std::vector<QueuedJob>& running);

private:
    struct Alone {
        PlacedJob placed;
        StepRun run;
    };

    /// Brings `m_alone` to the running jobs that send.
    void follow(const std::vector<QueuedJob>& running);

    std::vector<JobTraffic> m_classes;
    const Topology& m_topology;
    RunOptions m_options;
    std::unique_ptr<Engine> m_engine;
    /// By the jobs' numbers.
    std::map<int, Alone> m_alone;
};

/// After this time, the cluster is as fragmented as the stream leaves it.
Duration warmUpOf(const JobStream& stream);

/// The mean step of each class, over enough moments of the stream to see three of its jobs, or coarsely one. Empty
/// for a class that sends nothing.
std::vector<std::optional<Duration>> meanStepsOf(const JobStream& stream, const std::vector<JobTraffic>& classes,
                                                 const Topology& topology, Placement placement, Seed seed,
                                                 Sampling sampling, const CancelToken& cancel);

} // namespace planner
