#include "catalog/models.h"

#include "base/format.h"
#include "base/text.h"
#include "table/table.h"

namespace planner {
namespace {

std::vector<ModelPreset> readPresets()
{
    const Table table = Table::read(":/data/models.csv", {"key", "name"});
    std::vector<ModelPreset> presets;
    for (const Table::Row& row : table.rows()) {
        const auto count = [&](const char* column) { return static_cast<int>(table.wholeNumber(row, column)); };
        const ModelShape shape{.layers = count("layers"),
                               .hidden = count("hidden"),
                               .heads = count("heads"),
                               .kvHeads = count("kv_heads"),
                               .headDim = count("head_dim"),
                               .latentQuery = count("latent_query"),
                               .latentKv = count("latent_kv"),
                               .ropeDim = count("rope_dim"),
                               .ffn = count("ffn"),
                               .gated = count("gated") == 1,
                               .vocab = count("vocab"),
                               .tiedEmbeddings = count("tied_embeddings") == 1,
                               .experts = count("experts"),
                               .expertsPerToken = count("experts_per_token"),
                               .expertFfn = count("expert_ffn"),
                               .sharedExpertFfn = count("shared_expert_ffn"),
                               .denseLayers = count("dense_layers")};
        presets.push_back(
            {table.text(row, "key"), table.text(row, "name"), shape, count("global_batch"), count("seq_len")});
    }
    return presets;
}

} // namespace

const std::vector<ModelPreset>& modelPresets()
{
    static const std::vector<ModelPreset> presets = readPresets();
    return presets;
}

const ModelPreset& modelPreset(const QString& key)
{
    for (const ModelPreset& preset : modelPresets()) {
        if (preset.key == key)
            return preset;
    }
    throw Refusal(Text::tr("There is no model named %1.").arg(quoted(key)));
}

} // namespace planner
