#include "study/cluster_brief.h"

#include "base/calibration.h"
#include "catalog/catalog.h"
#include "study/collective_test.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// Shares of line rate that buyers commonly ask for.
constexpr double kMeanShare = 0.85;
constexpr double kSlowestShare = 0.75;
// Where the wiring itself cannot reach those, the share of what it is predicted to reach.
constexpr double kShareOfPrediction = 0.9;

Rate roundedDown(Rate rate)
{
    const double value = inGigabytesPerSecond(rate) + 1e-9;
    return gigabytesPerSecond(value >= 100 ? std::floor(value / 5) * 5 : std::floor(value * 10) / 10);
}

AcceptanceThresholds thresholdsFor(Design design, const Topology& topology, const FabricMetrics& metrics)
{
    const ServerModel& server = topology.blueprint().server;
    const Rate port = design.recipe.ratePerGpu;
    AcceptanceThresholds thresholds;
    thresholds.messageSize = gibibytes(16);
    thresholds.lineRate = server.gpu.scaleUpRate;
    if (topology.hasFabric())
        thresholds.lineRate = std::min(thresholds.lineRate, port * server.adapters * server.serversPerDomain);

    // The contract asks what the wiring can carry: unlucky hashes are for the vendor to tune away.
    design.recipe.gpus = topology.gpuCount();
    design.job.placement = Placement::Packed;
    design.tuning.balancing = Balancing::Spray;
    design.tuning.inNetworkReduction = false;
    Rate predicted =
        runCollectiveTest(design, topology, CollectiveOp::AllReduce, thresholds.messageSize).busBandwidth;
    // The test forces a ring, which gains nothing from NVLink switches that reduce.
    if (!topology.hasFabric())
        predicted = std::min(predicted, server.gpu.scaleUpRate * calibration::kScaleUpEfficiency);
    thresholds.allReduce = roundedDown(std::min(thresholds.lineRate * kMeanShare, predicted * kShareOfPrediction));

    if (topology.tierCount() > 1) {
        const std::optional<Rate> hostLimit = mechanismsOf(design.recipe.fabric, design.tuning).hostLimit;
        const Rate reachable = std::min(port / metrics.oversubscription, hostLimit.value_or(port));
        thresholds.meanAcrossLeaves = reachable * kMeanShare;
        thresholds.slowestAcrossLeaves = reachable * kSlowestShare;
    }
    return thresholds;
}

} // namespace

ClusterBrief briefFor(const Design& design, std::shared_ptr<const Topology> topology, const Catalog& catalog)
{
    const FabricMetrics metrics = measureFabric(*topology);
    const AcceptanceThresholds acceptance = thresholdsFor(design, *topology, metrics);
    return {catalog.server(design.recipe.server).name,
            design.recipe.ratePerGpu,
            design.recipe.wiring,
            design.tuning,
            design.sideNetworks,
            std::move(topology),
            metrics,
            acceptance};
}

} // namespace planner
