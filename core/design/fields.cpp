#include "design/fields.h"

#include "base/format.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "catalog/models.h"
#include "design/field_builders.h"

#include <algorithm>
#include <stdexcept>

namespace planner {
namespace {

using Topic = Field::Topic;

Field serverField()
{
    return choiceField(
        {"server", Text::tr("Server"), Text::tr("The server or NVLink rack that holds the GPUs.")},
        [](const Catalog& catalog) {
            std::vector<Choice> choices;
            for (const ServerSpec& server : catalog.servers())
                choices.push_back({server.key, server.name});
            return choices;
        },
        [](const Design& design) { return design.recipe.server; },
        [](Design& design, const QString& key, const Catalog& catalog) {
            design.recipe.server = key;
            design.recipe.ratePerGpu = catalog.server(key).adapterRate;
        });
}

Field fabricField()
{
    std::vector<Choice> choices;
    choices.reserve(kFabrics.size() + 1);
    for (const Fabric fabric : kFabrics)
        choices.push_back({keyOf(fabric), labelOf(fabric)});
    choices.push_back({keyOf(Fabric::None), labelOf(Fabric::None)});
    return indexField(
        {"fabric", Text::tr("Fabric"), Text::tr("The network that joins the servers' GPUs.")}, choices,
        [](const Design& design) { return static_cast<int>(design.recipe.fabric); },
        [](Design& design, int index) { setFabric(design, static_cast<Fabric>(index)); });
}

Field speedField()
{
    return choiceField(
        {"gbps", Text::tr("Speed per GPU"), Text::tr("Port speed for each GPU in Gb/s, over all planes.")},
        [](const Catalog&) {
            std::vector<Choice> choices;
            choices.reserve(kPortSpeeds.size());
            for (const Rate rate : kPortSpeeds)
                choices.push_back({QString::number(inGbps(rate)), formatRate(rate)});
            return choices;
        },
        [](const Design& design) { return QString::number(inGbps(design.recipe.ratePerGpu)); },
        [](Design& design, const QString& value, const Catalog&) {
            design.recipe.ratePerGpu = gbps(value.toInt());
        });
}

Field balancingField()
{
    return indexField(
        {"balancing", Text::tr("Load balancing"),
         Text::tr("How traffic is spread over the paths between two GPUs.")},
        {{"ecmp", labelOf(Balancing::Ecmp)},
         {"enhanced-ecmp", labelOf(Balancing::EnhancedEcmp)},
         {"pinned", labelOf(Balancing::Pinned)},
         {"adaptive", labelOf(Balancing::Adaptive)},
         {"spray", labelOf(Balancing::Spray)}},
        [](const Design& design) { return static_cast<int>(design.tuning.balancing); },
        [](Design& design, int index) { setBalancing(design.tuning, static_cast<Balancing>(index)); });
}

Field modelField()
{
    return choiceField(
        {"model", Text::tr("Model"), Text::tr("The language model that the cluster trains."), Topic::Workload},
        [](const Catalog&) {
            std::vector<Choice> choices;
            for (const ModelPreset& preset : modelPresets())
                choices.push_back({preset.key, preset.name});
            return choices;
        },
        [](const Design& design) { return design.job.model; },
        [](Design& design, const QString& key, const Catalog&) { setModel(design.job, key); });
}

Field seedField()
{
    return numberField(
        {"seed", Text::tr("Seed"), Text::tr("Decides the hashes and the order of a scattered job.")},
        {0, 4'294'967'295.0, {1, 2, 3}}, [](const Design& design) { return static_cast<double>(design.seed); },
        [](Design& design, std::optional<double> value) {
            design.seed = Seed{static_cast<std::uint64_t>(*value)};
        });
}

std::vector<Field> makeFields()
{
    std::vector<Field> fields{
        numberField({"gpus", Text::tr("GPUs"), Text::tr("How many GPUs. Servers are bought whole.")},
                    {1, kMostGpus, {8, 64, 256, 512, 1024, 2048, 4096, 8192, 16384}}, &Design::recipe,
                    &Recipe::gpus),
        serverField(),
        fabricField(),
        speedField(),
        numberField(
            {"planes", Text::tr("Planes"), Text::tr("Separate fabrics that share each GPU's speed equally.")},
            {1, 16, {1, 2, 4, 8}}, &Design::recipe, &Recipe::planes),
        numberField({"switch-ports", Text::tr("Switch ports"),
                     Text::tr("Ports on each switch at the link's speed. A count that no part has gives a generic "
                              "switch with an estimated price.")},
                    {4, 1024, {32, 40, 64, 128, 144, 256}}, &Design::recipe, &Recipe::switchPorts),
        numberField({"tiers", Text::tr("Tiers"),
                     Text::tr("Levels of switches: one switch, leaves and spines, or "
                              "cores as well. Automatic takes the fewest that fit.")},
                    {1, 3, {1, 2, 3}}, &Design::recipe, &Recipe::tiers),
        numberField({"oversubscription", Text::tr("Oversubscription"),
                     Text::tr("Server capacity over uplink capacity at each leaf. At 2:1 the uplinks carry half.")},
                    {1, 64, {1, 1.5, 2, 3, 4, 7}, NumberRange::Kind::Ratio}, &Design::recipe,
                    &Recipe::oversubscription),
        enumField({"rails", Text::tr("Wiring"),
                   Text::tr("With rails, the same GPU of every server shares a leaf. Without, whole servers do.")},
                  {{"on", Text::tr("Rail-optimized")}, {"off", Text::tr("Top of rack")}}, &Design::recipe,
                  &Recipe::wiring),
        balancingField(),
        numberField({"queue-pairs", Text::tr("Queue pairs"),
                     Text::tr("Streams in each connection. Enhanced ECMP and TCP hash each onto its own path.")},
                    {1, 64, {1, 2, 4, 8, 16, 32}}, &Design::tuning, &Tuning::queuePairs),
        enumField({"in-network-reduction", Text::tr("Switch reduction"),
                   Text::tr("The switches add up an all-reduce themselves, as with SHARP.")},
                  {{"off", Text::tr("Off")}, {"on", Text::tr("On")}}, &Design::tuning, &Tuning::inNetworkReduction),
        modelField(),
        numberField({"global-batch", Text::tr("Global batch"), Text::tr("Sequences in one step."), Topic::Workload},
                    {1, 1'048'576, {256, 512, 1024, 2048, 4096, 8192}}, &Design::job, &TrainingJob::globalBatch),
        numberField({"seq-len", Text::tr("Sequence length"), Text::tr("Tokens in one sequence."), Topic::Workload},
                    {16, 1'048'576, {2048, 4096, 8192, 32768}}, &Design::job, &TrainingJob::sequenceLength),
        numberField({"tp", Text::tr("Tensor parallel"), Text::tr("GPUs that share each layer."), Topic::Workload},
                    {1, 128, {1, 2, 4, 8}}, &Design::job, &TrainingJob::tensor),
        numberField({"pp", Text::tr("Pipeline parallel"), Text::tr("Stages that the layers are divided into."),
                     Topic::Workload},
                    {1, 128, {1, 2, 4, 8, 16}}, &Design::job, &TrainingJob::pipeline),
        numberField({"ep", Text::tr("Expert parallel"), Text::tr("GPUs that share the experts of a layer."),
                     Topic::Workload},
                    {1, 512, {1, 8, 16, 32, 64}}, &Design::job, &TrainingJob::expert),
        enumField({"placement", Text::tr("Job placement"),
                   Text::tr("Packed takes the servers in order. Scattered takes them in random order, as a "
                            "scheduler does that does not know the network."),
                   Topic::Workload},
                  {{"packed", Text::tr("Packed")}, {"scattered", Text::tr("Scattered")}}, &Design::job,
                  &TrainingJob::placement),
        enumField({"storage-network", Text::tr("Storage"),
                   Text::tr("Whether storage gets its own network or shares the compute fabric."),
                   Topic::SideNetworks},
                  {{"separate", Text::tr("Own network")}, {"shared", Text::tr("On the compute fabric")}},
                  &Design::sideNetworks, &SideNetworks::storage),
        enumField({"management-network", Text::tr("Management"),
                   Text::tr("Whether in-band management gets its own network or shares that of the storage."),
                   Topic::SideNetworks},
                  {{"separate", Text::tr("Own network")}, {"shared", Text::tr("Shared with storage")}},
                  &Design::sideNetworks, &SideNetworks::management),
        seedField(),
    };
    for (const char* key :
         {"gpus", "server", "fabric", "gbps", "oversubscription", "balancing", "model", "placement"})
        std::ranges::find(fields, QString(key), &Field::key)->isBasic = true;
    return fields;
}

} // namespace

const std::vector<Field>& designFields()
{
    static const std::vector<Field> fields = makeFields();
    return fields;
}

const Field& designField(const QString& key)
{
    const auto found = std::ranges::find(designFields(), key, &Field::key);
    if (found == designFields().end())
        throw std::out_of_range("no design field " + key.toStdString());
    return *found;
}

} // namespace planner
