#include "study/decision/monte_carlo.h"

#include "study/evidence/published.h"
#include "study/evidence/serving_runs.h"

#include <cmath>

namespace planner {
namespace {

std::uint64_t hashOf(const QStringList& words)
{
    std::uint64_t hash = 0;
    for (const QChar c : words.join(u'\n'))
        hash = mix(hash, c.unicode());
    return hash;
}

/// Log-normal, with a median of 1.
double factorIn(int draw, std::uint64_t key, double spread)
{
    return std::exp(spread * Random(Seed{mix(key, draw)}).normal());
}

double spreadOf(Basis basis)
{
    if (basis == Basis::Entered)
        return calibration().quotedPriceSpread;
    return basis == Basis::ListPrice || basis == Basis::StreetPrice ? calibration().listedPriceSpread
                                                                    : calibration().estimatedPriceSpread;
}

/// How a step may differ from its prediction.
class StepErrors {
public:
    explicit StepErrors(const Evaluation& evaluation)
    {
        const JobSpec& job = evaluation.plan.jobSpec();
        const std::vector<Checked>& published = publishedChecks(CaseKind::TrainingRun);
        m_ofKernels = evaluation.serving() ? servingErrors(ServingMeasure::Throughput)
                                           : errorsIn(published, job.model.shape.hasExperts() ? CaseGroup::Experts
                                                                                              : CaseGroup::Dense);
        const std::vector<EvidenceGap> gaps = evidenceGapsOf(evaluation.plan, evaluation.topology());
        m_ofKernels = widened(m_ofKernels, addedKernelSpreadOf(gaps));
        m_waitSpread = waitSpreadOf(gaps);
        m_ofScaling = errorsIn(published, CaseGroup::SpeedUp);
        m_kernels = hashOf({evaluation.topology().blueprint().server.gpu.name, keyOf(job.precision),
                            stackOf(job.stack).key, textOf(job.model)});
        // Layouts that nearly tie must not get errors of their own, since any design could take the other's.
        m_size = mix(m_kernels, evaluation.topology().gpuCount());
        m_fabric = mix(hashOf({keyOf(evaluation.plan.fabric().kind)}),
                       static_cast<std::uint64_t>(evaluation.plan.design.tuning.balancing));
    }

    Duration stepIn(int draw, const StepBreakdown& parts) const
    {
        const auto pick = [&](const std::vector<double>& errors, std::uint64_t key) {
            return 1 + errors[pickBelow(countOf(errors), mix(key, draw))];
        };
        // A series' error lies between two runs, so each size has half of its variance.
        const double compute = pick(m_ofKernels, m_kernels) * std::pow(pick(m_ofScaling, m_size), std::sqrt(0.5));
        const double wait = factorIn(draw, m_fabric, m_waitSpread);
        return (parts.total() - parts.fabric) / compute + parts.fabric * wait;
    }

private:
    std::vector<double> m_ofKernels;
    std::vector<double> m_ofScaling;
    double m_waitSpread = 0;
    std::uint64_t m_kernels = 0;
    std::uint64_t m_size = 0;
    std::uint64_t m_fabric = 0;
};

} // namespace

std::vector<Exposure> exposuresOf(const Cluster& cluster, const Catalog& catalog)
{
    std::vector<Exposure> all;
    std::map<PartKind, double> multiples;
    for (const CostItem& item : cluster.ownership.items) {
        for (const PartKind kind : item.ofParts)
            multiples[kind] += item.multiple;
        if (item.ofParts.empty() && item.amount)
            all.push_back({item.pricedBy, *item.amount,
                           item.basis.value_or(catalog.priceOf(item.pricedBy).value_or(Price()).provenance.basis)});
    }
    for (const BillLine& line : cluster.bill.lines) {
        if (line.unit)
            all.push_back({line.pricedBy.isEmpty() ? line.part : line.pricedBy, line.total() * multiples[line.kind],
                           line.unit->provenance.basis, &line});
    }
    return all;
}

std::vector<Money> drawOwnershipCosts(const Cluster& cluster, const Catalog& catalog)
{
    std::vector<Money> costs(kDraws);
    for (const Exposure& exposure : exposuresOf(cluster, catalog)) {
        const std::uint64_t key = hashOf({exposure.key});
        for (int draw = 0; draw < kDraws; ++draw)
            costs[draw] += exposure.amount * factorIn(draw, key, spreadOf(exposure.basis));
    }
    return costs;
}

std::vector<Money> drawWorkCosts(const Evaluation& evaluation, const std::vector<StepBreakdown>& bySeed)
{
    const Figures figures = evaluation.figures;
    std::vector<Money> costs = drawOwnershipCosts(evaluation.cluster, *evaluation.plan.catalog);
    const StepErrors errors(evaluation);
    const double perDollar =
        figures[figure::kOwnership] > Money() ? figures[figure::kWorkCost] / figures[figure::kOwnership] : 0;
    const Reliability& reliability = *evaluation.reliability;
    const double spread = calibration().failureSpread;
    for (int draw = 0; draw < kDraws; ++draw) {
        // The same servers fail alike in all designs, and so do all networks.
        const double time = reliability.goodput +
                            (1 - reliability.goodput - reliability.networkLoss) * factorIn(draw, 1, spread) +
                            reliability.networkLoss * factorIn(draw, 2, spread);
        costs[draw] = costs[draw] * perDollar * time *
                      (errors.stepIn(draw, bySeed[draw % bySeed.size()]) / figures[figure::kStep]);
    }
    return costs;
}

} // namespace planner
