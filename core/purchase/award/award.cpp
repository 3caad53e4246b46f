#include "purchase/award/award.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/project.h"
#include "purchase/quotes/exchange.h"
#include "purchase/quotes/offered_design.h"
#include "study/decision/comparison.h"

#include <cmath>

namespace planner {
namespace {

/// `best` is the lowest cost or lead time, or the longest support.
double gradeOf(Criterion::Kind kind, CostFormula formula, double value, double best)
{
    switch (kind) {
    case Criterion::Kind::Cost:
        return formula == CostFormula::Ratio ? best / value : std::max(0.0, 2 - value / best);
    case Criterion::Kind::Delivery:
        return best / value;
    case Criterion::Kind::Compliance:
        return value / 100;
    case Criterion::Kind::Support:
        return best > 0 ? value / best : 0;
    case Criterion::Kind::Own:
        break;
    }
    return value / kBestMark;
}

/// Each bid's points are a straight line in a criterion's share, from its other grades at 0 to this one at 1.
void findChanges(Award& award, int criterion)
{
    const double share = award.rules.shareOf(award.rules.criteria[criterion]);
    const ScoredBid& winner = award.bids[award.ranking.front()];
    for (const bool isHigher : {false, true}) {
        std::optional<WinnerChange> nearest;
        for (const int rival : award.ranking) {
            const double lead = (winner.points - award.bids[rival].points) / 100;
            const double slope =
                (winner.grades[criterion] - award.bids[rival].grades[criterion] - lead) / (1 - share);
            const double level = slope != 0 ? share - lead / slope : 0;
            if (level > 1e-9 && level < 1 - 1e-9 && (level > share) == isHigher &&
                (!nearest || std::abs(level - share) < std::abs(nearest->share - share)))
                nearest = {criterion, level, rival};
        }
        if (nearest)
            award.changes.push_back(*nearest);
    }
}

double workOverTerm(const Contender& one)
{
    return one.figures[figure::kOwnership] / one.cost();
}

void simulate(ScoredBid& scored, const Plan& asked, Plan offered, Evaluator& evaluator, const CancelToken& cancel)
{
    const auto run = [&](const Plan& plan) {
        const Comparison comparison = compareDesigns({plan}, evaluator, cancel);
        if (comparison.contenders.empty())
            throw Refusal(comparison.refused.front().cause);
        return comparison.contenders.front();
    };
    const Contender own = run(offered);
    scored.plan = std::move(offered);
    if (own.lacksPrices())
        throw Refusal(Text::tr("Some of its parts have no price, in the bid or in the catalogue."));
    scored.figures = own.figures;
    scored.misses = own.misses;
    scored.workShare = workOverTerm(own) / workOverTerm(run(asked));
    scored.bar = !own.meetsNeed()                ? ScoredBid::Bar::MissesNeed
                 : scored.workShare < kLeastWork ? ScoredBid::Bar::TooLittleWork
                                                 : ScoredBid::Bar::None;
}

} // namespace

std::optional<int> Award::winner() const
{
    if (ranking.empty() || (ranking.size() > 1 && bids[ranking[0]].points - bids[ranking[1]].points < 0.005))
        return std::nullopt;
    return ranking.front();
}

std::optional<double> valueIn(const Quote& quote, Criterion::Kind kind)
{
    if (kind == Criterion::Kind::Delivery && quote.leadTime)
        return *quote.leadTime / days(7);
    if (kind == Criterion::Kind::Support && (quote.holds(Goods::Reservation) || quote.monthsOf(Goods::Support) > 0))
        return std::max(quote.monthsOf(Goods::Support), quote.monthsOf(Goods::Reservation));
    if (kind != Criterion::Kind::Compliance || quote.answers.empty())
        return std::nullopt;
    double met = 0;
    for (const RequirementAnswer& answer : quote.answers)
        met += answer.met == RequirementAnswer::Met::Yes      ? 1
               : answer.met == RequirementAnswer::Met::Partly ? 0.5
                                                              : 0;
    return 100 * met / countOf(quote.answers);
}

Award score(AwardRules rules, std::vector<ScoredBid> bids)
{
    Award award{std::move(rules), std::move(bids)};
    for (int at = 0; at < countOf(award.bids); ++at) {
        if (award.bids[at].bar == ScoredBid::Bar::None)
            award.ranking.push_back(at);
    }
    for (size_t place = 0; place < award.rules.criteria.size(); ++place) {
        const Criterion& criterion = award.rules.criteria[place];
        std::vector<double> known;
        for (const int at : award.ranking) {
            if (const std::optional<double> value = award.bids[at].values[place])
                known.push_back(*value);
        }
        for (const int at : award.ranking) {
            ScoredBid& bid = award.bids[at];
            const std::optional<double> value = bid.values[place];
            bid.grades.push_back(value
                                     ? gradeOf(criterion.kind, award.rules.formula, *value,
                                               criterion.kind == Criterion::Kind::Support ? std::ranges::max(known)
                                                                                          : std::ranges::min(known))
                                     : 0);
            bid.points += 100 * award.rules.shareOf(criterion) * bid.grades.back();
        }
    }
    std::ranges::stable_sort(award.ranking, std::greater(), [&](int at) { return award.bids[at].points; });
    for (int criterion = 0;
         award.winner() && award.rules.criteria.size() > 1 && criterion < countOf(award.rules.criteria);
         ++criterion)
        findChanges(award, criterion);
    return award;
}

Award awardOf(const Project& project, const Tender& tender, QDate today, Evaluator& evaluator,
              const CancelToken& cancel)
{
    const AwardRules& rules = project.paperwork.brief.award;
    const Exchange exchange(project.bids, *project.catalog);
    std::vector<ScoredBid> bids;
    for (int at = 0; at < countOf(tender.offers); ++at) {
        const Offer& offer = tender.offers[at];
        const Bid& bid = project.bids.quotes[at];
        const Plan asked = project.planOf(offer.design);
        if (!saySame(asked.need, project.planOf(tender.offers.front().design).need))
            throw Refusal(Text::tr("The bids are for designs that answer different needs, so they cannot be scored "
                                   "against each other."));
        ScoredBid& scored =
            bids.emplace_back(ScoredBid{tender.nameOf(at, project), ScoredBid::Bar::NotSimulated, offer.problem});
        if (!offer.problem.isEmpty())
            continue;
        try {
            Plan offered = offeredDesign(asked, *offer.review, exchange, today, evaluator);
            offered.design.name = scored.vendor.left(kLongestName);
            simulate(scored, asked, offered, evaluator, cancel);
        } catch (const Refusal& refusal) {
            scored.problem = refusal.message();
        }
        if (offer.review->isExcluded())
            scored.bar = ScoredBid::Bar::FailedMust;
        for (const Criterion& criterion : rules.criteria) {
            const auto entered = bid.entered.find(criterion.key);
            if (criterion.kind == Criterion::Kind::Cost)
                scored.values.push_back(scored.problem.isEmpty()
                                            ? std::optional(inDollars(costOfWorkAskedFor(scored.figures)))
                                            : std::nullopt);
            else
                scored.values.push_back(
                    entered != bid.entered.end() ? entered->second : valueIn(offer.review->quote, criterion.kind));
        }
    }
    return score(rules, bids);
}

} // namespace planner
