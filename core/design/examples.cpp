#include "design/examples.h"

#include "base/text.h"
#include "design/fields.h"

namespace planner {
namespace {

using Settings = std::map<QString, QString>;

Project exampleProject(const Settings& common, const std::vector<std::pair<QString, Settings>>& designs)
{
    Project project;
    for (auto [name, settings] : designs) {
        Plan plan;
        plan.design.name = name;
        settings.insert(common.begin(), common.end());
        applySettings(plan, settings);
        project.add(plan);
    }
    return project;
}

} // namespace

const std::vector<Example>& examples()
{
    static const std::vector<Example> all{
        {"infiniband-or-roce", Text::tr("1,024 GPUs: InfiniBand against RoCE"),
         Text::tr("What does a research lab get for the price of the more expensive network?"),
         exampleProject({{"server", kCurrentServer}, {"mix", "research-lab"}},
                        {{Text::tr("InfiniBand"), {}}, {Text::tr("RoCE, tuned"), {{"fabric", "roce"}}}})},
        {"three-offers", Text::tr("Three offers for one hall"),
         Text::tr("Which is best for 512 GPUs now and twice as many in 18 months: NVIDIA, Dell with Arista, or AMD "
                  "with Broadcom?"),
         exampleProject(
             {{"gpus", "512"}, {"hall-mw", "2.5"}, {"grow-to", "1024"}},
             {{"NVIDIA", {{"server", "dgx-b200"}}},
              {Text::tr("Dell with Arista"),
               {{"server", "dell-b200"}, {"fabric", "roce"}, {"switch-maker", "arista"}}},
              {Text::tr("AMD with Broadcom"),
               {{"server", "mi355x"}, {"fabric", "roce"}, {"nic", "Thor 2"}, {"optics", "third-party"}}}})},
        {"fine-tuning", Text::tr("A small fine-tuning cluster"),
         Text::tr("How cheap can the network be for 64 GPUs and a model of 8 billion parameters?"),
         exampleProject({{"gpus", "64"}, {"model", "finetune-8b"}, {"server", "generic-h100"}},
                        {{Text::tr("InfiniBand 400G"), {}},
                         {Text::tr("RoCE 200G"), {{"fabric", "roce"}, {"gbps", "200"}}},
                         {Text::tr("TCP 100G"), {{"fabric", "tcp"}, {"gbps", "100"}}}})},
        {"thin-fabric", Text::tr("Mixture-of-experts on a cheaper network"),
         Text::tr("Does a cheaper network with fewer links pay, when the model sends data between servers all the "
                  "time?"),
         exampleProject(
             {{"model", "qwen3-235b"}, {"global-batch", "1024"}, {"placement", "scattered"}, {"fabric", "roce"}},
             {{Text::tr("RoCE, full uplinks"), {}},
              {Text::tr("RoCE, 3:1"), {{"oversubscription", "3"}}},
              {Text::tr("RoCE, 7:1"), {{"oversubscription", "7"}}}})},
        {"frontier", Text::tr("A very large cluster"),
         Text::tr("Do 16,384 GPUs do better on three tiers of InfiniBand, or on two Ethernet networks of two tiers "
                  "each?"),
         exampleProject({{"gpus", "16384"},
                         {"server", "dgx-b300"},
                         {"model", "llama-3-405b"},
                         {"global-batch", "8192"},
                         {"precision", "fp8"}},
                        {{Text::tr("InfiniBand"), {}},
                         {Text::tr("Spectrum-X, two planes"),
                          {{"fabric", "spectrum-x"}, {"planes", "2"}, {"switch", "SN6600"}}},
                         {Text::tr("InfiniBand, smaller core"), {{"spine-oversubscription", "3"}}}})},
        {"inference", Text::tr("An inference cluster of 64 GPUs"),
         Text::tr("Does serving a model of 70 billion parameters need a fabric at all?"),
         exampleProject({{"gpus", "64"},
                         {"server", "generic-h100"},
                         {"purpose", "serving"},
                         {"precision", "fp8"},
                         {"requests-per-s", "150"}},
                        {{Text::tr("No fabric"), {{"fabric", "none"}}},
                         {Text::tr("RoCE, separate prefill"), {{"fabric", "roce"}, {"prefill", "apart"}}},
                         {Text::tr("InfiniBand, separate prefill"), {{"prefill", "apart"}}}})},
        {"shared-cloud", Text::tr("A shared cloud"),
         Text::tr("How much do four customers on one cluster slow each other down, and which network prevents it?"),
         exampleProject(
             {{"gpus", "2048"},
              {"model", "qwen3-235b"},
              {"global-batch", "1024"},
              {"tenants", "4"},
              {"placement", "scattered"},
              {"fabric", "roce"},
              {"oversubscription", "3"}},
             {{Text::tr("RoCE, fewer uplinks"), {}},
              {Text::tr("RoCE, full uplinks"), {{"oversubscription", "1"}}},
              {Text::tr("Spectrum-X, full uplinks"), {{"fabric", "spectrum-x"}, {"oversubscription", "1"}}}})},
        {"mixed-estate", Text::tr("Train on one fabric, serve on another"),
         Text::tr("What do a training cluster and an inference cluster cost together?"),
         exampleProject({{"in-estate", "yes"}, {"model", "deepseek-v3"}, {"precision", "fp8"}},
                        {{Text::tr("Training, InfiniBand"), {{"gpus", "2048"}}},
                         {Text::tr("Inference, RoCE"),
                          {{"gpus", "128"},
                           {"fabric", "roce"},
                           {"purpose", "serving"},
                           {"requests-per-s", "100"},
                           {"per-token-ms", "100"}}}})},
    };
    return all;
}

} // namespace planner
