#include "design/catalog/models.h"

#include "base/direction.h"
#include "base/format.h"
#include "base/table/table.h"
#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <span>
#include <variant>

namespace planner {
namespace {

constexpr int kLongestModelName = 60;
constexpr int kMostLayers = 1024;
constexpr int kMostHeads = 4096;
constexpr int kWidestHead = 4096;
constexpr int kWidestLayer = 131'072;
constexpr int kWidestBlock = 1'048'576;
constexpr int kLongestReach = 100'000'000;
constexpr double kMostWeights = 1e14;

/// A number or flag of a shape, with its key in files. The limits lie far above any published model.
template <class Owner>
struct Dimension {
    const char* key;
    std::variant<int Owner::*, double Owner::*, bool Owner::*> member;
    double least = 0;
    double most = 1;

    double of(const Owner& owner) const
    {
        return std::visit([&](auto field) { return static_cast<double>(owner.*field); }, member);
    }

    void set(Owner& owner, double value) const
    {
        if (value < least || value > most) {
            throw Refusal(Text::tr("the model's %1 must be from %2 to %3, and is %4.")
                              .arg(key, formatCount(least), formatCount(most), formatCount(value)));
        }
        std::visit([&]<class Value>(Value Owner::*field) { owner.*field = static_cast<Value>(value); }, member);
    }
};

template <class Owner>
using Dimensions = std::span<const Dimension<Owner>>;

constexpr auto kDimensions = std::to_array<Dimension<ModelShape>>({
    {"layers", &ModelShape::layers, 1, kMostLayers},
    {"hidden", &ModelShape::hidden, 1, kWidestLayer},
    {"heads", &ModelShape::heads, 1, kMostHeads},
    {"kv_heads", &ModelShape::kvHeads, 1, kMostHeads},
    {"head_dim", &ModelShape::headDim, 1, kWidestHead},
    {"latent_query", &ModelShape::latentQuery, 0, kWidestLayer},
    {"latent_kv", &ModelShape::latentKv, 0, kWidestLayer},
    {"rope_dim", &ModelShape::ropeDim, 0, kWidestHead},
    {"ffn", &ModelShape::ffn, 0, kWidestBlock},
    {"gated", &ModelShape::gated},
    {"vocab", &ModelShape::vocab, 1, 4'194'304},
    {"tied_embeddings", &ModelShape::tiedEmbeddings},
    {"experts", &ModelShape::experts, 0, 16'384},
    {"experts_per_token", &ModelShape::expertsPerToken, 0, 1024},
    {"expert_ffn", &ModelShape::expertFfn, 0, kWidestBlock},
    {"shared_expert_ffn", &ModelShape::sharedExpertFfn, 0, kWidestBlock},
    {"dense_layers", &ModelShape::denseLayers, 0, kMostLayers},
    {"small_weights", &ModelShape::smallWeights, 0, 2e9},
});

// Few models have these, so they are written only where they are not zero.
constexpr auto kRareDimensions = std::to_array<Dimension<ModelShape>>({
    {"embedding_dim", &ModelShape::embeddingDim, 0, kWidestLayer},
    {"side_weights", &ModelShape::sideWeights, 0, kMostWeights},
    {"table_weights", &ModelShape::tableWeights, 0, kMostWeights},
    {"scaled", &ModelShape::isScaled},
    {"groups_per_token", &ModelShape::groupsPerToken, 0, 16'384},
    {"expert_groups", &ModelShape::expertGroups, 0, 16'384},
});

constexpr auto kAttentionDimensions = std::to_array<Dimension<AttentionKind>>({
    {"layers", &AttentionKind::layers, 1, kMostLayers},
    {"heads", &AttentionKind::heads, 1, kMostHeads},
    {"kv_heads", &AttentionKind::kvHeads, 1, kMostHeads},
    {"head_dim", &AttentionKind::headDim, 1, kWidestHead},
    {"value_dim", &AttentionKind::valueDim, 1, kWidestHead},
    {"window", &AttentionKind::window, 0, kLongestReach},
    {"chunk", &AttentionKind::chunk, 0, kLongestReach},
    {"selected", &AttentionKind::selected, 0, kLongestReach},
    {"index_heads", &AttentionKind::indexHeads, 0, kMostHeads},
    {"index_dim", &AttentionKind::indexDim, 0, kWidestHead},
    {"gates", &AttentionKind::gates, 0, kWidestBlock},
    {"keys_are_values", &AttentionKind::keysAreValues},
    {"shares_cache", &AttentionKind::sharesCache},
});

constexpr auto kDenseDimensions = std::to_array<Dimension<DenseKind>>({
    {"layers", &DenseKind::layers, 1, kMostLayers},
    {"ffn", &DenseKind::ffn, 1, kWidestBlock},
});

template <class Owner>
Owner dimensionsFrom(const QJsonObject& object, Dimensions<Owner> dimensions, Owner owner = {})
{
    for (const Dimension<Owner>& dimension : dimensions)
        dimension.set(owner, object[dimension.key].toDouble());
    return owner;
}

template <class Owner>
QJsonObject nonZeroDimensions(const Owner& owner, Dimensions<Owner> dimensions)
{
    QJsonObject object;
    for (const Dimension<Owner>& dimension : dimensions) {
        if (dimension.of(owner) != 0)
            object[dimension.key] = dimension.of(owner);
    }
    return object;
}

template <class Kind>
void writeKinds(QJsonObject& object, const char* key, const std::vector<Kind>& kinds, Dimensions<Kind> dimensions)
{
    QJsonArray list;
    for (const Kind& kind : kinds)
        list += nonZeroDimensions(kind, dimensions);
    if (!list.isEmpty())
        object[key] = list;
}

template <class Kind>
std::vector<Kind> kindsFrom(const QJsonArray& list, Dimensions<Kind> dimensions, int layers)
{
    std::vector<Kind> kinds;
    for (const auto& entry : list) {
        layers -= kinds.emplace_back(dimensionsFrom(entry.toObject(), dimensions)).layers;
        if (layers < 0)
            throw Refusal(Text::tr("the model describes more layers than it has."));
    }
    return kinds;
}

QJsonObject shapeAsJson(const ModelShape& shape)
{
    QJsonObject object = nonZeroDimensions<ModelShape>(shape, kRareDimensions);
    for (const Dimension<ModelShape>& dimension : kDimensions)
        object[dimension.key] = dimension.of(shape);
    writeKinds<AttentionKind>(object, "attention_kinds", shape.attentionKinds, kAttentionDimensions);
    writeKinds<DenseKind>(object, "dense_kinds", shape.denseKinds, kDenseDimensions);
    return object;
}

/// Refuses a dimension past its limits.
ModelShape shapeFrom(const QJsonObject& object)
{
    auto shape =
        dimensionsFrom<ModelShape>(object, kRareDimensions, dimensionsFrom<ModelShape>(object, kDimensions));
    shape.attentionKinds =
        kindsFrom<AttentionKind>(object["attention_kinds"].toArray(), kAttentionDimensions, shape.layers);
    shape.denseKinds = kindsFrom<DenseKind>(object["dense_kinds"].toArray(), kDenseDimensions, shape.layers);
    return shape;
}

std::vector<Model> readPresets()
{
    const Table table = Table::read(":/data/models.csv", {"key", "name"});
    std::vector<Model> presets;
    for (const Table::Row& row : table.rows()) {
        const auto count = [&](const char* column) { return static_cast<int>(table.wholeNumber(row, column)); };
        ModelShape shape;
        for (const Dimension<ModelShape>& dimension : kDimensions)
            dimension.set(shape, count(dimension.key));
        for (const Dimension<ModelShape>& dimension : kRareDimensions)
            dimension.set(shape, table.text(row, dimension.key).isEmpty() ? 0 : count(dimension.key));
        presets.push_back({table.text(row, "key"), table.text(row, "name"), shape, count("global_batch"),
                           count("seq_len"), table.number(row, "billion_tokens")});
    }
    return presets;
}

void checkShape(const ModelShape& shape)
{
    const std::vector<AttentionKind> attentions = shape.attentions();
    for (const AttentionKind& kind : attentions) {
        if (kind.heads % kind.kvHeads != 0) {
            throw Refusal(Text::tr("the model's %1 key and value heads do not divide its %2 attention heads.")
                              .arg(formatCount(kind.kvHeads), formatCount(kind.heads)));
        }
    }
    if (std::ranges::all_of(attentions, &AttentionKind::sharesCache))
        throw Refusal(Text::tr("none of the model's layers has keys and values of its own."));
    if (shape.hasExperts() && (shape.expertsPerToken < 1 || shape.expertsPerToken > shape.experts)) {
        throw Refusal(Text::tr("a token cannot visit %1 of the model's %2 experts.")
                          .arg(formatCount(shape.expertsPerToken), formatCount(shape.experts)));
    }
    if (shape.hasExperts() && shape.denseLayers >= shape.layers)
        throw Refusal(Text::tr("the model has experts, but all of its layers are dense."));
    if ((shape.hasExperts() && shape.expertFfn == 0) || (shape.expertLayers() < shape.layers && shape.ffn == 0))
        throw Refusal(Text::tr("the model's feed-forward blocks have no width."));
}

} // namespace

std::vector<AttentionKind> ModelShape::attentions() const
{
    return attentionKinds.empty() ? std::vector{AttentionKind{layers, heads, kvHeads, headDim, headDim}}
                                  : attentionKinds;
}

std::vector<DenseKind> ModelShape::denseBlocks() const
{
    const int dense = layers - expertLayers();
    return denseKinds.empty() && dense > 0 ? std::vector{DenseKind{dense, ffn}} : denseKinds;
}

const std::vector<Model>& modelPresets()
{
    static const std::vector<Model> presets = readPresets();
    return presets;
}

const Model& modelPreset(const QString& key)
{
    QStringList keys;
    for (const Model& preset : modelPresets()) {
        if (preset.key.compare(key.trimmed(), Qt::CaseInsensitive) == 0)
            return preset;
        keys += preset.key;
    }
    throw Refusal(
        Text::tr("expected one of %1, or a Hugging Face config.json, found %2.").arg(keys.join(", "), quoted(key)));
}

Model ownModel(const QString& name, const ModelShape& shape)
{
    constexpr int kBatch = 1024;
    constexpr int kSequence = 4096;
    constexpr double kBillionTokens = 1000;
    checkShape(shapeFrom(shapeAsJson(shape)));
    return {{},        withoutDirectionMarks(name).simplified().left(kLongestModelName),
            shape,     kBatch,
            kSequence, kBillionTokens};
}

QString textOf(const Model& model)
{
    if (!model.key.isEmpty())
        return model.key;
    QJsonObject object = shapeAsJson(model.shape);
    object["name"] = model.name;
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

Model modelFromText(const QString& text)
{
    if (!text.startsWith(u'{'))
        return modelPreset(text);
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    return ownModel(object["name"].toString(), shapeFrom(object));
}

} // namespace planner
