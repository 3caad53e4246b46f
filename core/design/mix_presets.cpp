#include "design/mix_presets.h"

#include "base/table/table.h"
#include "base/text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace planner {
namespace {

const Table& presetTable()
{
    static const Table table = Table::read(
        ":/data/mixes.csv", {"preset", "job", "share", "cluster_share", "most_gpus", "hours", "source"});
    return table;
}

/// An expert model needs so many GPUs, and a smaller cluster gets a dense one in its place.
MixJob jobOfKind(QString kind, int gpus, int inCluster)
{
    constexpr int kFewestForExperts = 64;
    if (kind.endsWith("experts") && inCluster < kFewestForExperts)
        kind = kind == u"experts" ? "dense" : "serving";
    else if (kind.endsWith("experts"))
        gpus = std::max(gpus, kFewestForExperts);
    const std::map<QString, QString> names{{"dense", Text::tr("Pre-training, dense")},
                                           {"experts", Text::tr("Pre-training, experts")},
                                           {"experiments", Text::tr("Experiments")},
                                           {"fine-tuning", Text::tr("Fine-tuning")},
                                           {"small", Text::tr("Small jobs")},
                                           {"rl-updates", Text::tr("Learning from trials (RL)")},
                                           {"rl-rollouts", Text::tr("Generating trials (RL)")},
                                           {"serving", Text::tr("Inference, dense model")},
                                           {"serving-experts", Text::tr("Inference, mixture-of-experts")}};
    MixJob job{.name = names.at(kind), .gpus = gpus};
    if (kind.startsWith("serving") || kind == u"rl-rollouts") {
        job.settings = {{"purpose", "serving"},
                        {"model", kind == u"serving-experts" ? "qwen3-235b"
                                  : gpus >= 8                ? "llama-3-70b"
                                                             : "llama-3-8b"},
                        {"per-token-ms", "100"},
                        {"first-token-ms", "5000"}};
        // Rollouts write long answers.
        if (kind == u"rl-rollouts")
            job.settings["output-tokens"] = "2000";
    } else {
        setUsualWork(job, kind == u"experts");
    }
    return job;
}

} // namespace

Mix MixPreset::sizedFor(int gpus) const
{
    constexpr double kSmallest = 8;
    const Table& table = presetTable();
    Mix mix{name, {}};
    for (const Table::Row& row : table.rows()) {
        if (table.text(row, "preset") != key)
            continue;
        // The nearest power of two, so that a server more or less changes no job.
        const double part = std::min(gpus * table.number(row, "cluster_share"), table.number(row, "most_gpus"));
        const int nearest = 1 << std::lround(std::log2(std::max(kSmallest, part)));
        const MixJob job =
            jobOfKind(table.text(row, "job"),
                      std::min(nearest, static_cast<int>(std::bit_floor(static_cast<unsigned>(gpus)))), gpus);
        auto known = std::ranges::find(mix.jobs, job.name, &MixJob::name);
        if (known == mix.jobs.end()) {
            known = mix.jobs.insert(known, job);
            known->share = 0;
            known->length = hours(table.number(row, "hours"));
        }
        known->share += table.number(row, "share");
    }
    return mix;
}

QString MixPreset::source() const
{
    const Table& table = presetTable();
    return table.text(
        *std::ranges::find(table.rows(), key, [&](const Table::Row& row) { return table.text(row, "preset"); }),
        "source");
}

std::vector<MixPreset> mixPresets()
{
    return {{"research-lab", Text::tr("A research lab")},
            {"enterprise", Text::tr("An enterprise")},
            {"university", Text::tr("A university")},
            {"gpu-cloud", Text::tr("A GPU cloud")},
            {"inference", Text::tr("Inference")}};
}

} // namespace planner
