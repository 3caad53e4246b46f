#include "purchase/quotes/tender.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/project.h"
#include "purchase/quotes/offered_design.h"
#include "purchase/quotes/quote_reader.h"
#include "study/evaluator.h"

#include <algorithm>

namespace planner {

const BidRound* Tender::roundOf(int offer) const
{
    const auto found = std::ranges::find_if(
        rounds, [&](const BidRound& round) { return std::ranges::count(round.offers, offer) > 0; });
    return found == rounds.end() ? nullptr : &*found;
}

QString Tender::nameOf(int offer, const Project& project) const
{
    const QString& file = project.bids.quotes[offer].fileName;
    const auto vendorOf = [](const Offer& one) { return one.review ? one.review->quote.vendor : QString(); };
    const QString vendor = vendorOf(offers[offer]);
    return vendor.isEmpty()                                   ? file
           : std::ranges::count(offers, vendor, vendorOf) > 1 ? Text::tr("%1 (%2)").arg(vendor, file)
                                                              : vendor;
}

Tender tenderOf(const Project& project, DesignId otherwise, QDate today, Evaluator& evaluator,
                const CancelToken& cancel)
{
    const Catalog& catalog = *project.catalog;
    Tender tender;
    std::map<DesignId, std::pair<FabricDemand, ReferencePrices>> designs;
    std::map<DesignId, std::vector<int>> byDesign;
    for (const Bid& bid : project.bids.quotes) {
        cancel.throwIfCancelled();
        Offer& offer = tender.offers.emplace_back(Offer{project.find(bid.design) ? bid.design : otherwise});
        try {
            if (!designs.contains(offer.design)) {
                const Plan plan = project.planOf(offer.design);
                const Cluster cluster = evaluator.build(plan);
                designs[offer.design] = {demandOf(cluster, *plan.catalog),
                                         referencePricesOf(cluster, *plan.catalog)};
            }
            Review review = reviewOf(readQuote(bid, catalog.currency().code), designs[offer.design].first, today);
            using enum QuoteFinding::Topic;
            if (project.paperwork.brief.asksForWork() &&
                (review.has(OtherGpu) || review.has(FewGpus) || review.has(MoreGpus))) {
                const Plan own = withOfferedGpus(project.planOf(offer.design), review);
                review = reviewOf(review.quote, demandOf(evaluator.build(own), *own.catalog), today);
                review.isOfOwnSize = true;
            }
            offer.review = std::make_shared<const Review>(std::move(review));
            checkHasLines(offer.review->quote, bid.fileName);
            byDesign[offer.design].push_back(countOf(tender.offers) - 1);
        } catch (const Refusal& refusal) {
            offer.problem = refusal.message();
        }
    }
    const Exchange exchange(project.bids, catalog);
    for (const auto& [design, offers] : byDesign) {
        std::vector<const Review*> reviews;
        for (const int offer : offers)
            reviews.push_back(tender.offers[offer].review.get());
        tender.rounds.push_back(
            {design, offers, level(reviews, designs[design].second, exchange, project.bids.termMonths)});
        for (size_t at = 0; at < offers.size(); ++at)
            tender.rounds.back().levelling.quotes[at].vendor = tender.nameOf(offers[at], project);
    }
    return tender;
}

} // namespace planner
