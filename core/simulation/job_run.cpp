#include "simulation/job_run.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "simulation/network/engines.h"
#include "simulation/sharing/neighbours.h"
#include "simulation/sharing/storage_traffic.h"

namespace planner {
namespace {

JobRun train(const JobSpec& job, const Topology& topology, const ConvergedStorage& storage, Depth depth,
             const CancelToken& cancel)
{
    const std::vector<PlacedJob> jobs = placeJobs(job, topology);
    const std::unique_ptr<Engine> engine = makeEngine(job, topology, cancel);
    std::vector<StepRun> alone;
    alone.push_back(simulateTraining(jobs.front(), topology, *engine, depth));
    JobRun run{{{alone.front().step.duration(), alone.front().step}}};
    run.sensitivity = sensitivityOf(jobs.front(), alone.front(), topology,
                                    mechanismsOf(topology.blueprint().fabric, job.tuning), engine->lanes());
    // Equal jobs are set up alike, so all take the first one's layout.
    for (const PlacedJob& placed : std::span(jobs).subspan(1)) {
        alone.push_back(simulateLayout(placed, alone.front().step.layout, topology, *engine));
        alone.back().laneTimes = {};
    }

    const std::vector<GpuId> gpus = gpusOf(jobs);
    const double busy = storage.switches.empty() ? 0 : job.storageBusyPercent / 100.0;
    if (job.background && busy > 0)
        throw Refusal(Text::tr("The other GPUs' traffic and storage reads on the compute fabric cannot be "
                               "simulated together. Turn one of them off."));
    if (job.background)
        run.tenants = runTogether(jobs, alone, {backgroundBeside(gpus, *job.background, topology), 1}, topology,
                                  *engine, job.seed);
    else if (jobs.size() > 1 && busy == 0)
        run.tenants = runTogether(jobs, alone, {}, topology, *engine, job.seed);
    if (!storage.switches.empty()) {
        const ConvergedFabric fabric(topology, storage.switches, storage.linkRate);
        const std::unique_ptr<Engine> converged = makeEngine(job, fabric.topology(), cancel);
        if (busy > 0)
            run.tenants = runTogether(jobs, alone, {fabric.readsBy(gpus), busy, true}, fabric.topology(),
                                      *converged, job.seed);
        alone.resize(1);
        run.checkpointSlowdown = runTogether({jobs.front()}, alone, {fabric.writesFrom(jobs.front().gpus), 1, true},
                                             fabric.topology(), *converged, job.seed)
                                     .front()
                                     .slowdown();
    }
    const auto slowest =
        std::ranges::max_element(run.tenants, {}, [](const Tenant& tenant) { return tenant.step.duration(); });
    run.shown = static_cast<int>(slowest - run.tenants.begin());
    return run;
}

} // namespace

JobRun runJobs(const JobSpec& job, const Topology& built, const Topology& inService,
               const ConvergedStorage& storage, Depth depth, const CancelToken& cancel)
{
    const int wanted = gpusInUse(job, built);
    const int working = gpusInUse(job, inService);
    try {
        if (job.service) {
            Serving serving = simulateServing(job, inService, *makeEngine(job, inService, cancel), depth, cancel);
            JobRun run{{{serving.step.duration(), serving.step}}};
            run.serving = std::move(serving);
            return run;
        }
        JobRun run = train(job, inService, storage, depth, cancel);
        run.workingShare = job.gpusEach ? 1 : 1.0 * gpusOfJob(job, inService) * job.tenants / wanted;
        for (Tenant& tenant : run.tenants) {
            tenant.step.mfu *= run.workingShare;
            tenant.step.gpuUtilization *= run.workingShare;
        }
        return run;
    } catch (const Refusal& refusal) {
        if (working == wanted)
            throw;
        throw Refusal(
            Text::tr(
                "The faults cut %1 of the %2 GPUs off from the rest, and the job cannot run on what is left. %3")
                .arg(formatCount(wanted - working), formatCount(wanted), refusal.message()));
    }
}

std::unique_ptr<Engine> makeEngine(const JobSpec& job, const Topology& topology, const CancelToken& cancel)
{
    return makeEngine(EngineKind::Flow, topology, mechanismsOf(topology.blueprint().fabric, job.tuning), job.seed,
                      cancel);
}

} // namespace planner
