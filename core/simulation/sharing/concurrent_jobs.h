#pragma once

#include "simulation/workload/training.h"

namespace planner {

/// What another job sends at some moment.
struct Sending {
    int job = 0;
    Phase phase = Phase::WeightGather;
};

struct Tenant {
    /// With the fabric to itself, on the same servers.
    Duration alone;
    JobStep step;
    /// For each of its phases, what the others send at a typical moment.
    PerPhase<std::vector<Sending>> meets = {};

    double slowdown() const { return step.duration() / alone; }
};

/// Traffic that belongs to no job, such as that of storage.
struct Background {
    std::vector<Transfer> transfers;
    /// The share of time in which it runs.
    double busyShare = 0;
    /// In a traffic class of its own, it leaves the jobs at least half of each link, and their queues to
    /// themselves.
    bool hasOwnClass = false;
};

/// How many times longer the transfers take while the others never end.
double slowdownBeside(std::vector<Transfer> transfers, const std::vector<Transfer>& others, Engine& engine);

/// At how many moments the jobs are set against each other. A coarse sampling gives no latency to speak of.
enum class Sampling { Fine, Coarse };

/// Runs jobs side by side. Their steps drift against each other, so at each of some seeded moments every job is in
/// one of its phases, or computes, in proportion to the time that it spends there. A phase is slowed as its slowest
/// transfer is, on average over its moments. `alone` holds each job's own run.
std::vector<Tenant> runTogether(const std::vector<PlacedJob>& jobs, const std::vector<StepRun>& alone,
                                const Background& background, const Topology& topology, Engine& engine, Seed seed,
                                Sampling sampling = Sampling::Fine);

} // namespace planner
