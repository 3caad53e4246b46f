#include "base/refusal.h"
#include "base/table/table.h"
#include "base/table/text_file.h"
#include "base/table/zip_writer.h"
#include "io/project_file.h"
#include "purchase/topology/import.h"
#include "simulation/network/engines.h"
#include "simulation/network/flow/flows.h"
#include "study/decision/comparison.h"
#include "study/recording.h"
#include "study/search/explorer.h"
#include "study/week.h"
#include "tests/benchmarks/cases.h"

#include <QTemporaryDir>

#include <QtEndian>
#include <numeric>

namespace planner {
namespace {

std::vector<Transfer> permutationOf(int gpus, Bytes size)
{
    std::vector<int> order(gpus);
    std::iota(order.begin(), order.end(), 0);
    Random(Seed{1}).shuffle(order);
    std::vector<Transfer> transfers;
    transfers.reserve(gpus);
    for (int place = 0; place < gpus; ++place)
        transfers.push_back({{{{order[place]}, {order[(place + 1) % gpus]}, size}}, Transfer::Kind::Copy, {}});
    return transfers;
}

struct PreparedRun {
    explicit PreparedRun(const benchmark::State& state)
        : plan(designAt(state, kHashed)), topology(Evaluator().topologyOf(plan)),
          mechanisms(mechanismsOf(plan.fabric().kind, plan.design.tuning)),
          transfers(permutationOf(plan.group().gpus, megabytes(1)))
    {
    }

    Plan plan;
    std::shared_ptr<const Topology> topology;
    Mechanisms mechanisms;
    std::vector<Transfer> transfers;
};

/// With the floor plan and the parts list.
void generate(benchmark::State& state)
{
    const Plan plan = designAt(state, kHashed);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Evaluator().build(plan));
}

void route(benchmark::State& state)
{
    const PreparedRun prepared(state);
    const Lanes lanes(*prepared.topology, prepared.mechanisms);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(FlowBuilder(*prepared.topology, prepared.mechanisms, lanes, Seed{1})
                                     .build(prepared.transfers, kPathsForTail, {}));
}

void run(benchmark::State& state, EngineKind kind)
{
    const PreparedRun prepared(state);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            makeEngine(kind, *prepared.topology, prepared.mechanisms, Seed{1})->run(prepared.transfers, {}));
}

void evaluate(benchmark::State& state, const char* options, Origin origin)
{
    const Plan plan = designAt(state, options, origin);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Evaluator().evaluate(plan));
}

void recordForPlayback(benchmark::State& state)
{
    const Evaluation evaluation = Evaluator().evaluate(designAt(state, kHashed));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(record(evaluation));
}

/// Twenty designs, of which every second is drawn.
SavedProject projectAt(const benchmark::State& state)
{
    SavedProject saved;
    for (int index = 0; index < 20; ++index) {
        Plan plan = designAt(state, "", index % 2 == 0 ? Origin::Generated : Origin::Drawn);
        plan.design.name = QString::number(index);
        saved.project.add(plan);
    }
    return saved;
}

void save(benchmark::State& state)
{
    const QTemporaryDir folder;
    const SavedProject saved = projectAt(state);
    while (state.KeepRunning())
        saveProject(folder.filePath("a.fabric"), saved);
}

void open(benchmark::State& state)
{
    const QTemporaryDir folder;
    saveProject(folder.filePath("a.fabric"), projectAt(state));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(loadProject(folder.filePath("a.fabric")));
}

/// A small file that would name, nest or unpack to far more than the limits allow.
void refuse(benchmark::State& state, const QByteArray& content, void (*read)(const QString& path))
{
    const QTemporaryDir folder;
    writeWholeFile(folder.filePath("input"), content);
    while (state.KeepRunning()) {
        try {
            read(folder.filePath("input"));
            state.SkipWithError("It was not refused.");
        } catch (const Refusal& refusal) {
            benchmark::DoNotOptimize(refusal.message());
        }
    }
}

void readTopology(const QString& path)
{
    readTopologyFile(path);
}

void readSheet(const QString& path)
{
    Table::read(path, {"name"});
}

std::vector<Plan> rivalsOnFiveJobs(const benchmark::State& state)
{
    const Plan infiniBand = designAt(state, "mix gpu-cloud");
    return {infiniBand, designAt(state, "mix gpu-cloud fabric roce oversubscription 3")};
}

void verdictOverMix(benchmark::State& state)
{
    const std::vector<Plan> plans = rivalsOnFiveJobs(state);
    for ([[maybe_unused]] const auto iteration : state) {
        Evaluator evaluator;
        benchmark::DoNotOptimize(compareDesigns(plans, evaluator));
    }
}

void exploreFiveJobs(benchmark::State& state)
{
    const Search search{designAt(state, "mix gpu-cloud")};
    while (state.KeepRunning())
        state.counters["designs"] = countOf(explore(search, {500, 500}).candidates);
}

/// Until its first slice can be played.
void startWeek(benchmark::State& state)
{
    const std::vector<Plan> plans = rivalsOnFiveJobs(state);
    for ([[maybe_unused]] const auto iteration : state) {
        Evaluator evaluator;
        const CancelToken cancel;
        try {
            playWeek(plans, evaluator, cancel, [&](const std::vector<Week>&) { cancel.cancel(); });
        } catch (const Cancelled&) {
            continue;
        }
    }
}

QByteArray overstatedWorkbook()
{
    constexpr int kUnpackedSize = 24;
    QByteArray zip = zipOf({{"xl/workbook.xml", "<workbook/>"}}, {});
    qToLittleEndian<quint32>(300'000'000, zip.data() + zip.indexOf("PK\1\2") + kUnpackedSize);
    return zip;
}

BENCHMARK_CAPTURE(refuse, hostRange, "SwitchName=a Nodes=" + QByteArray("n[0-99]").repeated(30), readTopology);
BENCHMARK_CAPTURE(refuse, nesting, "graph " + QByteArray(100'000, '{'), readTopology);
BENCHMARK_CAPTURE(refuse, workbook, overstatedWorkbook(), readSheet);
BENCHMARK(generate)->Apply(atEverySize);
BENCHMARK(route)->Apply(atEverySize);
BENCHMARK_CAPTURE(run, flows, EngineKind::Flow)->Apply(atEverySize);
BENCHMARK_CAPTURE(run, packets, EngineKind::Packet)->Arg(2048);
BENCHMARK_CAPTURE(evaluate, packed, "", Origin::Generated)->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, hashed, kHashed, Origin::Generated)->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, queuePairs, kQueuePairs, Origin::Generated)->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, experts, kExperts, Origin::Generated)->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, failures, "failed-links 100", Origin::Generated)->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, tenants, "fabric roce balancing ecmp placement scattered tenants 8", Origin::Generated)
    ->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, serving, "purpose serving model deepseek-v3 precision fp8 fabric roce",
                  Origin::Generated)
    ->Apply(atEverySize);
BENCHMARK_CAPTURE(evaluate, drawn, kHashed, Origin::Drawn)->Apply(atEverySize);
BENCHMARK(verdictOverMix)->Arg(2048)->UseRealTime();
BENCHMARK(exploreFiveJobs)->Arg(1024)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(startWeek)->Arg(2048)->UseRealTime();
BENCHMARK(recordForPlayback)->Apply(atEverySize);
BENCHMARK(save)->Arg(16'384)->UseRealTime();
BENCHMARK(open)->Arg(16'384)->UseRealTime();

} // namespace
} // namespace planner
