#pragma once

#include <QString>

#include <vector>

namespace planner {

/// The dimensions of a decoder-only transformer.
struct ModelShape {
    int layers = 0;
    int hidden = 0;
    int heads = 0;
    int kvHeads = 0;
    int headDim = 0;
    /// Latent attention: the ranks of its two compressions, and the rotary part of each head. Otherwise zero.
    int latentQuery = 0;
    int latentKv = 0;
    int ropeDim = 0;
    int ffn = 0;
    /// Three feed-forward matrices instead of two.
    bool gated = false;
    int vocab = 0;
    bool tiedEmbeddings = false;
    int experts = 0;
    int expertsPerToken = 0;
    int expertFfn = 0;
    int sharedExpertFfn = 0;
    /// The layers of an expert model that have no experts.
    int denseLayers = 0;

    bool hasExperts() const { return experts > 0; }
    int expertLayers() const { return hasExperts() ? layers - denseLayers : 0; }
    bool operator==(const ModelShape&) const = default;
};

struct ModelPreset {
    QString key;
    QString name;
    ModelShape shape;
    int globalBatch = 0;
    int sequenceLength = 0;
};

const std::vector<ModelPreset>& modelPresets();
const ModelPreset& modelPreset(const QString& key);

} // namespace planner
