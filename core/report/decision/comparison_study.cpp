#include "report/decision/comparison_study.h"

#include "base/parallel.h"
#include "report/decision/traits.h"

namespace planner {

std::vector<int> ComparisonStudy::pair() const
{
    std::vector<int> places =
        comparison.verdict.ranks() ? std::vector{comparison.verdict.best, rival} : std::vector{0, 1};
    std::ranges::sort(places);
    std::erase_if(places, [&](int place) { return place >= countOf(comparison.contenders); });
    return places;
}

ComparisonStudy studyComparison(const Project& project, DesignId rival, Evaluator& evaluator,
                                const CancelToken& cancel,
                                const std::function<void(const ComparisonStudy&)>& report)
{
    ComparisonStudy comparisonStudy{compareDesigns(project.comparedPlans(), evaluator, cancel)};
    const Comparison& comparison = comparisonStudy.comparison;
    const std::vector<Contender>& all = comparison.contenders;
    comparisonStudy.decision = project.decision;
    const auto wanted = std::ranges::find(all, rival.isValid() ? rival : project.toBuy({}), &Contender::id);
    comparisonStudy.rival = wanted != all.end() && wanted->meetsNeed() && &*wanted != &comparison.best()
                                ? static_cast<int>(wanted - all.begin())
                                : comparison.verdict.rival;
    if (report)
        report(comparisonStudy);

    std::vector<Replay> replays(all.size());
    comparisonStudy.traits.resize(all.size());
    forEachInParallel(countOf(all), [&](int i) {
        replays[i] = {record(all[i].evaluation, cancel),
                      std::make_shared<const FabricMap>(all[i].evaluation.cluster.topology)};
        comparisonStudy.traits[i] = traitsOf(all[i].evaluation, evaluator);
    });
    comparisonStudy.replays = std::make_shared<const std::vector<Replay>>(std::move(replays));
    if (comparison.verdict.ranks())
        comparisonStudy.breakEven =
            breakEvenOf(comparison.best(), all[comparisonStudy.rival], comparison, evaluator, cancel);
    if (report)
        report(comparisonStudy);
    comparisonStudy.worstCases = worstCasesOf(comparison, evaluator, cancel);
    if (report)
        report(comparisonStudy);

    if (comparison.verdict.ranks())
        comparisonStudy.tornado =
            tornadoOf(comparison.best(), all[comparisonStudy.rival], comparison, evaluator, cancel);
    if (report)
        report(comparisonStudy);
    for (const Contender& contender : all) {
        const std::vector<FaultDomain> domains =
            faultDomainsOf(contender.evaluation, evaluator, Components::SwitchesOnly, cancel);
        comparisonStudy.worstSwitches.push_back(domains.empty() ? std::nullopt : std::optional(domains.front()));
    }
    return comparisonStudy;
}

} // namespace planner
