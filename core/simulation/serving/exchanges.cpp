#include "simulation/serving/exchanges.h"

#include "simulation/workload/roofline.h"
#include "simulation/workload/transformer.h"

#include <cmath>

namespace planner {
namespace {

constexpr int kMostDoublings = 20;

/// None where each would be a lone GPU.
std::vector<Group> blocksOf(const std::vector<GpuId>& gpus, int members)
{
    std::vector<Group> groups;
    for (auto first = gpus.begin(); members > 1 && first != gpus.end(); first += members)
        groups.emplace_back(first, first + members);
    return groups;
}

} // namespace

Collective collectiveOf(Phase phase, const Served& served, const Deployment& deployment)
{
    const CopyLayout& layout = deployment.layout;
    const std::vector<GpuId>& gpus = deployment.gpuOfRank;
    const Bytes activations = kValue * kTokensOnEngine * served.model.hidden;
    if (phase == Phase::TensorExchange)
        return {CollectiveOp::AllReduce, Algorithm::Ring, activations, blocksOf(gpus, layout.tensor)};
    if (phase == Phase::ExpertExchange) {
        // Tokens go out as the experts read them, and come back in 16 bits.
        const double width = (1 + widthOf(served.precision)) / 2;
        return {CollectiveOp::AllToAll, Algorithm::Direct,
                activations * width * served.model.expertsPerToken / layout.tensor, blocksOf(gpus, layout.expert)};
    }
    Group senders;
    Group receivers;
    const int decodeCopies = deployment.copies() - deployment.prefillCopies;
    for (int rank = 0; rank < countOf(gpus); ++rank) {
        const int copy = rank / layout.gpus();
        const int within = rank % layout.gpus();
        if (phase == Phase::ActivationHandOff && within + layout.gpusPerStage() < layout.gpus()) {
            senders.push_back(gpus[rank]);
            receivers.push_back(gpus[rank + layout.gpusPerStage()]);
        } else if (phase == Phase::CacheTransfer && copy < deployment.prefillCopies) {
            const int partner =
                deployment.prefillCopies + static_cast<int>(qint64{copy} * decodeCopies / deployment.prefillCopies);
            senders.push_back(gpus[rank]);
            receivers.push_back(gpus[partner * layout.gpus() + within]);
        }
    }
    senders.insert(senders.end(), receivers.begin(), receivers.end());
    return {CollectiveOp::Shift,
            Algorithm::Direct,
            phase == Phase::CacheTransfer
                ? cacheOf(served, layout, served.promptTokens) / served.promptTokens * kTokensOnEngine
                : activations / layout.tensor,
            senders.empty() ? std::vector<Group>() : std::vector<Group>(1, senders),
            1,
            phase == Phase::CacheTransfer};
}

Exchanges::Exchanges(const Served& served, const Deployment& deployment, const Topology& topology, Engine& engine)
    : m_gpu(served.gpu)
{
    for (const Phase phase : kServingPhases) {
        Collective collective = collectiveOf(phase, served, deployment);
        if (collective.groups.empty())
            continue;
        for (const Algorithm algorithm : algorithmsFor(collective.op, m_gpu, false)) {
            collective.algorithm = algorithm;
            std::vector<Transfer> transfers;
            Way& way = m_ways[phase].emplace_back(Way{addTransfers(collective, topology, transfers), {}});
            RunResult result;
            if (!transfers.empty()) {
                result = engine.run(transfers, kPhaseRun);
                way.fabric = {result.duration, result.meanPathLatency};
            }
            if (m_ways[phase].size() == 1) {
                m_phases[phase] = {{way.shape}, way.fabric.value_or(FabricTiming())};
                m_latencies[phase] = std::move(result.latency);
            }
        }
    }
    tabulate();
}

Duration Exchanges::timeAlong(const Way& way, Phase phase, double tokens) const
{
    const Calibration& constants = calibration();
    CollectiveShape shape = way.shape;
    shape.size = shape.size * (tokens / kTokensOnEngine);
    std::optional<FabricTiming> fabric = way.fabric;
    if (fabric)
        fabric->wire = fabric->wire * (tokens / kTokensOnEngine);
    const FabricTiming timing = fabric.value_or(FabricTiming());
    // A cache is written straight into the partner's memory, past the library's channels.
    if (phase == Phase::CacheTransfer && shape.domains > 1)
        return constants.proxyLatency + timing.pathLatency + timing.wire / constants.directEfficiency;
    if (shape.op != CollectiveOp::AllToAll)
        return collectiveTime(shape, m_gpu, fabric, constants).time;
    // Serving's own kernels write to the peers directly, with no host and no rounds: the data, and then a flag.
    const Duration overScaleUp = shape.size * ((shape.ranksPerDomain - 1.0) / shape.ranks) /
                                 (m_gpu.scaleUpRate * constants.scaleUpEfficiency);
    return 2 * (constants.kernelOverhead + timing.pathLatency) +
           std::max(overScaleUp, timing.wire / constants.directEfficiency);
}

void Exchanges::tabulate()
{
    for (const Phase phase : kServingPhases) {
        m_times[phase].clear();
        for (int doublings = 0; doublings <= kMostDoublings && !m_ways[phase].empty(); ++doublings) {
            Duration fastest = years(1);
            for (const Way& way : m_ways[phase])
                fastest = std::min(fastest, timeAlong(way, phase, std::exp2(doublings)));
            m_times[phase].push_back(fastest);
        }
    }
}

Duration Exchanges::timeOf(Phase phase, double tokens) const
{
    const std::vector<Duration>& times = m_times[phase];
    if (times.empty())
        return {};
    const int below = std::clamp(std::ilogb(std::max(tokens, 1.0)), 0, kMostDoublings - 1);
    return times[below] + (times[below + 1] - times[below]) * (std::max(tokens, 1.0) / (1 << below) - 1);
}

Exchanges Exchanges::onPerfectFabric() const
{
    Exchanges perfect = *this;
    for (const Phase phase : kServingPhases) {
        for (Way& way : perfect.m_ways[phase])
            way.fabric.reset();
    }
    perfect.tabulate();
    return perfect;
}

bool Exchanges::crossFabric() const
{
    return std::ranges::any_of(kServingPhases, [&](Phase phase) { return m_phases[phase].crossesFabric(); });
}

} // namespace planner
