#include "simulation/network/collective_time.h"

#include "base/overlap.h"
#include "design/catalog/calibration.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

struct Steps {
    Duration base;
    Duration scaleUp;
    Duration fabric;
};

constexpr Steps stepsOf(double base, double scaleUp, double fabric)
{
    return {microseconds(base), microseconds(scaleUp), microseconds(fabric)};
}

// The figures of NCCL's own tuning model, in the order of Protocol.
constexpr std::array kRingSteps{stepsOf(6.6, 0.6, 2.7), stepsOf(14, 1.9, 4), stepsOf(8.4, 3.4, 14)};
constexpr std::array kTreeSteps{stepsOf(6.8, 0.6, 5), stepsOf(14, 1.25, 8.5), stepsOf(8.4, 4, 14)};
constexpr Steps kScaleUpReductionSteps = stepsOf(25, 0, 20.9);
constexpr Steps kSwitchReductionSteps = stepsOf(0, 2.8, 30);
constexpr Duration kLeastStepBetweenServers = microseconds(1);
constexpr double kTreeEfficiency = 0.92;
// It also gives a plain tree half of the adapters' rate.
constexpr double kTreeShareOfWire = 0.5;
constexpr double kPayloadOf128Bytes = 120.0 / 128;
// Those figures already hold one crossing of a single switch.
constexpr Duration kShortestPath = kRingSteps[0].fabric;

class Timer {
public:
    Timer(const CollectiveShape& shape, const GpuSpec& gpu, const std::optional<FabricTiming>& fabric,
          const Calibration& constants)
        : m_shape(shape), m_gpu(gpu), m_fabric(shape.domains > 1 ? fabric : std::nullopt), m_constants(constants),
          m_streaming(std::max(overScaleUp(), overFabric()))
    {
    }

    Duration timeWith(Protocol protocol) const
    {
        const std::array payload{m_constants.lowLatencyShare, kPayloadOf128Bytes, 1.0};
        const Steps steps = stepsWith(protocol);
        const Duration streaming = m_streaming / payload.at(static_cast<size_t>(protocol));
        const Duration launch = steps.base + (m_shape.domains > 1 ? m_constants.proxyLatency : Duration());
        const Duration wait = waiting(steps);
        if (wait == Duration())
            return launch + streaming;
        // With several slices of a large message under way at once, each step hides behind the next slice.
        if (m_shape.algorithm == Algorithm::Ring) {
            const Duration shown = together(wait, streaming, m_constants.ringOverlap) - streaming;
            return launch + streaming + shown / (1 + streaming / wait / m_constants.ringHiding);
        }
        // The others fill slice by slice. Slices grow with the root of the size, until they reach the buffers'
        // limit.
        const double slices =
            std::min(m_constants.pipelineFill * std::sqrt(streaming / wait), m_constants.mostPipelineFill);
        return launch + wait * (1 + slices) + streaming;
    }

private:
    Steps stepsWith(Protocol protocol) const
    {
        const auto index = static_cast<size_t>(protocol);
        switch (m_shape.algorithm) {
        case Algorithm::Tree:
            return kTreeSteps.at(index);
        case Algorithm::ScaleUpReduction:
            return kScaleUpReductionSteps;
        case Algorithm::SwitchReduction:
            return kSwitchReductionSteps;
        case Algorithm::Ring:
        case Algorithm::Direct:
            break;
        }
        return kRingSteps.at(index);
    }

    /// The steps that follow one another.
    Duration waiting(const Steps& steps) const
    {
        const Duration crossing =
            m_fabric ? steps.fabric + std::max(Duration(), m_fabric->pathLatency - kShortestPath) : Duration();
        const int crossings = m_shape.domains - 1;
        const Duration chain = steps.scaleUp * (m_shape.ranksPerDomain - 1);
        switch (m_shape.algorithm) {
        case Algorithm::Direct:
            return steps.scaleUp * ceilDiv(m_shape.ranksPerDomain, kMostPeersAtOnce) +
                   crossing * ceilDiv(m_shape.ranks - m_shape.ranksPerDomain, kMostPeersAtOnce);
        case Algorithm::Tree:
            return 2 * (chain + crossing * std::log2(m_shape.domains));
        case Algorithm::ScaleUpReduction:
            return m_constants.multicastLatency * m_shape.ranksPerDomain +
                   2 * crossing * std::log2(m_shape.domains);
        case Algorithm::SwitchReduction:
            return 2 * chain + crossing;
        case Algorithm::Ring:
            break;
        }
        const Duration hop = crossings > 0 ? std::max(steps.scaleUp, kLeastStepBetweenServers) : steps.scaleUp;
        return (hop * (m_shape.ranks - 1 - crossings) + crossing * crossings) *
               (m_shape.op == CollectiveOp::AllReduce ? 2 : 1);
    }

    Rate copyRate() const
    {
        if (m_gpu.scaleUpRatePerPeer == Rate())
            return m_gpu.scaleUpRate * m_constants.scaleUpEfficiency;
        const int peers = std::max(1, m_shape.ranksPerDomain - 1);
        return std::min(m_gpu.scaleUpRate, m_gpu.scaleUpRatePerPeer * peers) * m_constants.meshEfficiency;
    }

    Duration overScaleUp() const
    {
        // The few channels that the library gives a peer in another server copy no faster than this, whatever the
        // port.
        if (m_shape.op == CollectiveOp::Shift)
            return m_shape.size / (m_shape.domains > 1 ? m_constants.sendRate : copyRate());
        if (m_shape.ranksPerDomain == 1)
            return {};
        const double fromNeighbours = 1 - 1.0 / m_shape.ranksPerDomain;
        const Duration alongChain = 2 * m_shape.size / (copyRate() * kTreeEfficiency);
        const Rate reducing = m_gpu.scaleUpRate * m_gpu.scaleUpReduction * m_constants.scaleUpReductionEfficiency;
        switch (m_shape.algorithm) {
        case Algorithm::Direct:
            return m_shape.size * fromNeighbours / copyRate();
        case Algorithm::Tree:
            return alongChain;
        case Algorithm::ScaleUpReduction:
        case Algorithm::SwitchReduction:
            if (reducing == Rate())
                return 2 * m_shape.size * fromNeighbours / copyRate();
            // From four domains on, the tree's inner nodes have two children to serve.
            return m_shape.size / (reducing * (m_shape.domains > 1 ? kTreeEfficiency : 1)) *
                   (m_shape.algorithm == Algorithm::ScaleUpReduction && m_shape.domains >= 4 ? 2 : 1);
        case Algorithm::Ring:
            break;
        }
        return m_shape.busBytes() * (m_shape.domains > 1 ? fromNeighbours : 1) / copyRate();
    }

    Duration overFabric() const
    {
        if (!m_fabric)
            return {};
        switch (m_shape.algorithm) {
        case Algorithm::Direct:
            return m_fabric->wire / m_constants.directEfficiency;
        case Algorithm::SwitchReduction:
            // A switch sends each slice of the sum on only once the slowest member's part has come.
            return m_fabric->wire * (1 + m_constants.reductionSpread * deviationsOfSlowest(m_shape.ranks)) /
                   m_constants.switchReductionEfficiency;
        case Algorithm::Tree:
            return m_fabric->wire / (kTreeShareOfWire * m_constants.libraryEfficiency);
        case Algorithm::Ring:
        case Algorithm::ScaleUpReduction:
            break;
        }
        return m_fabric->wire / m_constants.libraryEfficiency;
    }

    const CollectiveShape& m_shape;
    const GpuSpec& m_gpu;
    std::optional<FabricTiming> m_fabric;
    const Calibration& m_constants;
    Duration m_streaming;
};

} // namespace

CollectiveTime collectiveTime(const CollectiveShape& shape, const GpuSpec& gpu,
                              const std::optional<FabricTiming>& fabric, const Calibration& constants)
{
    if (shape.ranks <= 1)
        return {};
    const Timer timer(shape, gpu, fabric, constants);
    CollectiveTime fastest{timer.timeWith(Protocol::Simple), Protocol::Simple};
    if (shape.algorithm != Algorithm::Ring && shape.algorithm != Algorithm::Tree)
        return fastest;
    for (const Protocol protocol : {Protocol::LowLatency, Protocol::LowLatency128}) {
        if (const Duration time = timer.timeWith(protocol); time < fastest.time)
            fastest = {time, protocol};
    }
    return fastest;
}

std::vector<Algorithm> algorithmsFor(CollectiveOp op, const GpuSpec& gpu, bool switchesReduce)
{
    if (op != CollectiveOp::AllReduce)
        return {plainAlgorithmOf(op)};
    std::vector algorithms{Algorithm::Ring, Algorithm::Tree};
    // Where the fabric's switches reduce, they take the place of the tree between NVLink switches.
    if (switchesReduce)
        algorithms.push_back(Algorithm::SwitchReduction);
    else if (gpu.scaleUpReduction > 0)
        algorithms.push_back(Algorithm::ScaleUpReduction);
    return algorithms;
}

} // namespace planner
