#include "design/tuning.h"

#include "base/text.h"

namespace planner {
namespace {

// What Meta runs for language models.
constexpr int kEnhancedEcmpQueuePairs = 16;
/// Cumulus Linux's marking, and the firmware of ConnectX adapters.
constexpr DcqcnSettings kFactoryDcqcn{
    {kilobytes(150), kilobytes(1500), 1}, 0.5, microseconds(4), microseconds(300), gbps(0.005)};

Tuning tuningOf(Balancing balancing, FlowControl flowControl, CongestionControl congestionControl,
                bool retriesOnLinks)
{
    Tuning tuning;
    setBalancing(tuning, balancing);
    tuning.flowControl = flowControl;
    tuning.congestionControl = congestionControl;
    tuning.retriesOnLinks = retriesOnLinks;
    return tuning;
}

} // namespace

Tuning usualTuningOf(Fabric fabric)
{
    switch (fabric) {
    case Fabric::Roce:
        return tuningOf(Balancing::EnhancedEcmp, FlowControl::Pfc, CongestionControl::Dcqcn, false);
    case Fabric::SpectrumX:
        return tuningOf(Balancing::Adaptive, FlowControl::Pfc, CongestionControl::Telemetry, false);
    case Fabric::UltraEthernet:
        return tuningOf(Balancing::Spray, FlowControl::None, CongestionControl::Nscc, true);
    case Fabric::Tcp:
        return tuningOf(Balancing::Ecmp, FlowControl::None, CongestionControl::Tcp, false);
    case Fabric::InfiniBand:
    case Fabric::None:
        break;
    }
    return {};
}

void setBalancing(Tuning& tuning, Balancing balancing)
{
    tuning.balancing = balancing;
    tuning.queuePairs = balancing == Balancing::EnhancedEcmp ? kEnhancedEcmpQueuePairs : 1;
}

void applyPreset(Tuning& tuning, RocePreset preset)
{
    tuning.flowControl = preset == RocePreset::NoPfc ? FlowControl::None : FlowControl::Pfc;
    tuning.congestionControl = preset == RocePreset::PfcAlone ? CongestionControl::None : CongestionControl::Dcqcn;
    tuning.dcqcn = preset == RocePreset::FactoryDefault ? kFactoryDcqcn : DcqcnSettings();
    tuning.pfc = {};
}

std::optional<RocePreset> presetOf(const Tuning& tuning)
{
    for (const RocePreset preset : kRocePresets) {
        Tuning set = tuning;
        applyPreset(set, preset);
        if (set == tuning)
            return preset;
    }
    return std::nullopt;
}

QString labelOf(Balancing balancing)
{
    const std::array labels{Text::tr("Plain ECMP"), Text::tr("Enhanced ECMP"), Text::tr("Pinned paths"),
                            Text::tr("Adaptive routing"), Text::tr("Packet spraying")};
    return labels.at(static_cast<size_t>(balancing));
}

QString labelOf(FlowControl control)
{
    return std::array{Text::tr("Link credits"), Text::tr("PFC"), Text::tr("None")}.at(static_cast<size_t>(control));
}

QString labelOf(CongestionControl control)
{
    const std::array labels{
        Text::tr("None"), Text::tr("DCQCN"), Text::tr("Telemetry"), Text::tr("NSCC"), Text::tr("Receiver credits"),
        Text::tr("TCP")};
    return labels.at(static_cast<size_t>(control));
}

QString labelOf(RocePreset preset)
{
    const std::array labels{Text::tr("Tuned DCQCN"), Text::tr("Factory default"), Text::tr("PFC only"),
                            Text::tr("No PFC")};
    return labels.at(static_cast<size_t>(preset));
}

} // namespace planner
