#include "design/design.h"

#include "base/text.h"
#include "catalog/models.h"

namespace planner {
namespace {

// What Meta runs for language models.
constexpr int kEnhancedEcmpQueuePairs = 16;

Balancing usualBalancing(Fabric fabric)
{
    switch (fabric) {
    case Fabric::Roce:
        return Balancing::EnhancedEcmp;
    case Fabric::UltraEthernet:
        return Balancing::Spray;
    case Fabric::Tcp:
        return Balancing::Ecmp;
    case Fabric::InfiniBand:
    case Fabric::SpectrumX:
    case Fabric::None:
        break;
    }
    return Balancing::Adaptive;
}

} // namespace

void setFabric(Design& design, Fabric fabric)
{
    design.recipe.fabric = fabric;
    design.tuning = {};
    setBalancing(design.tuning, usualBalancing(fabric));
}

void setBalancing(Tuning& tuning, Balancing balancing)
{
    tuning.balancing = balancing;
    tuning.queuePairs = balancing == Balancing::EnhancedEcmp ? kEnhancedEcmpQueuePairs : 1;
}

void setModel(TrainingJob& job, const QString& key)
{
    const ModelPreset& preset = modelPreset(key);
    job.model = key;
    job.globalBatch = preset.globalBatch;
    job.sequenceLength = preset.sequenceLength;
    job.tensor = job.pipeline = job.expert = std::nullopt;
}

QString labelOf(Balancing balancing)
{
    const std::array labels{Text::tr("Plain ECMP"), Text::tr("Enhanced ECMP"), Text::tr("Pinned paths"),
                            Text::tr("Adaptive routing"), Text::tr("Packet spraying")};
    return labels.at(static_cast<size_t>(balancing));
}

Design newDesign()
{
    Design design;
    design.name = Text::tr("Design");
    return design;
}

Design workedExample()
{
    Design design;
    design.name = Text::tr("RoCE example");
    setFabric(design, Fabric::Roce);
    setBalancing(design.tuning, Balancing::Ecmp);
    design.job.placement = Placement::Scattered;
    return design;
}

} // namespace planner
