#include "study/collective_test.h"

#include "base/format.h"
#include "base/table/table.h"
#include "base/text.h"
#include "simulation/sharing/neighbours.h"
#include "simulation/workload/placement.h"
#include "study/evaluator.h"

namespace planner {
namespace {

constexpr Bytes kSizeOnEngine = gibibytes(1);

std::vector<Algorithm> candidatesFor(const Plan& plan, const Topology& topology, CollectiveOp op,
                                     std::optional<Algorithm> forced)
{
    const GpuSpec& gpu = topology.blueprint().server.gpu;
    const bool switchesReduce = plan.design.tuning.inNetworkReduction && topology.hasFabric();
    if (!forced)
        return algorithmsFor(op, gpu, switchesReduce);
    const std::vector<Algorithm> offered =
        algorithmsFor(op, gpu, switchesReduce && forced == Algorithm::SwitchReduction);
    if (std::ranges::find(offered, *forced) != offered.end())
        return {*forced};
    if (op != CollectiveOp::AllReduce || forced == Algorithm::Direct)
        throw Refusal(Text::tr("%1 cannot run with the algorithm %2.").arg(keyOf(op), keyOf(*forced)));
    throw Refusal(forced == Algorithm::SwitchReduction
                      ? Text::tr("That algorithm needs a fabric with switch reduction turned on.")
                      : Text::tr("The switches inside %1 cannot add up results (switch reduction).").arg(gpu.name));
}

} // namespace

CollectiveTest::CollectiveTest(const Plan& plan, const Topology& topology, CollectiveOp op,
                               std::optional<Algorithm> forced, const CancelToken& cancel)
    : m_gpu(topology.blueprint().server.gpu)
{
    const JobSpec job = plan.jobSpec();
    const int gpus = job.gpusEach ? gpusOfJob(job, topology) : gpusInUse(job, topology);
    if (gpus < 2)
        throw Refusal(Text::tr("A collective needs at least 2 GPUs."));
    const Group ranks = placeRanks(topology, gpus, job.placement, job.seed);
    runOnEngine(topology, *makeEngine(job, topology, cancel), ranks, op, candidatesFor(plan, topology, op, forced),
                job.background ? backgroundBeside(ranks, *job.background, topology) : std::vector<Transfer>());
}

CollectiveTest::CollectiveTest(const Topology& topology, Engine& engine, const Group& ranks, CollectiveOp op,
                               const std::vector<Algorithm>& algorithms)
    : m_gpu(topology.blueprint().server.gpu)
{
    runOnEngine(topology, engine, ranks, op, algorithms, {});
}

void CollectiveTest::runOnEngine(const Topology& topology, Engine& engine, const Group& ranks, CollectiveOp op,
                                 const std::vector<Algorithm>& algorithms, const std::vector<Transfer>& background)
{
    for (const Algorithm algorithm : algorithms) {
        std::vector<Transfer> transfers;
        const CollectiveShape shape =
            addTransfers(collectiveOver(ranks, op, algorithm, kSizeOnEngine), topology, transfers);
        const RunResult result = engine.run(transfers, {});
        m_candidates.push_back(
            {shape, {result.duration * slowdownBeside(transfers, background, engine), result.meanPathLatency}});
    }
}

CollectiveResult CollectiveTest::run(Bytes size, const Calibration& constants) const
{
    CollectiveResult fastest;
    for (auto [shape, fabric] : m_candidates) {
        fabric.wire = fabric.wire * (size / kSizeOnEngine);
        shape.size = size;
        const auto [time, protocol] = collectiveTime(shape, m_gpu, fabric, constants);
        if (fastest.time == Duration() || time < fastest.time)
            fastest = {size, time, shape.busBytes() / time, shape.algorithm, protocol};
    }
    return fastest;
}

std::vector<CollectiveResult> CollectiveTest::sweep() const
{
    std::vector<CollectiveResult> results;
    for (Bytes size = bytes(8); size <= gibibytes(16); size = size * 2)
        results.push_back(run(size));
    return results;
}

QString keyOf(Algorithm algorithm)
{
    return std::array{"ring", "tree", "nvls", "collnet", "direct"}.at(static_cast<size_t>(algorithm));
}

QString labelOf(Algorithm algorithm)
{
    const std::array labels{Text::tr("Ring"), Text::tr("Tree"), Text::tr("NVLink reduction"),
                            Text::tr("Switch reduction"), Text::tr("Direct")};
    return labels.at(static_cast<size_t>(algorithm));
}

QString keyOf(Protocol protocol)
{
    return std::array{"LL", "LL128", "Simple"}.at(static_cast<size_t>(protocol));
}

CollectiveOp parseOperation(const QString& text)
{
    QStringList keys;
    for (const CollectiveOp op : kCollectiveOps) {
        keys += keyOf(op);
        // The test programs' names end in "_perf".
        if (nameKey(text) == nameKey(keys.back()) || nameKey(text) == nameKey(keys.back()) + "perf")
            return op;
    }
    throw Refusal(Text::tr("expected one of %1, found %2.").arg(keys.join(", "), quoted(text)));
}

std::optional<Algorithm> parseAlgorithm(const QString& text)
{
    QStringList keys{"auto"};
    if (nameKey(text).isEmpty() || nameKey(text) == keys.front())
        return std::nullopt;
    for (int index = 0; index <= static_cast<int>(Algorithm::Direct); ++index) {
        keys += keyOf(static_cast<Algorithm>(index));
        // NCCL has variants, such as NVLSTree and CollNetChain.
        if (nameKey(text).startsWith(keys.back()))
            return static_cast<Algorithm>(index);
    }
    throw Refusal(Text::tr("expected one of %1, found %2.").arg(keys.join(", "), quoted(text)));
}

} // namespace planner
