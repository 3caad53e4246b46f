#include "study/hotspots.h"

#include <algorithm>
#include <set>

namespace planner {
namespace {

bool isHurtLink(const Topology& built, const Damage& damage, LinkId link)
{
    const Link& now = damage.inService->link(link);
    return now.health != LinkHealth::Sound || now.rate != built.link(link).rate;
}

/// Whether a fault has struck any link that leads up from the same switch or server.
bool isBesideFault(const Topology& built, const Damage& damage, LinkId link)
{
    const NodeId lower = built.link(link).lower;
    for (const StruckParts& struck : damage.struckParts) {
        for (const LinkId id : struck.links) {
            const NodeId other = built.link(id).lower;
            const bool isSameServer = !built.isSwitch(lower) && !built.isSwitch(other) &&
                                      built.portAt(lower).server == built.portAt(other).server;
            if (other == lower || isSameServer)
                return true;
        }
    }
    return false;
}

HotspotCause causeIn(const Recording& recording, Phase phase, LaneId lane)
{
    const Evaluation& evaluation = recording.evaluation;
    const ChannelId channel = (*recording.lanes)[lane].channel;
    const PhaseRecording& recorded = recording.phases[phase];
    const double load = loadBeside(channel, evaluation.inService(), *recording.lanes, recorded.series->frames);
    return causeOf(channel, evaluation.topology(), *evaluation.damage, evaluation.plan.design.tuning.balancing,
                   evaluation.step->phases[phase].fabric.wire * load > recorded.unhindered * kCalmContention);
}

Duration costOf(const Recording& recording, Phase phase, const Jam& jam)
{
    const JobStep& step = *recording.evaluation.step;
    const Duration unhindered = recording.phases[phase].unhindered;
    if (recording.evaluation.serving())
        return std::max(jam.drain - unhindered, Duration()) * messageScaleOf(phase, recording.evaluation) *
               step.schedule.phases[phase].repeats;
    const Workload workload = workloadOf(recording.evaluation.plan.jobSpec(), recording.evaluation.topology());
    const auto stepWith = [&](Duration wire) {
        PerPhase<PhaseModel> phases = step.phases;
        for (const Phase other : kPhases) {
            if (recording.phases[other].series == recording.phases[phase].series)
                phases[other].fabric.wire = wire;
        }
        return scheduleStep(workload, step.layout, step.schedule.work, phases).breakdown.total();
    };
    return stepWith(std::max(jam.drain, unhindered)) - stepWith(unhindered);
}

} // namespace

double loadBeside(ChannelId channel, const Topology& topology, const Lanes& lanes, std::span<const Frame> frames)
{
    double load = 0;
    int samples = 0;
    for (const Arc& arc : topology.arcsFrom(topology.link(linkOf(channel)).lower)) {
        if (directionOf(arc.channel) != Direction::Up)
            continue;
        for (const Frame& frame : frames) {
            load += frame.lanes[lanes.of(channelOf(linkOf(arc.channel), directionOf(channel))).index].load;
            ++samples;
        }
    }
    return load / std::max(1, samples);
}

HotspotCause causeOf(ChannelId channel, const Topology& built, const Damage& damage, Balancing balancing,
                     bool neighboursAreFull)
{
    const Link& link = built.link(linkOf(channel));
    const bool isHurt = isBesideFault(built, damage, linkOf(channel));
    if (!built.isSwitch(link.lower))
        return isHurt ? HotspotCause::Fault : HotspotCause::ManyToOne;
    if (balancing == Balancing::Adaptive || balancing == Balancing::Spray || neighboursAreFull)
        return isHurt                     ? HotspotCause::Fault
               : link.distance > Length() ? HotspotCause::BetweenHalls
                                          : HotspotCause::ThinUplinks;
    if (isHurtLink(built, damage, linkOf(channel)))
        return HotspotCause::Fault;
    return balancing == Balancing::Pinned ? HotspotCause::PinnedCollision : HotspotCause::HashCollision;
}

std::optional<Hotspot> hotspotAt(const Recording& recording, Phase phase, LaneId lane)
{
    const std::map<LaneId, Jam>& jams = recording.phases[phase].series->jams;
    const auto found = jams.find(lane);
    if (found == jams.end())
        return std::nullopt;
    return Hotspot{phase, lane, found->second, causeIn(recording, phase, lane),
                   costOf(recording, phase, found->second)};
}

std::vector<Hotspot> worstHotspots(const Recording& recording, int most)
{
    std::vector<Hotspot> hotspots;
    for (const Phase phase : kPhases) {
        if (earlierTwinOf(phase, recording.evaluation.step->layout.split))
            continue;
        // Within a phase, cost rises with the time that a lane needs.
        std::vector<std::pair<Duration, LaneId>> byDrain;
        for (const auto& [lane, jam] : recording.phases[phase].series->jams)
            byDrain.emplace_back(Duration() - jam.drain, lane);
        std::ranges::sort(byDrain);
        byDrain.resize(std::min(countOf(byDrain), most));
        for (const auto& [drain, lane] : byDrain)
            hotspots.push_back(*hotspotAt(recording, phase, lane));
    }
    std::ranges::stable_sort(hotspots, std::greater<>(), &Hotspot::cost);
    std::set<LaneId> listed;
    std::erase_if(hotspots, [&](const Hotspot& hotspot) {
        return countOf(listed) == most || !listed.insert(hotspot.lane).second;
    });
    return hotspots;
}

} // namespace planner
