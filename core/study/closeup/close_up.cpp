#include "study/closeup/close_up.h"

#include "base/format.h"
#include "base/parallel.h"
#include "base/refusal.h"
#include "base/text.h"
#include "hardware/topology/plain_clos.h"
#include "study/closeup/excerpt.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace planner {
namespace {

constexpr int kSmallSide = 4;

/// Four leaves of four GPUs, and four spines, with the design's speed and a part of its switch to match.
std::shared_ptr<const Topology> smallNetworkOf(const Plan& plan)
{
    const FabricSpec& spec = plan.fabric();
    return std::make_shared<const Topology>(blueprintOf(
        PlainClos{.fabric = spec.kind,
                  .hosts = kSmallSide * kSmallSide,
                  .hostsPerLeaf = kSmallSide,
                  .spinesPerPod = kSmallSide,
                  .rate = spec.linkRate(),
                  .model = resolveSwitch({spec.switchPart, 2 * kSmallSide}, plan.hardware(), *plan.catalog)}));
}

/// Fewer where there are many ports, to bound the memory.
int slicesFor(const Topology& topology)
{
    return std::clamp(2'000'000 / std::max(topology.channelCount(), 1), 80, 400);
}

void writeScripts(std::vector<FabricRun>& runs, const std::vector<Plan>& designs, const CloseUpInputs& inputs,
                  const CancelToken& cancel)
{
    const auto mechanisms = [&](size_t side) {
        return mechanismsOf(designs[side].fabric().kind, designs[side].design.tuning);
    };
    if (const auto* phase = std::get_if<PhasePlay>(&inputs.subject.play)) {
        const Excerpt excerpt(*inputs.recording, phase->phase, phase->focus, cancel);
        for (size_t side = 0; side < runs.size(); ++side)
            runs[side].script = excerpt.scriptOn(*runs[side].topology, mechanisms(side), cancel);
        return;
    }
    const Scale scale = scaleOf(*runs.front().topology, mechanisms(0))
                            .sharedWith(scaleOf(*runs.back().topology, mechanisms(runs.size() - 1)));
    for (size_t side = 0; side < runs.size(); ++side) {
        runs[side].script = scriptOf(std::get<ScenePlay>(inputs.subject.play).scenario, *runs[side].topology, scale,
                                     designs[side].design.tuning.inNetworkReduction);
    }
}

} // namespace

std::optional<int> FabricRun::sliceAt(Duration time) const
{
    if (time < trace.end)
        return trace.telemetry.sliceAt(time);
    return trace.ending == PacketTrace::Ending::Finished ? std::nullopt : std::optional(trace.telemetry.slices - 1);
}

std::vector<GroupTimes> FabricRun::groupTimes() const
{
    std::vector<GroupTimes> all;
    for (const TransferGroup& group : script.groups) {
        GroupTimes& times = all.emplace_back(GroupTimes{group.name, {}, {}, 0.0});
        for (const int index : group.transfers) {
            const Duration completion = trace.result.transfers[index].completion();
            const std::vector<Leg>& legs = script.transfers[index].legs;
            const Arc& uplink = topology->uplinkOf(topology->portOf(legs.front().from, 0));
            const Rate rate = topology->link(linkOf(uplink.channel)).rate * topology->blueprint().outletsPerAdapter;
            times.mean += completion / countOf(group.transfers);
            times.slowest = std::max(times.slowest, completion);
            if (legs.size() > 1 || trace.ending != PacketTrace::Ending::Finished)
                times.shareOfLineRate.reset();
            else if (times.shareOfLineRate)
                *times.shareOfLineRate += legs.front().size / rate / completion / countOf(group.transfers);
        }
    }
    return all;
}

std::vector<ChannelId> FabricRun::busiestPorts(int most) const
{
    std::vector<std::tuple<double, double, ChannelId>> ranked;
    for (const PortSeries& port : trace.telemetry.ports) {
        double trouble = 0;
        double sent = 0;
        for (const PortSample& sample : port.samples) {
            // A lost or repeated packet counts like one that waits.
            trouble += sample.peakQueueBytes + 4096.0 * (sample.drops + sample.trims + sample.retries);
            sent += sample.sentBytes;
        }
        ranked.emplace_back(-trouble, -sent, port.channel);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(countOf(ranked), most));
    std::vector<ChannelId> channels;
    channels.reserve(ranked.size());
    for (const auto& port : ranked)
        channels.push_back(std::get<ChannelId>(port));
    return channels;
}

Duration CloseUp::length() const
{
    Duration longest;
    for (const FabricRun& run : runs)
        longest = std::max(longest, run.trace.end);
    return longest;
}

bool CloseUp::sharesWiring() const
{
    const auto ends = [](const Link& link) { return std::pair(link.lower, link.upper); };
    return std::ranges::equal(runs.front().topology->blueprint().links, runs.back().topology->blueprint().links, {},
                              ends, ends);
}

CloseUp lookCloser(const CloseUpInputs& inputs, Evaluator& evaluator, const CancelToken& cancel,
                   const std::function<void(double)>& progress)
{
    const auto* scene = std::get_if<ScenePlay>(&inputs.subject.play);
    std::vector<FabricPreset> setups{scene ? scene->first : FabricPreset::AsDesigned};
    if (inputs.subject.beside)
        setups.push_back(*inputs.subject.beside);

    CloseUp closeUp{inputs.subject, {}};
    std::vector<Plan> designs;
    for (const FabricPreset setup : setups) {
        const Plan& plan = designs.emplace_back(withPreset(inputs.plan, setup));
        const Fabric fabric = plan.fabric().kind;
        if (fabric == Fabric::None)
            throw Refusal(Text::tr("This design has no fabric. Choose one, or look at another."));
        const bool isSmall = scene && scene->stage == Stage::SmallNetwork;
        closeUp.runs.push_back(
            {setup == FabricPreset::AsDesigned ? Text::tr("This design: %1").arg(labelOf(fabric)) : labelOf(setup),
             isSmall ? smallNetworkOf(plan)
             : scene ? evaluator.topologyOf(plan)
                     : evaluator.damageOf(plan)->inService,
             {},
             {}});
    }
    writeScripts(closeUp.runs, designs, inputs, cancel);

    std::mutex reporting;
    std::vector<double> shares(setups.size());
    forEachInParallel(countOf(setups), [&](int side) {
        FabricRun& run = closeUp.runs[side];
        const auto report = [&](double share) {
            const std::scoped_lock lock(reporting);
            shares[side] = share;
            if (progress)
                progress(std::accumulate(shares.begin(), shares.end(), 0.0) / countOf(shares));
        };
        const Plan& plan = designs[side];
        run.trace = PacketEngine(*run.topology, mechanismsOf(plan.fabric().kind, plan.design.tuning),
                                 plan.design.seed, cancel)
                        .trace(run.script.transfers, {run.script.conditions, slicesFor(*run.topology), report});
    });
    return closeUp;
}

QString nameOfPort(const Topology& topology, ChannelId channel)
{
    const auto nameOf = [&](NodeId node) {
        if (topology.isSwitch(node) || topology.blueprint().server.adapters == 1)
            return topology.nameOf(node);
        return Text::tr("%1, adapter %2")
            .arg(topology.nameOf(node), formatCount(topology.portAt(node).adapter + 1));
    };
    const NodeId from = topology.sourceOf(channel);
    const NodeId to = topology.targetOf(channel);
    const QString name = Text::tr("%1 → %2").arg(nameOf(from), nameOf(to));
    const std::span<const Arc> bundle = topology.arcsBetween(from, to);
    const auto place = std::ranges::find(bundle, channel, &Arc::channel) - bundle.begin();
    return bundle.size() > 1 ? Text::tr("%1, link %2").arg(name).arg(place + 1) : name;
}

} // namespace planner
