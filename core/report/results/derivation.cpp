#include "report/results/derivation.h"

#include "base/format.h"
#include "base/text.h"
#include "design/fields.h"
#include "hardware/cost/totals.h"
#include "report/results/attribute_labels.h"
#include "report/results/description.h"
#include "report/results/evidence_text.h"
#include "report/results/figure_text.h"
#include "report/results/run_description.h"
#include "simulation/network/mechanisms.h"
#include "simulation/reliability/conditions.h"
#include "simulation/workload/transformer.h"
#include "study/evidence/published.h"
#include "study/evidence/serving_runs.h"
#include "study/timeline.h"

namespace planner {
namespace {

QString describe(const Provenance& provenance)
{
    QStringList words{labelOf(provenance.basis), provenance.date, provenance.source};
    words.removeAll(QString());
    return words.join(", ");
}

class Deriver {
public:
    Deriver(const Evaluation& evaluation)
        : m_evaluation(evaluation), m_plan(evaluation.plan), m_step(*evaluation.step),
          m_catalog(*evaluation.plan.catalog), m_figures(evaluation.figures),
          m_gpu(evaluation.topology().blueprint().server.gpu)
    {
    }

    Derivation workCost() const
    {
        const double tokens = m_figures[figure::kThroughput] * m_figures[figure::kGoodput] *
                              inSeconds(m_evaluation.cluster.ownership.busyTime);
        return {m_plan.serves() ? Text::tr("Cost of a million tokens, at the latency target")
                                : Text::tr("Cost of a billion tokens"),
                orMore(m_plan.serves() ? formatPrice(m_figures[figure::kTokenCost], 4)
                                       : formatPrice(m_figures[figure::kWorkCost], 2),
                       m_figures[figure::kMissingPrices]),
                Text::tr("The cost of ownership over the tokens of the term"),
                {ownership(),
                 {Text::tr("Tokens over the term"),
                  formatLargeCount(tokens),
                  Text::tr("Tokens per second × goodput × the term × its busy share"),
                  {throughput(), goodput(), input("term-years"), input("busy-percent")}}}};
    }

    Derivation runCost() const
    {
        return {Text::tr("Cost of the run"),
                orMore(formatPrice(m_figures[figure::kRunCost]), m_figures[figure::kMissingPrices]),
                Text::tr("Its tokens × the cost of a billion"),
                {input("tokens"), workCost()}};
    }

    Derivation runTime() const
    {
        return {Text::tr("Time for one training run"),
                formatLongDuration(m_figures[figure::kRunTime]),
                Text::tr("The tokens over one job's tokens per second and the goodput"),
                {input("tokens"), throughput(), goodput()}};
    }

    Derivation goodput() const
    {
        const Reliability& reliability = *m_evaluation.reliability;
        const auto loss = [&](Loss kind, const QString& rule, const std::vector<Derivation>& inputs) {
            return Derivation{labelOf(kind), formatPercent(reliability.lossTo(kind), 2), rule, inputs};
        };
        const Derivation recovery{
            Text::tr("Recovery"), {}, Text::tr("From the catalogue"), factsOf(kRecovery, false)};
        Derivation made{Text::tr("Goodput"),
                        formatPercent(reliability.goodput, 2),
                        m_plan.serves() ? Text::tr("The share of time in which a copy of the model is up")
                                        : Text::tr("What these losses leave of the time, in a seeded Monte Carlo"),
                        {loss(Loss::Restarts, Text::tr("Each interruption's restart, and reading the weights"),
                              {interruptions(), input("restart-minutes")}),
                         loss(Loss::ServersOut, Text::tr("Whole copies of the model that lack a server"),
                              {input("repair-hours"), input("spare-servers"), recovery})}};
        if (!m_plan.serves()) {
            made.parts.push_back(loss(
                Loss::Checkpoints, describeCheckpoints(m_evaluation),
                {input("checkpointing"), input("checkpoint-minutes"), input("storage-gbytes-per-s"), recovery}));
            made.parts.push_back(loss(Loss::Redone,
                                      Text::tr("All since the last whole checkpoint, at each interruption"),
                                      {interruptions()}));
            made.parts.push_back(loss(
                Loss::SlowFabric,
                Text::tr(
                    "Flaps, and the step beside slow or dead links and reset switches. No measurement checks it."),
                {input("team"), input("notice-hours"), input("drift-percent"), recovery}));
        }
        return made;
    }

    Derivation interruptions() const
    {
        Derivation made{Text::tr("Interruptions a day"), formatFigures(m_figures[figure::kInterruptions]),
                        Text::tr("Counted in the Monte Carlo; these are the means that it draws from")};
        for (const Hazard& hazard : m_evaluation.conditions.hazards) {
            const double parts = hazard.parts * m_plan.tenants();
            if (hazard.interrupts() && parts > 0 &&
                m_evaluation.reliability->interruptions.at(static_cast<size_t>(hazard.cause)) > 0)
                made.parts.push_back(
                    {labelOf(hazard.cause), formatFigures(hazard.perDay() * m_plan.tenants()),
                     Text::tr("%1 × %2 a year").arg(formatCount(parts), formatPercent(hazard.failuresPerYear, 2))});
        }
        made.parts.push_back(
            {Text::tr("Failure rates"), {}, Text::tr("From the catalogue"), factsOf(kFailureRates, false)});
        return made;
    }

    Derivation slowdown() const
    {
        Derivation made{Text::tr("Worst slowdown by other jobs"), formatSlowdown(m_figures[figure::kSlowdown]),
                        Text::tr("A job's step beside the others, over its step alone. No measurement checks it.")};
        for (const Tenant& tenant : m_evaluation.run->tenants)
            made.parts.push_back({Text::tr("Job %1").arg(made.parts.size() + 1), formatSlowdown(tenant.slowdown()),
                                  Text::tr("%1 against %2")
                                      .arg(formatDuration(tenant.step.duration()), formatDuration(tenant.alone))});
        made.parts.push_back(input("placement"));
        return made;
    }

    /// Of a serving design.
    Derivation underLoad(const QString& name, Percentiles times) const
    {
        return {
            name,
            formatDuration(times.p99),
            Text::tr(
                "Of simulated requests that arrive at random and are batched step by step; half keep within %1. %2")
                .arg(formatDuration(times.p50), describeServingErrors()),
            {input("requests-per-s"), input("prompt-tokens"), input("output-tokens"), step()}};
    }

    Derivation capacity() const
    {
        return {Text::tr("Requests a second within the target"),
                formatFigures(m_evaluation.serving()->capacity),
                Text::tr("The highest simulated load at which 99 in 100 requests keep to both targets"),
                {input("first-token-ms"), input("per-token-ms"), step()}};
    }

    Derivation servingStep() const
    {
        const Serving& serving = *m_evaluation.serving();
        const Batch& batch = serving.offered.meanBatch;
        const StepBreakdown& parts = m_step.schedule.breakdown;
        const auto names = describeBreakdown(parts, m_plan.server().gpu.platform);
        return {
            Text::tr("Mean step of a copy"),
            formatDuration(m_figures[figure::kStep]),
            Text::tr("A token for each of %1 requests, and %2 tokens of prompts")
                .arg(formatFigures(batch.decoding), formatFigures(batch.prefillTokens)),
            {{Text::tr("Layout"), describeDeployment(serving), describeCacheMemory(serving)},
             {names[0].first,
              formatDuration(parts.compute),
              Text::tr("Each kernel's arithmetic or its reading of weights and cache, and its launch"),
              {input("model"),
               input("precision"),
               {m_gpu.name, {}, Text::tr("From the catalogue"), factsOf(m_gpu.name, false)},
               constants({"matmul_efficiency", "memory_efficiency", "operand_exposure", "kernel_overhead_us"})}},
             {names[1].first, formatDuration(parts.scaleUp),
              Text::tr("What exchanges would add even on a perfect fabric")},
             fabricWait()}};
    }

    Derivation throughput() const
    {
        if (m_plan.serves())
            return {Text::tr("Tokens per second"),
                    formatCount(m_figures[figure::kThroughput]),
                    Text::tr("The requests a second × the tokens of an answer"),
                    {capacity(), input("output-tokens")}};
        if (m_plan.tenants() > 1)
            return {Text::tr("Tokens per second"),
                    formatCount(m_figures[figure::kThroughput]),
                    Text::tr("For each job, batch × sequence length over its step; summed"),
                    {input("global-batch"), input("seq-len"), slowdown(), step()}};
        return {Text::tr("Tokens per second"),
                formatCount(m_figures[figure::kThroughput]),
                Text::tr("Batch × sequence length, over the step"),
                {input("global-batch"), input("seq-len"), step()}};
    }

    Derivation mfu() const
    {
        const JobSpec& job = m_plan.jobSpec();
        return {Text::tr("Useful GPU compute (MFU)"),
                formatPercent(m_figures[figure::kMfu], 2),
                Text::tr("FLOPs for a token × tokens per second, over the GPUs × their peak"),
                {{Text::tr("FLOPs for a token"),
                  formatLargeCount(modelFlopsPerToken(job.model.shape, job.sequenceLength).base()),
                  Text::tr("Six for each weight that it visits, plus causal attention"),
                  {input("model"), input("seq-len")}},
                 throughput(),
                 input("gpus"),
                 {Text::tr("Peak of one GPU"),
                  Text::tr("%1 TFLOP/s").arg(formatCount(m_gpu.peak(job.precision) / teraflopsPerSecond(1))),
                  Text::tr("Dense, in %1").arg(keyOf(job.precision)), factsOf(m_gpu.name, false)}}};
    }

    Derivation step() const
    {
        if (m_plan.serves())
            return servingStep();
        const StepBreakdown& parts = m_step.schedule.breakdown;
        const StageWork& work = m_step.schedule.work;
        const auto names = describeBreakdown(parts, m_plan.server().gpu.platform);
        const auto part = [&](int index, const QString& rule, const std::vector<Derivation>& inputs) {
            return Derivation{names[index].first, formatDuration(names[index].second), rule, inputs};
        };
        const Derivation pass{Text::tr("One micro-batch on the mean stage"),
                              formatDuration(work.pass() - work.slack),
                              Text::tr("Its kernels, each from its FLOPs, its memory traffic and its launch"),
                              {input("model"),
                               input("stack"),
                               input("precision"),
                               input("compute-efficiency"),
                               {m_gpu.name, {}, Text::tr("From the catalogue"), factsOf(m_gpu.name, false)},
                               constants({})}};
        const Derivation layout{
            Text::tr("Layout"), describeParallelism(m_step.layout.split),
            Text::tr("The fastest that fits: %1")
                .arg(describeSchedule(m_step.layout, workloadOf(m_plan.jobSpec(), m_evaluation.topology())))};
        const ErrorRange errorRange = errorRangeOf(m_evaluation);
        return {Text::tr("Time per training step"),
                withRange(m_figures[figure::kStep], errorRange, formatDuration),
                Text::tr("The sum of its parts. %1").arg(describeNearest(errorRange)),
                {part(0, Text::tr("All micro-batches, the update, and the host's work once a step"),
                      {pass,
                       layout,
                       {Text::tr("Update"), formatDuration(work.update), Text::tr("Adam's memory traffic")},
                       constants({"step_overhead_us"})}),
                 part(1, Text::tr("What exchanges would add even on a perfect fabric"),
                      {layout, constants({"scale_up_efficiency", "tensor_exposure", "interference"})}),
                 fabricWait(), part(3, Text::tr("(stages − 1) / chunks × one micro-batch"), {layout, pass}),
                 part(4, Text::tr("Uneven stages, and √(2 ln GPUs) deviations of the GPUs' speeds"),
                      {layout, constants({"speed_spread", "host_jitter_us"})})}};
    }

    Derivation fabricWait() const
    {
        Derivation wait{Text::tr("Fabric wait"), formatDuration(m_figures[figure::kFabricWait]),
                        Text::tr("What compute does not hide of each exchange. No measurement checks it.")};
        for (const Phase phase : kPhases) {
            if (!m_step.phases[phase].crossesFabric())
                continue;
            const PhaseInStep& inStep = m_step.schedule.phases[phase];
            wait.parts.push_back({labelOf(phase), formatDuration(inStep.exposed),
                                  Text::tr("%1: %2 in a step, of %3 each, from the flow engine")
                                      .arg(termOf(phase, m_step.layout.split), formatCount(inStep.repeats),
                                           formatDuration(inStep.time)),
                                  fabricInputs()});
        }
        return wait;
    }

    Derivation perfectFabric() const
    {
        return {Text::tr("A perfect fabric would save"),
                formatPercent(m_figures[figure::kPerfectSaving]),
                Text::tr("One less the ratio of these two"),
                {{Text::tr("Step on a perfect fabric"), formatDuration(m_figures[figure::kPerfectStep]),
                  Text::tr("With no time on the wire, in the layout that is then fastest")},
                 step()}};
    }

    Derivation latency(const QString& name, Duration time) const
    {
        if (!m_evaluation.topology().hasFabric())
            return {name, {}, Text::tr("These GPUs need no fabric.")};
        const Mechanisms mechanisms = mechanismsOf(m_plan.fabric().kind, m_plan.design.tuning);
        Derivation made{
            name,
            formatDuration(time),
            Text::tr("Over all packets of a step: the hosts, and each link, switch and queue on the path"),
            {{Text::tr("Both hosts"), formatDuration(mechanisms.hostLatency),
              mechanisms.hostLimit ? Text::tr("Estimate")
                                   : Text::tr("Derived from https://arxiv.org/abs/2505.09343")},
             {Text::tr("Links"),
              {},
              Text::tr("5 ns a metre on the floor plan, and 100 ns each for error correction")},
             {Text::tr("Packets that meet a jam"),
              formatPercent(
                  m_evaluation.step->latency.shareAbove(baseRoundTrip(m_evaluation.topology(), mechanisms))),
              Text::tr("A link that is asked for more than it carries builds a queue of tens to hundreds of "
                       "microseconds, and other links hardly any. So the p99 leaps once more than one packet in a "
                       "hundred meets a jam. A thinner network can have the shorter tail, where the job avoids it "
                       "with a slower layout. No measurement checks the queues."),
              fabricInputs()}}};
        for (const SwitchModel& model : m_evaluation.topology().blueprint().switchModels)
            made.parts.push_back({model.label(), formatDuration(model.spec.latency), Text::tr("From the catalogue"),
                                  factsOf(model.spec.name, false)});
        return made;
    }

    Derivation ownership() const
    {
        const Ownership& ownership = m_evaluation.cluster.ownership;
        Derivation made{Text::tr("Cost of ownership"),
                        orMore(formatPrice(ownership.total()), m_figures[figure::kMissingPrices]),
                        Text::tr("The sum of these over the term, with no discounting or resale"),
                        {price()}};
        for (const CostItem& item : ownership.items) {
            if (item.kind != CostItem::Kind::Hardware)
                made.parts.push_back({item.name,
                                      item.amount ? orMore(formatPrice(*item.amount),
                                                           missingPricesIn(m_evaluation.cluster.bill, item))
                                                  : Text::tr("missing"),
                                      item.method, factsOf(item.pricedBy, true)});
        }
        return made;
    }

    Derivation price() const
    {
        const BillOfMaterials& bill = m_evaluation.cluster.bill;
        Derivation made{Text::tr("Purchase price"), orMore(formatPrice(bill.total()), bill.missingPrices()),
                        billExclusions()};
        for (const BillLine& line : bill.lines) {
            if (line.kind == PartKind::Servers)
                made.parts.push_back(lineOf(line));
        }
        made.parts.push_back(networkPrice());
        return made;
    }

    Derivation networkPrice() const
    {
        const BillOfMaterials& bill = m_evaluation.cluster.bill;
        Derivation made{Text::tr("Network price"),
                        orMore(formatPrice(bill.network()), missingNetworkPricesIn(bill)),
                        Text::tr("The sum of the networks")};
        for (const Network network : kNetworks) {
            Derivation part{labelOf(network),
                            orMore(formatPrice(bill.total(network)), missingPricesIn(bill, network)),
                            Text::tr("The sum of its parts")};
            for (const BillLine& line : bill.lines) {
                if (line.network == network && line.kind != PartKind::Servers)
                    part.parts.push_back(lineOf(line));
            }
            if (!part.parts.empty())
                made.parts.push_back(part);
        }
        return made;
    }

private:
    static Derivation lineOf(const BillLine& line)
    {
        const QString name = Text::tr("%1 × %2").arg(formatCount(line.quantity), line.fullName());
        if (!line.unit)
            return {name, Text::tr("missing"), line.use};
        return {name, formatPrice(line.total()),
                Text::tr("%1 each. %2").arg(formatPrice(line.unit->amount), describe(line.unit->provenance))};
    }

    Derivation input(const QString& key) const
    {
        const Field& field = designField(key);
        return {field.label, field.show(m_plan),
                field.isOfNeed() ? Text::tr("Part of the need") : Text::tr("A choice of this design")};
    }

    std::vector<Derivation> fabricInputs() const
    {
        return {input("fabric"),    input("gbps"),        input("oversubscription"),
                input("balancing"), input("queue-pairs"), input("placement"),
                input("seed")};
    }

    std::vector<Derivation> factsOf(const QString& part, bool withMoney) const
    {
        std::vector<Derivation> facts;
        for (const Fact& fact : m_catalog.factsOf(part)) {
            if (!fact.unit.isEmpty() && (withMoney || currencyOfUnit(fact.unit).isEmpty()))
                facts.push_back(
                    {labelOfAttribute(fact.attribute), fact.value + u' ' + fact.unit, describe(fact.provenance)});
        }
        return facts;
    }

    /// Without names, all that were fitted.
    static Derivation constants(const QStringList& names)
    {
        Derivation made{Text::tr("Fitted constants"),
                        {},
                        Text::tr("Set on the published runs and collectives in the evidence")};
        for (const Constant& constant : builtInConstants()) {
            if (names.isEmpty() ? constant.isFitted() : names.contains(constant.name))
                made.parts.push_back({constant.name, formatFigures(constant.value), constant.meaning});
        }
        return made;
    }

    const Evaluation& m_evaluation;
    const Plan& m_plan;
    const JobStep& m_step;
    const Catalog& m_catalog;
    Figures m_figures;
    const GpuSpec& m_gpu;
};

} // namespace

Derivation derive(FigureId id, const Evaluation& evaluation)
{
    const Deriver deriver(evaluation);
    const LoadPoint offered = evaluation.serving() ? evaluation.serving()->offered : LoadPoint();
    const FigureSpec& spec = specOf(id);
    if (id == figure::kTailLatency || id == figure::kMedianLatency)
        return deriver.latency(spec.label, seconds(evaluation.figures.find(id).value_or(0)));
    if (id == figure::kFirstToken || id == figure::kPerToken)
        return deriver.underLoad(spec.label, id == figure::kFirstToken ? offered.firstToken : offered.perToken);
    const std::vector<std::pair<FigureId, Derivation (Deriver::*)() const>> trees{
        {figure::kMfu, &Deriver::mfu},
        {figure::kStep, &Deriver::step},
        {figure::kPrice, &Deriver::price},
        {figure::kRunTime, &Deriver::runTime},
        {figure::kRunCost, &Deriver::runCost},
        {figure::kPerfectSaving, &Deriver::perfectFabric},
        {figure::kFabricWait, &Deriver::fabricWait},
        {figure::kThroughput, &Deriver::throughput},
        {figure::kNetworkPrice, &Deriver::networkPrice},
        {figure::kOwnership, &Deriver::ownership},
        {figure::kGoodput, &Deriver::goodput},
        {figure::kInterruptions, &Deriver::interruptions},
        {figure::kSlowdown, &Deriver::slowdown},
        {figure::kCapacity, evaluation.serving() ? &Deriver::capacity : &Deriver::throughput},
        {figure::kTokenCost, &Deriver::workCost},
        {figure::kWorkCost, &Deriver::workCost}};
    for (const auto& [known, tree] : trees) {
        if (known == id)
            return (deriver.*tree)();
    }
    return {spec.label, valueOf(spec, evaluation.figures), spec.help};
}

} // namespace planner
