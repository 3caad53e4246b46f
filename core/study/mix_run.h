#pragma once

#include "study/evaluator.h"

namespace planner {

/// One kind of job on one design.
struct MixedJob {
    QString name;
    /// Of the GPU-hours, from 0 to 1.
    double share = 0;
    int gpus = 0;
    Duration length;
    /// More than `gpus` where the job is larger than the cluster.
    int wantedGpus = 0;
    /// With the cluster to itself, on neighbouring servers. A service has copies on all of them.
    Evaluation alone = {};
    /// Beside the others, where a scheduler leaves it.
    StepBreakdown step = {};

    /// The share of its work that a perfect network would do, and this one does not.
    double networkLossAt(Duration stepTime) const
    {
        return std::max(0.0, 1 - alone.step->onPerfectFabric / stepTime);
    }
    double networkLoss() const { return networkLossAt(step.total()); }
    /// Of the cluster's cost, the part that goes into the work that `alone` counts.
    double partOfCluster() const;
    /// Of a billion tokens.
    Money workCost() const;
};

/// The jobs of the need's mix, each alone. Equal tenants are a mix of one job. A lone job arrives in sizes from
/// half of the cluster to a sixteenth, with the same batch for each GPU. Refuses a job of a mix that cannot run,
/// and names it.
std::vector<MixedJob> arrivingJobsOf(const Plan& plan, Evaluator& evaluator, const CancelToken& cancel = {});

/// How they arrive, and what they send.
JobStream streamOf(const std::vector<MixedJob>& jobs, const Plan& plan, const Topology& topology);
std::vector<JobTraffic> trafficOf(const std::vector<MixedJob>& jobs, const Topology& topology);

/// The arriving jobs, beside each other.
std::vector<MixedJob> runArrivingJobs(const Plan& plan, Evaluator& evaluator, const CancelToken& cancel = {});
/// The same, but empty where the need has no mix.
std::vector<MixedJob> runMix(const Plan& plan, Evaluator& evaluator, const CancelToken& cancel = {});

/// The figures of the job on show, with the cost of work and the loss to the network of the mix, if there is one.
/// Tokens of different jobs do not add up, so their cost is the geometric mean by share: between two designs, each
/// job then counts with the ratio of its costs.
Figures figuresOver(const std::vector<MixedJob>& mix, Figures figures);

/// Nearly the same figures in a tenth of the time, for a search. The jobs keep the layouts and the failures that
/// they have on a like design, and only their traffic runs on this one. The throughput is the mix's too: the same
/// kind of mean, of what the whole cluster would do on each job.
Figures estimateOverMix(const Evaluation& evaluation, std::vector<MixedJob> onLikeDesign, Evaluator& evaluator,
                        const CancelToken& cancel);

} // namespace planner
