#include "design/catalog/stacks.h"

#include "base/text.h"

namespace planner {
namespace {

Stack named(Stack stack, const char* key, const QString& name, const QString& description)
{
    stack.key = key;
    stack.name = name;
    stack.description = description;
    return stack;
}

std::vector<Stack> makeStacks()
{
    Stack of2021 =
        named({}, "megatron-2021", Text::tr("Megatron, 2021"),
              Text::tr("It has no flash attention, and the GPUs hardly compute while they transfer data."));
    of2021.gathersPerTensor = true;
    of2021.recomputesSelectively = false;

    Stack of2022 = named({}, "megatron-2022", Text::tr("Megatron, 2022"),
                         Text::tr("Adds sequence parallelism and selective recomputation."));
    of2022.sequenceParallel = true;

    Stack megaScale = named(
        of2022, "megascale", Text::tr("MegaScale"),
        Text::tr("ByteDance's own version of Megatron, in which the GPUs keep computing during every transfer."));
    megaScale.attention = AttentionKernel::Portable;
    megaScale.overlapsTensor = megaScale.overlapsTransfers = megaScale.parallelBlocks = true;

    Stack of2024 = named(of2022, "megatron-2024", Text::tr("Megatron, 2024"),
                         Text::tr("Flash attention, fused layers, 8-bit arithmetic and overlapped transfers."));
    of2024.attention = AttentionKernel::Tuned;
    of2024.kernels = Kernels::Fused;
    of2024.overlapsTensor = of2024.overlapsTransfers = of2024.hasLowPrecision = of2024.splitsContext = true;

    Stack of2025 = named(of2024, "megatron-2025", Text::tr("Megatron, 2025"),
                         Text::tr("Adds recorded graphs, kernels for Blackwell and faster expert layers."));
    of2025.experts = ExpertKernels::Grouped;
    of2025.replaysGraphs = of2025.sendsTokensOnce = of2025.shardsWeights = true;
    of2025.hidesExpertExchange = of2025.recomputesCheapParts = true;

    Stack of2026 = named(of2025, "megatron-2026", Text::tr("Megatron, 2026"),
                         Text::tr("Speeds up the layers of mixture-of-experts models further."));
    of2026.experts = ExpertKernels::Fused;

    Stack eager = named({}, "fsdp-2023", Text::tr("PyTorch FSDP, eager"),
                        Text::tr("Shards the weights and uses flash attention. Most fine-tuning is run this way."));
    eager.attention = AttentionKernel::Portable;
    eager.kernels = Kernels::Eager;
    eager.sequenceParallel = eager.overlapsTransfers = eager.shardsWeights = eager.hasLowPrecision = true;
    eager.wrapsLayers = true;
    eager.splitsLoss = eager.pipelines = eager.splitsTensors = false;

    Stack compiled = named(eager, "fsdp-compiled", Text::tr("PyTorch FSDP, compiled"),
                           Text::tr("Adds torch.compile, and overlapped tensor parallelism."));
    compiled.kernels = Kernels::Fused;
    compiled.overlapsTensor = compiled.splitsTensors = compiled.splitsContext = true;

    return {of2021, of2022, of2024, of2025, of2026, megaScale, eager, compiled};
}

} // namespace

const std::vector<Stack>& stacks()
{
    static const std::vector<Stack> all = makeStacks();
    return all;
}

const Stack& stackOf(StackId id)
{
    return stacks().at(static_cast<size_t>(id));
}

} // namespace planner
