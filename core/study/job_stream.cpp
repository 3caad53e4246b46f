#include "study/job_stream.h"

#include "base/format.h"
#include "base/parallel.h"
#include "study/mix_run.h"

namespace planner {
namespace {

/// Over all tenants, against a fabric that takes no time.
double waitOf(Plan plan, Placement placement, Evaluator& evaluator, const CancelToken& cancel)
{
    plan.setup().placement = placement;
    const Evaluation evaluation = evaluator.evaluate(plan, cancel);
    double wait = 0;
    for (const Tenant& tenant : evaluation.run->tenants)
        wait += (tenant.step.duration() / tenant.step.onPerfectFabric - 1) / plan.tenants();
    return wait;
}

} // namespace

StreamStudy studyStream(const Plan& plan, Evaluator& evaluator, const CancelToken& cancel)
{
    const std::shared_ptr<const Topology> topology = evaluator.damageOf(plan)->inService;
    const std::vector<MixedJob> jobs = arrivingJobsOf(plan, evaluator, cancel);
    StreamStudy study{streamOf(jobs, plan, *topology), topology->gpusPerDomain(),
                      std::vector<QueueFigures>(kPlacements.size())};
    const std::vector<JobTraffic> traffic = trafficOf(jobs, *topology);
    forEachInParallel(countOf(jobs), [&](int index) {
        JobClass& kind = study.stream.classes[index];
        Plan full = jobs[index].alone.plan;
        full.job().tenancy.jobs = std::min({kMostTenants, countOf(topology->joinedDomains()) / kind.servers,
                                            gpusInUse(full.jobSpec(), *topology) / jobs[index].gpus});
        if (!traffic[index].job)
            return;
        kind.packedWait = waitOf(full, Placement::TopologyAware, evaluator, cancel);
        kind.scatteredWait = waitOf(full, Placement::Scattered, evaluator, cancel);
    });
    forEachInParallel(countOf(kPlacements), [&](int index) {
        study.figures[index] = runQueue(study.stream, *topology, kPlacements.at(index), plan.design.seed, cancel);
    });
    return study;
}

} // namespace planner
