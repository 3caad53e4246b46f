#include "study/closeup/excerpt.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "simulation/network/flow/flows.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace planner {
namespace {

constexpr Bytes kMostData = gigabytes(10);
constexpr double kMostBackground = 0.9;

/// Visits each leg with its number and all the lanes that it crosses.
template <class Visit>
void forEachRoute(FlowBuilder& builder, const std::vector<Transfer>& transfers, const CancelToken& cancel,
                  Visit visit)
{
    const Leg* current = nullptr;
    std::vector<Share> shares;
    int number = 0;
    const auto finishLeg = [&] {
        if (current)
            visit(number++, *current, shares);
        shares.clear();
    };
    builder.follow(transfers, cancel, [&](const Transfer&, const Leg& leg, LaneId lane, double part) {
        if (&leg != current)
            finishLeg();
        current = &leg;
        shares.push_back({lane, part});
    });
    finishLeg();
}

} // namespace

Excerpt::Excerpt(const Recording& recording, Phase phase, std::optional<ChannelId> focus, const CancelToken& cancel)
    : m_phase(phase), m_seed(recording.evaluation.plan.design.seed)
{
    const Evaluation& evaluation = recording.evaluation;
    const Layout& layout = evaluation.step->layout;
    if (!evaluation.step->phases[phase].crossesFabric())
        throw Refusal(Text::tr("In this design, %1 does not cross the fabric.").arg(quoted(labelOf(phase))));
    m_transfers = trafficDuring(phase, evaluation);
    const bool takesAll = (evaluation.plan.jobSpec().background
                               ? evaluation.topology().gpuCount()
                               : layout.split.ranks() * evaluation.plan.tenants()) <= kMostGpusUpClose;
    for (Transfer& transfer : m_transfers) {
        for (Leg& leg : transfer.legs)
            leg.size = leg.size * messageScaleOf(phase, evaluation);
        m_isChosen.resize(m_isChosen.size() + transfer.legs.size(), takesAll);
    }
    if (takesAll)
        return;
    const std::map<LaneId, Jam>& jams = recording.phases[phase].series->jams;
    const auto worst = std::ranges::max_element(jams, {}, [](const auto& jam) { return jam.second.drain; });
    choose(recording, focus ? recording.lanes->of(*focus) : worst != jams.end() ? worst->first : LaneId(), cancel);
}

void Excerpt::choose(const Recording& recording, LaneId focus, const CancelToken& cancel)
{
    const Topology& topology = recording.evaluation.inService();
    const Mechanisms mechanisms =
        mechanismsOf(topology.blueprint().fabric, recording.evaluation.plan.design.tuning);
    FlowBuilder builder(topology, mechanisms, *recording.lanes, m_seed);
    std::set<GpuId> gpus;
    std::vector<bool> isWanted(recording.lanes->count());
    if (focus.isValid())
        isWanted[focus.index] = true;
    const auto addLegs = [&](bool takesAny) {
        std::vector<bool> crossed = isWanted;
        forEachRoute(builder, m_transfers, cancel,
                     [&](int number, const Leg& leg, const std::vector<Share>& shares) {
                         const int newGpus = (gpus.contains(leg.from) ? 0 : 1) + (gpus.contains(leg.to) ? 0 : 1);
                         const auto wanted = [&](const Share& share) { return isWanted[share.lane.index]; };
                         if (countOf(gpus) + newGpus > kMostGpusUpClose ||
                             (!takesAny && std::ranges::none_of(shares, wanted)))
                             return;
                         gpus.insert({leg.from, leg.to});
                         m_isChosen[number] = true;
                         for (const Share& share : shares)
                             crossed[share.lane.index] = true;
                     });
        isWanted = crossed;
    };
    addLegs(false);
    // Those that they meet; or, where nothing is hot, the first that there are.
    addLegs(gpus.empty());
    m_chosenGpus = countOf(gpus);
}

std::vector<float> Excerpt::backgroundOn(const Topology& topology, const Mechanisms& mechanisms,
                                         const CancelToken& cancel) const
{
    // The legs of a reduction merge on their way, and load no link by more than one of them.
    if (m_transfers.front().kind == Transfer::Kind::Reduction)
        return {};
    const Lanes lanes(topology, mechanisms);
    FlowBuilder builder(topology, mechanisms, lanes, m_seed);
    std::vector<Duration> forAll(lanes.count());
    std::vector<Duration> forOthers(lanes.count());
    forEachRoute(builder, m_transfers, cancel, [&](int number, const Leg& leg, const std::vector<Share>& shares) {
        for (const Share& share : shares) {
            const Lane& lane = lanes[share.lane];
            forAll[share.lane.index] += leg.size * share.part / lane.capacity;
            forOthers[share.lane.index] += m_isChosen[number] ? Duration() : leg.size * share.part / lane.nominal;
        }
    });
    const Duration length = std::ranges::max(forAll);
    std::vector<float> background(topology.channelCount());
    for (ChannelId channel{0}; channel.index < topology.channelCount(); ++channel.index)
        background[channel.index] =
            static_cast<float>(std::min(forOthers[lanes.of(channel).index] / length, kMostBackground));
    return background;
}

Script Excerpt::scriptOn(const Topology& topology, const Mechanisms& mechanisms, const CancelToken& cancel) const
{
    Script script;
    script.groups = {{labelOf(m_phase), {}}};
    Bytes total;
    int number = 0;
    // Transfers keep their places, since those enter the hashes.
    for (const Transfer& whole : m_transfers) {
        Transfer& kept = script.transfers.emplace_back(
            Transfer{{}, whole.kind, whole.start, whole.job, whole.connections, whole.limit});
        for (const Leg& leg : whole.legs) {
            if (m_isChosen[number++])
                total += kept.legs.emplace_back(leg).size;
        }
        if (!kept.legs.empty())
            script.groups.front().transfers.push_back(countOf(script.transfers) - 1);
    }
    if (m_chosenGpus) {
        script.conditions.background = backgroundOn(topology, mechanisms, cancel);
        script.chosenGpus = m_chosenGpus;
    }
    if (total > kMostData) {
        script.messageShare = kMostData / total;
        for (Transfer& transfer : script.transfers) {
            for (Leg& leg : transfer.legs)
                leg.size = leg.size * script.messageShare;
        }
    }
    return script;
}

} // namespace planner
