#include "study/search/explorer.h"

#include "base/format.h"
#include "base/parallel.h"
#include "base/refusal.h"
#include "base/text.h"
#include "study/decision/misses.h"
#include "study/mix_run.h"

#include <deque>
#include <map>
#include <numeric>
#include <set>

namespace planner {
namespace {

using Point = DesignSpace::Point;

// A dearer design must be this much faster to stand on the frontier.
constexpr double kLeastGain = 1.0025;

std::vector<int> frontierAmong(std::vector<int> places, const std::vector<Candidate>& all)
{
    std::ranges::stable_sort(places, {}, [&](int place) {
        return std::pair(all[place].figures[figure::kPrice], all[place].figures[figure::kStep]);
    });
    std::vector<int> frontier;
    for (const int place : places) {
        if (frontier.empty() || all[place].figures[figure::kThroughput] >
                                    all[frontier.back()].figures[figure::kThroughput] * kLeastGain)
            frontier.push_back(place);
    }
    return frontier;
}

/// On designs of one kind, a job finds nearly the same layout.
using Kind = std::pair<Fabric, Rate>;

Kind kindOf(const Plan& plan)
{
    return {plan.fabric().kind, plan.fabric().ratePerNic};
}

class Explorer {
public:
    Explorer(const Search& search, Effort effort, const CancelToken& cancel)
        : m_space(search), m_limits(search.limits), m_cancel(cancel),
          m_depth(search.basis.runsMix() && !search.limits.deadline ? Depth::FirstLook : Depth::Full)
    {
        constexpr double kUsualGpus = 2048;
        constexpr int kFewest = 30;
        const double share = std::min(1.0, kUsualGpus / m_space.mostGpus());
        m_effort = {std::max(kFewest, static_cast<int>(effort.least * share)),
                    std::max(kFewest, static_cast<int>(effort.most * share))};
        m_batch = share < 0.25 ? 8 : 32;
        enqueue(m_space.coarseGrid());
    }

    /// False once there is nothing left to do.
    bool advance()
    {
        while (m_queue.empty() && expand()) {
        }
        const int count = std::min({m_batch, countOf(m_queue), m_effort.most - countOf(m_found.candidates)});
        std::vector<Outcome> outcomes(count);
        forEachInParallel(count, [&](int index) { outcomes[index] = tryDesign(m_queue[index].second, m_depth); });
        for (Outcome& outcome : outcomes) {
            if (outcome.candidate) {
                m_found.candidates.push_back(std::move(*outcome.candidate));
                m_points.push_back(m_queue.front().first);
            } else if (outcome.isOverLimits) {
                ++m_found.overLimits;
            } else {
                m_lastRefusal = outcome.cause;
            }
            m_queue.pop_front();
        }
        m_found.frontier = frontierAmong(placesThat([&](int place) { return m_found.candidates[place].meetsNeed; }),
                                         m_found.candidates);
        const double done = countOf(m_found.candidates);
        const double expected = std::clamp<double>(done + countOf(m_queue), m_effort.least, m_effort.most);
        m_found.progress = count == 0 ? 1 : std::max(m_found.progress, 0.95 * done / expected);
        return count > 0;
    }

    void completeFrontier()
    {
        forEachInParallel(m_depth == Depth::Full ? 0 : countOf(m_found.frontier), [&](int at) {
            Candidate& candidate = m_found.candidates[m_found.frontier[at]];
            candidate = tryDesign(candidate.plan, Depth::Full).candidate.value_or(candidate);
        });
    }

    const Exploration& found() const { return m_found; }

    Refusal whyNothingFits() const
    {
        if (!m_found.candidates.empty() && m_found.candidates.front().plan.serves()) {
            const Candidate& largest = *std::ranges::max_element(
                m_found.candidates, {}, [](const Candidate& one) { return one.figures[figure::kThroughput]; });
            return Refusal(Text::tr("No design can handle the demand. The closest is %1, which answers %2 of the "
                                    "%3 requests a second. Start from more GPUs, or raise your limits.")
                               .arg(quoted(largest.plan.design.name),
                                    formatFigures(largest.figures[figure::kCapacity]),
                                    formatFigures(largest.plan.job().service.requestsPerSecond)));
        }
        if (!m_found.candidates.empty()) {
            const auto runTimeOf = [](const Candidate& candidate) { return candidate.figures[figure::kRunTime]; };
            const Candidate& fastest = *std::ranges::min_element(m_found.candidates, {}, runTimeOf);
            return Refusal(Text::tr("No design meets the deadline. The fastest, %1, takes %2. Allow more time or "
                                    "wider limits, or train on fewer tokens.")
                               .arg(quoted(fastest.plan.design.name), formatLongDuration(runTimeOf(fastest))));
        }
        if (m_found.overLimits == 0)
            return Refusal(Text::tr("No design can be built. %1").arg(m_lastRefusal));
        return Refusal(Text::tr(
            "Every design that can run the job exceeds the budget or the power limit, or does not suit the hall's "
            "racks and cooling. Raise the limits, or choose fewer GPUs, another server or a smaller model."));
    }

private:
    struct Outcome {
        std::optional<Candidate> candidate = {};
        bool isOverLimits = false;
        QString cause = {};
    };

    Outcome tryDesign(const Plan& plan, Depth depth)
    {
        m_cancel.throwIfCancelled();
        try {
            const Cluster cluster = m_evaluator.build(plan);
            const Power power = cluster.ownership.mostPower;
            if (!missesOf(plan.budgeted(cluster.bill.total(), cluster.ownership.total()), 0, power, m_limits)
                     .empty() ||
                !siteMissesOf(cluster, plan.need.site, m_limits).empty())
                return {.isOverLimits = true};
            if (cluster.bill.missingPrices() > 0 || !cluster.bill.shortOfCages.empty())
                throw Refusal(Text::tr("Some parts have no price, or do not fit their switches."));
            const Evaluation evaluation = m_evaluator.evaluate(plan, m_cancel, depth);
            const Figures figures = plan.runsMix()
                                        ? estimateOverMix(evaluation, jobsLike(plan), m_evaluator, m_cancel)
                                        : evaluation.figures;
            if (figures.serves() && figures[figure::kCapacity] == 0)
                throw Refusal(Text::tr("No way of dividing the model among the GPUs meets the latency target."));
            return {Candidate{plan, figures, power, missesOf(plan, evaluation.figures, power, m_limits).empty()}};
        } catch (const Refusal& refusal) {
            return {.cause = refusal.message()};
        }
    }

    /// The mix's jobs on the first design that had this fabric and speed, cut to this one's size.
    std::vector<MixedJob> jobsLike(const Plan& plan)
    {
        const int gpus = plan.group().gpus;
        Plan like = m_firstOfKind.at(kindOf(plan));
        if (like.group().gpus < gpus)
            return arrivingJobsOf(plan, m_evaluator, m_cancel);
        for (MixJob& job : like.need.mix.jobs)
            job.gpus = std::min(job.gpus, gpus);
        try {
            return *m_jobs.get({kindOf(plan), like.need.mix.jobs},
                               [&] { return arrivingJobsOf(like, m_likeEvaluator, m_cancel); });
        } catch (const Refusal&) {
            // That design's fault need not be this one's.
            return arrivingJobsOf(plan, m_evaluator, m_cancel);
        }
    }

    void enqueue(const std::vector<Point>& points)
    {
        for (const Point& point : points) {
            if (!m_seenPoints.insert(point).second)
                continue;
            try {
                if (Plan plan = m_space.designAt(point);
                    m_seenClusters.insert(DesignSpace::identityOf(plan)).second) {
                    m_firstOfKind.try_emplace(kindOf(plan), plan);
                    m_queue.emplace_back(point, std::move(plan));
                }
            } catch (const Refusal& refusal) {
                m_lastRefusal = m_lastRefusal.isEmpty() ? refusal.message() : m_lastRefusal;
            }
        }
    }

    std::vector<int> placesThat(const std::function<bool(int)>& count) const
    {
        std::vector<int> places(m_points.size());
        std::iota(places.begin(), places.end(), 0);
        std::erase_if(places, std::not_fn(count));
        return places;
    }

    /// Around the frontier, and while there is effort left, around the next best.
    bool expand()
    {
        std::vector<int> best = m_found.frontier;
        std::erase_if(best, [&](int place) { return m_expanded.contains(place); });
        if (best.empty() && countOf(m_points) < m_effort.least)
            best = frontierAmong(placesThat([&](int place) { return !m_expanded.contains(place); }),
                                 m_found.candidates);
        for (const int place : best) {
            m_expanded.insert(place);
            enqueue(m_space.neighboursOf(m_points[place]));
        }
        return !best.empty();
    }

    DesignSpace m_space;
    Limits m_limits;
    const CancelToken& m_cancel;
    /// Of the job on show, which decides nothing in a mix without a deadline.
    Depth m_depth;
    Effort m_effort;
    int m_batch = 1;
    Evaluator m_evaluator;
    /// Apart from the other, whose results come and go quickly.
    Evaluator m_likeEvaluator;
    std::map<Kind, Plan> m_firstOfKind;
    StageCache<std::pair<Kind, std::vector<MixJob>>, std::vector<MixedJob>> m_jobs{256};
    std::deque<std::pair<Point, Plan>> m_queue;
    std::set<Point> m_seenPoints;
    std::set<QString> m_seenClusters;
    std::set<int> m_expanded;
    /// Of each candidate.
    std::vector<Point> m_points;
    Exploration m_found;
    QString m_lastRefusal;
};

} // namespace

Exploration explore(const Search& search, Effort effort, const CancelToken& cancel,
                    const std::function<void(const Exploration&)>& report)
{
    Explorer explorer(search, effort, cancel);
    while (explorer.advance()) {
        if (report)
            report(explorer.found());
    }
    if (explorer.found().frontier.empty())
        throw explorer.whyNothingFits();
    explorer.completeFrontier();
    return explorer.found();
}

} // namespace planner
