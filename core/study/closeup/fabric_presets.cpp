#include "study/closeup/fabric_presets.h"

#include "base/text.h"
#include "design/fields.h"

namespace planner {
namespace {

struct PresetSettings {
    QString label;
    Fabric fabric = Fabric::None;
    std::map<QString, QString> values = {};
};

PresetSettings settingsOf(FabricPreset setup)
{
    const std::array<PresetSettings, kSetupCount> all{{
        {Text::tr("This design")},
        {labelOf(Fabric::InfiniBand), Fabric::InfiniBand},
        {Text::tr("InfiniBand, no congestion control"), Fabric::InfiniBand, {{"congestion-control", "none"}}},
        {Text::tr("InfiniBand, static routes"), Fabric::InfiniBand, {{"balancing", "pinned"}}},
        {Text::tr("InfiniBand with SHARP"), Fabric::InfiniBand, {{"in-network-reduction", "on"}}},
        {Text::tr("RoCEv2, tuned"), Fabric::Roce},
        {Text::tr("RoCEv2, plain ECMP"), Fabric::Roce, {{"balancing", "ecmp"}}},
        {Text::tr("RoCEv2, factory default"),
         Fabric::Roce,
         {{"balancing", "ecmp"}, {"roce-preset", "factory-default"}}},
        {Text::tr("RoCEv2, PFC only"), Fabric::Roce, {{"roce-preset", "pfc-alone"}}},
        {Text::tr("RoCEv2, no PFC"), Fabric::Roce, {{"roce-preset", "no-pfc"}}},
        {labelOf(Fabric::SpectrumX), Fabric::SpectrumX},
        {labelOf(Fabric::UltraEthernet), Fabric::UltraEthernet},
        {Text::tr("Ultra Ethernet, receiver credits"),
         Fabric::UltraEthernet,
         {{"congestion-control", "receiver-credits"}}},
        {Text::tr("Ultra Ethernet 1.1, switch reduction"), Fabric::UltraEthernet, {{"in-network-reduction", "on"}}},
        {labelOf(Fabric::Tcp), Fabric::Tcp},
    }};
    return all.at(static_cast<size_t>(setup));
}

} // namespace

QString labelOf(FabricPreset setup)
{
    return settingsOf(setup).label;
}

Plan withPreset(Plan plan, FabricPreset setup)
{
    if (setup == FabricPreset::AsDesigned)
        return plan;
    const PresetSettings settings = settingsOf(setup);
    applySettings(plan, {{"fabric", keyOf(settings.fabric)}});
    plan.design.tuning = usualTuningOf(settings.fabric);
    applySettings(plan, settings.values);
    return plan;
}

} // namespace planner
