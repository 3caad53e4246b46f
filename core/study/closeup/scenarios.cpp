#include "study/closeup/scenarios.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace planner {
namespace {

constexpr int kMostLeaves = 4;
constexpr int kLeastPerLeaf = 3;
constexpr int kMostPerLeaf = 64;
/// Where every GPU sends for long, this many on a leaf show what happens.
constexpr int kFewPerLeaf = 8;
constexpr double kSceneBitErrorRate = 1e-7;

using GpusByLeaf = std::vector<std::vector<GpuId>>;

/// GPUs with a port of their own, by leaf, on the fullest leaves of one plane.
GpusByLeaf gpusByLeafOf(const Topology& topology)
{
    std::map<NodeId, std::vector<GpuId>> byLeaf;
    std::set<NodeId> taken;
    std::optional<int> plane;
    for (const int domain : topology.hasFabric() ? topology.joinedDomains() : std::vector<int>()) {
        for (GpuId gpu{domain * topology.gpusPerDomain()}; topology.domainOf(gpu) == domain; ++gpu.index) {
            const NodeId port = topology.portOf(gpu, 0);
            if (!port.isValid() || !taken.insert(port).second)
                continue;
            plane = plane.value_or(topology.planeOf(port));
            if (topology.planeOf(port) == *plane)
                byLeaf[topology.uplinkOf(port).to].push_back(gpu);
        }
    }
    GpusByLeaf fullest;
    for (const auto& [leaf, gpus] : byLeaf) {
        if (countOf(gpus) >= kLeastPerLeaf)
            fullest.push_back(gpus);
    }
    std::ranges::stable_sort(fullest, std::greater<>(), [](const auto& gpus) { return gpus.size(); });
    fullest.resize(std::min(countOf(fullest), kMostLeaves));
    return fullest;
}

class Writer {
public:
    Writer(GpusByLeaf byLeaf, const Scale& scale, int mostPerLeaf)
        : m_cast(std::move(byLeaf)), m_scale(scale), m_perLeaf(std::min(scale.gpusPerLeaf, mostPerLeaf))
    {
    }

    Script hashCollision()
    {
        const Bytes size = sentIn(microseconds(300));
        openParty(Text::tr("All senders"));
        for (int leaf = 0; leaf < m_scale.leaves / 2; ++leaf) {
            for (int place = 0; place < m_perLeaf; ++place)
                send(at(leaf, place), at(leaf + m_scale.leaves / 2, place), size);
        }
        return std::move(m_script);
    }

    Script incast()
    {
        // Together, more than the target's leaf can hold.
        const Duration each = std::max(microseconds(100), 2.5 * bufferTime() / (lastLeaf() * m_perLeaf));
        const Bytes size = sentIn(each);
        const GpuId target = at(lastLeaf(), m_perLeaf - 1);
        const GpuId bystander = at(0, 0);
        openParty(Text::tr("The many senders"));
        for (int leaf = 0; leaf < lastLeaf(); ++leaf) {
            for (int place = leaf == 0 ? 1 : 0; place < m_perLeaf; ++place)
                send(at(leaf, place), target, size);
        }
        openParty(Text::tr("The bystander"));
        send(bystander, at(lastLeaf(), 0), size, 2 * each);
        m_script.namedGpus = {{target, Text::tr("target")},
                              {bystander, Text::tr("bystander")},
                              {at(lastLeaf(), 0), Text::tr("its peer")}};
        return std::move(m_script);
    }

    Script pauseStorm()
    {
        // Long enough to fill the buffers on the way, many times over.
        const Duration stuckFor = std::max(microseconds(800), bufferTime());
        const Duration sticksAt = stuckFor / 16;
        const GpuId stuck = at(lastLeaf(), m_perLeaf - 1);
        openParty(Text::tr("Senders to the stuck adapter"));
        for (int leaf = 0; leaf < lastLeaf(); ++leaf)
            send(at(leaf, m_perLeaf - 1), stuck, sentIn(stuckFor) / lastLeaf() * 0.75);
        openParty(Text::tr("Everybody else"));
        sendAround(m_perLeaf - 1, sentIn(stuckFor / 2));
        m_script.conditions.stuck = {{stuck, sticksAt, sticksAt + stuckFor}};
        m_script.namedGpus = {{stuck, Text::tr("stuck")}};

        return std::move(m_script);
    }

    Script reduction(bool switchesReduce)
    {
        const int count = m_scale.leaves * m_perLeaf;
        const Bytes size = sentIn(microseconds(200));
        const auto member = [&](int index) { return at(index % count / m_perLeaf, index % m_perLeaf); };
        Transfer transfer{{}, switchesReduce ? Transfer::Kind::Reduction : Transfer::Kind::Copy, {}};
        for (int index = switchesReduce ? 1 : 0; index < count; ++index) {
            transfer.legs.push_back(switchesReduce
                                        ? Leg{member(index), member(0), size}
                                        : Leg{member(index), member(index + 1), size * (2 - 2.0 / count)});
        }
        m_script.transfers = {transfer};
        m_script.groups = {{Text::tr("The all-reduce"), {0}}};

        return std::move(m_script);
    }

    Script bitErrors()
    {
        openParty(Text::tr("All senders"));
        sendAround(m_perLeaf, sentIn(microseconds(200)));
        m_script.conditions.bitErrorRate = kSceneBitErrorRate;

        return std::move(m_script);
    }

private:
    int lastLeaf() const { return m_scale.leaves - 1; }
    GpuId at(int leaf, int place) const { return m_cast[leaf][place]; }
    Bytes sentIn(Duration time) const { return bytes(std::round(inBytes(m_scale.rate * time))); }
    /// In which one GPU fills a leaf. Deeper buffers than any in the catalogue would take too long to play.
    Duration bufferTime() const { return std::min(m_scale.buffer, megabytes(300)) / m_scale.rate; }
    void openParty(const QString& name) { m_script.groups.push_back({name, {}}); }

    void send(GpuId from, GpuId to, Bytes size, Duration start = {})
    {
        m_script.groups.back().transfers.push_back(countOf(m_script.transfers));
        m_script.transfers.push_back({{{from, to, size}}, Transfer::Kind::Copy, start});
    }

    /// From the first GPUs of each leaf to their like on the next.
    void sendAround(int places, Bytes size)
    {
        for (int leaf = 0; leaf < m_scale.leaves; ++leaf) {
            for (int place = 0; place < places; ++place)
                send(at(leaf, place), at((leaf + 1) % m_scale.leaves, place), size);
        }
    }

    GpusByLeaf m_cast;
    Scale m_scale;
    int m_perLeaf;
    Script m_script;
};

} // namespace

QString keyOf(Scenario scenario)
{
    return std::array{"hash-collision", "incast", "pause-storm", "reduction", "bit-errors"}.at(
        static_cast<size_t>(scenario));
}

QString labelOf(Scenario scenario)
{
    const std::array labels{Text::tr("Two flows on one path"), Text::tr("Many send to one"),
                            Text::tr("Pause storm"), Text::tr("Reduction in switches"), Text::tr("Bit errors")};
    return labels.at(static_cast<size_t>(scenario));
}

std::array<FabricPreset, 2> usualPairOf(Scenario scenario)
{
    constexpr std::array<std::array<FabricPreset, 2>, kScenarios.size()> kPairs{
        {{FabricPreset::RocePlainEcmp, FabricPreset::InfiniBand},
         {FabricPreset::RocePfcAlone, FabricPreset::UltraEthernet},
         {FabricPreset::Roce, FabricPreset::UltraEthernet},
         {FabricPreset::Roce, FabricPreset::InfiniBandSharp},
         {FabricPreset::Roce, FabricPreset::UltraEthernet}}};
    return kPairs.at(static_cast<size_t>(scenario));
}

Scale Scale::sharedWith(const Scale& other) const
{
    return {std::min(leaves, other.leaves), std::min(gpusPerLeaf, other.gpusPerLeaf), std::min(rate, other.rate),
            std::min(buffer, other.buffer)};
}

Scale scaleOf(const Topology& topology, const Mechanisms& mechanisms)
{
    const GpusByLeaf byLeaf = gpusByLeafOf(topology);
    if (byLeaf.size() < 2)
        throw Refusal(
            Text::tr("The scene needs two leaves with at least three GPUs each, and this design has fewer."));
    const Arc& uplink = topology.uplinkOf(topology.portOf(byLeaf.front().front(), 0));
    const Rate rate = topology.link(linkOf(uplink.channel)).rate * topology.blueprint().outletsPerAdapter;
    return {countOf(byLeaf), countOf(byLeaf.back()), rate, mechanisms.bufferOf(topology.modelOf(uplink.to))};
}

Script scriptOf(Scenario scenario, const Topology& topology, const Scale& scale, bool switchesReduce)
{
    Writer writer(gpusByLeafOf(topology), scale, scenario == Scenario::HashCollision ? kMostPerLeaf : kFewPerLeaf);
    switch (scenario) {
    case Scenario::HashCollision:
        return writer.hashCollision();
    case Scenario::Incast:
        return writer.incast();
    case Scenario::PauseStorm:
        return writer.pauseStorm();
    case Scenario::Reduction:
        return writer.reduction(switchesReduce);
    case Scenario::BitErrors:
        break;
    }
    return writer.bitErrors();
}

} // namespace planner
