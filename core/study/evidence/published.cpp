#include "study/evidence/published.h"

#include "base/text.h"
#include "simulation/workload/transformer.h"
#include "study/evaluator.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr double kErrorTail = 0.1;

class Published {
public:
    Published(const QString& path, CaseKind kind) : m_cases(readCases(Table::read(path, columnsOf(kind)), kind))
    {
        const Table table = Table::read(":/data/predictions.csv", {"id", "fitted_s", "left_out_s"});
        std::map<QString, const Table::Row*> byId;
        for (const Table::Row& row : table.rows())
            byId[table.text(row, "id")] = &row;
        for (const Case& row : m_cases) {
            m_checks[0].push_back({&row, seconds(table.number(*byId.at(row.id), "fitted_s"))});
            m_checks[1].push_back({&row, seconds(table.number(*byId.at(row.id), "left_out_s"))});
        }
    }

    const std::vector<Checked>& checks(Fit fit) const { return m_checks.at(static_cast<size_t>(fit)); }

private:
    std::vector<Case> m_cases;
    std::array<std::vector<Checked>, 2> m_checks;
};

double doublingsBetween(double a, double b)
{
    return std::abs(std::log2(std::max(a, 1.0) / std::max(b, 1.0)));
}

double ifUnequal(const auto& a, const auto& b, double doublings)
{
    return a == b ? 0 : doublings;
}

/// In doublings of the GPU count.
double distanceInHardware(const Plan& plan, const Topology& topology, const Case& row)
{
    const GpuSpec& gpu = topology.blueprint().server.gpu;
    const FabricSpec& spec = row.plan.fabric();
    const auto isTcp = [](Fabric fabric, bool isUsed) { return isUsed && fabric == Fabric::Tcp; };
    const bool rowHasFabric = row.plan.group().gpus > row.server().gpus;
    return doublingsBetween(gpusOfJob(plan.jobSpec(), topology), row.plan.group().gpus) +
           ifUnequal(gpu.name, row.server().gpu.name, 2) +
           3 * doublingsBetween(gpu.peak().base(), row.server().gpu.peak().base()) +
           ifUnequal(topology.hasFabric(), rowHasFabric, 2) + ifUnequal(plan.fabric().kind, spec.kind, 0.5) +
           ifUnequal(isTcp(plan.fabric().kind, topology.hasFabric()), isTcp(spec.kind, rowHasFabric), 8);
}

double distanceInJob(const JobSpec& a, const JobSpec& b)
{
    return 1.5 * doublingsBetween(parameterCount(a.model.shape), parameterCount(b.model.shape)) +
           doublingsBetween(a.sequenceLength, b.sequenceLength) +
           ifUnequal(a.model.shape.hasExperts(), b.model.shape.hasExperts(), 10) +
           ifUnequal(a.precision, b.precision, 2) + ifUnequal(a.stack, b.stack, 1) +
           ifUnequal(stackOf(a.stack).kernels, stackOf(b.stack).kernels, 2);
}

ErrorRange errorRangeIn(CaseKind kind, CaseGroup group, double addedSpread,
                        const std::function<double(const Case&)>& distanceTo)
{
    const std::vector<double> errors = widened(errorsIn(publishedChecks(kind), group), addedSpread);
    return {group,
            countOf(errors),
            1 / (1 + percentileOf(errors, 1 - kErrorTail)),
            1 / (1 + percentileOf(errors, kErrorTail)),
            std::ranges::min(publishedChecks(kind), {},
                             [&](const Checked& checked) { return distanceTo(*checked.row); }),
            errors,
            {}};
}

} // namespace

const std::vector<Checked>& publishedChecks(CaseKind kind, Fit fit)
{
    if (kind == CaseKind::TrainingRun) {
        static const Published runs(":/data/training-runs.csv", kind);
        return runs.checks(fit);
    }
    static const Published collectives(":/data/collectives.csv", kind);
    return collectives.checks(fit);
}

Credit creditOf(const QString& source)
{
    static const Table table = Table::read(":/data/sources.csv", {"source", "measured_by", "title", "address"});
    for (const Table::Row& entry : table.rows()) {
        if (table.text(entry, "source") == source)
            return {table.text(entry, "title"), table.text(entry, "measured_by"), table.text(entry, "address")};
    }
    return {source, {}, {}};
}

Credit creditOf(const Case& row)
{
    Credit credit = creditOf(row.source);
    credit.address = row.address.isEmpty() ? credit.address : row.address;
    return credit;
}

ErrorRange errorRangeOf(const Evaluation& evaluation)
{
    return errorRangeOf(evaluation.plan, evaluation.topology(), *evaluation.step);
}

ErrorRange errorRangeOf(const Plan& plan, const Topology& topology, const JobStep& step)
{
    const Parallelism& split = step.layout.split;
    const bool leans =
        leansOnNetwork(plan.fabric().kind, split.ranks(), topology.gpusPerDomain(), split.tensor, split.sharding);
    const CaseGroup group = plan.job().model.shape.hasExperts() ? CaseGroup::Experts
                            : leans                             ? CaseGroup::LeansOnNetwork
                                                                : CaseGroup::Dense;
    // Serving has errors of its own, and no use for this range.
    std::vector<EvidenceGap> gaps = plan.serves() ? std::vector<EvidenceGap>() : evidenceGapsOf(plan, topology);
    const double ofWait = waitSpreadOf(gaps) * (step.schedule.breakdown.fabric / step.duration());
    ErrorRange range = errorRangeIn(
        CaseKind::TrainingRun, group, std::hypot(addedKernelSpreadOf(gaps), ofWait), [&](const Case& row) {
            return distanceInHardware(plan, topology, row) + distanceInJob(plan.jobSpec(), row.plan.jobSpec());
        });
    range.gaps = std::move(gaps);
    return range;
}

ErrorRange errorRangeOf(const Plan& plan, const Topology& topology, CollectiveOp op, Bytes size)
{
    return errorRangeIn(CaseKind::Collective, groupOf(size), 0, [&](const Case& row) {
        return distanceInHardware(plan, topology, row) + doublingsBetween(inBytes(size), inBytes(row.size)) / 2 +
               ifUnequal(op, row.op, 12) + ifUnequal(row.algorithm == Algorithm::Tree, false, 4) +
               ifUnequal(plan.design.tuning.inNetworkReduction, row.plan.design.tuning.inNetworkReduction, 6);
    });
}

} // namespace planner
