#include "report/decision/serving_guide.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "report/decision/miss_text.h"
#include "report/results/run_description.h"
#include "study/search/serving_size.h"

#include <cmath>

namespace planner {
namespace {

class Sizer {
public:
    Sizer(const Answers& answers, Evaluator& evaluator, const CancelToken& cancel)
        : m_answers(answers), m_evaluator(evaluator), m_cancel(cancel)
    {
    }

    const QString& lastCause() const { return m_cause; }

    std::optional<Suggestion> size(Fabric fabric, std::optional<Arrangement> arrangement, int spareCopies)
    {
        Plan plan = m_answers.basis;
        setFabric(plan, fabric);
        refit(plan, m_answers.basis.hardware());
        plan.setup().arrangement = arrangement;
        try {
            Evaluation evaluation = m_answers.gpus ? evaluateWith(plan, *m_answers.gpus, m_evaluator, m_cancel)
                                                   : smallestServingCluster(plan, m_evaluator, m_cancel);
            if (spareCopies > 0 && m_answers.gpus)
                return std::nullopt;
            if (spareCopies > 0 && evaluation.serving()->capacity > 0)
                evaluation =
                    evaluateWith(plan, evaluation.plan.group().gpus + spareCopies * gpusPerCopy(evaluation),
                                 m_evaluator, m_cancel);
            if (evaluation.serving()->capacity < plan.job().service.requestsPerSecond)
                throw Refusal(describeTarget(evaluation));
            const Figures figures = evaluation.figures;
            if (const std::vector<Miss> misses = missesOf(evaluation); !misses.empty())
                throw Refusal(Text::tr("Meeting the target takes a cluster of %1 GPUs. %2")
                                  .arg(formatCount(evaluation.plan.group().gpus), describeMisses(misses)));
            plan = evaluation.plan;
            const QString gpus = formatCount(plan.group().gpus);
            plan.design.name = evaluation.topology().hasFabric()
                                   ? Text::tr("%1 × %2").arg(gpus, networkNameFor(plan))
                                   : Text::tr("%1 GPUs, no fabric").arg(gpus);
            return Suggestion{{}, plan, figures, {describeFabricNeed(evaluation), describeTarget(evaluation)}};
        } catch (const Refusal& refusal) {
            m_cause = m_cause.isEmpty() || (fabric == Fabric::Roce && !arrangement) ? refusal.message() : m_cause;
            return std::nullopt;
        }
    }

private:
    const Answers& m_answers;
    Evaluator& m_evaluator;
    const CancelToken& m_cancel;
    QString m_cause;
};

} // namespace

std::vector<Suggestion> suggestForServing(const Answers& answers, Evaluator& evaluator, const CancelToken& cancel)
{
    Sizer sizer(answers, evaluator, cancel);
    std::vector<Suggestion> found;
    const auto add = [&](const QString& title, Fabric fabric, std::optional<Arrangement> arrangement,
                         int spareCopies, const QString& reason) {
        std::optional<Suggestion> suggestion = sizer.size(fabric, arrangement, spareCopies);
        if (!suggestion || std::ranges::count(found, suggestion->plan.design.name,
                                              [](const Suggestion& one) { return one.plan.design.name; }) > 0)
            return;
        suggestion->title = title;
        suggestion->reasons.prepend(reason);
        found.push_back(std::move(*suggestion));
    };
    add(Text::tr("No fabric"), Fabric::None, {}, 0,
        Text::tr("Requests reach each server over the front-end network."));
    const bool needsFabric = found.empty();
    const std::optional<Arrangement> arrangement = needsFabric ? std::nullopt : std::optional(Arrangement::Apart);
    add(needsFabric ? Text::tr("The usual advice") : Text::tr("Separate prefill"), Fabric::Roce, arrangement, 0,
        needsFabric ? Text::tr("Most inference clusters use Ethernet.")
                    : Text::tr("Separate GPUs read the prompts, so that long prompts never delay answers. Their "
                               "data then has to cross the network."));
    if (needsFabric)
        add(Text::tr("Lowest latency"), Fabric::InfiniBand, {}, 0,
            Text::tr("Every token crosses the fabric many times."));
    add(Text::tr("With room for a failure"), needsFabric ? Fabric::Roce : Fabric::None, {}, 1,
        Text::tr("It still meets the target while one server is out of service."));
    if (found.empty())
        throw Refusal(sizer.lastCause());
    const auto cheapest = std::ranges::min_element(found, {}, [](const Suggestion& one) {
        return std::pair(one.figures[figure::kMissingPrices] > 0, one.figures[figure::kPrice]);
    });
    cheapest->title = Text::tr("%1 · %2").arg(Text::tr("Cheapest that works"), cheapest->title);
    std::rotate(found.begin(), cheapest, cheapest + 1);
    return found;
}

} // namespace planner
