#include "purchase/quotes/offered_design.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/folding.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/fields.h"
#include "design/project.h"
#include "hardware/built_hardware.h"
#include "hardware/cost/renting.h"
#include "purchase/quotes/exchange.h"
#include "purchase/quotes/review.h"
#include "purchase/quotes/words.h"
#include "study/evaluator.h"

#include <set>

namespace planner {
namespace {

/// How many words of a part's name the line has.
int sharedWords(const QString& name, const QuoteRow& row)
{
    const QString text = folded(row.partNumber + u' ' + row.description);
    return static_cast<int>(std::ranges::count_if(
        folded(name).split(u' '), [&](const QString& word) { return word.size() > 2 && text.contains(word); }));
}

void slowDownTo(Plan& plan, Rate most)
{
    for (auto rate = kPortSpeeds.rbegin(); rate != kPortSpeeds.rend(); ++rate) {
        if (plan.fabric().ratePerNic > *rate &&
            (plan.fabric().ratePerNic > most || whySpeedIsUnavailable(plan.hardware(), *plan.catalog)))
            applySettings(plan, {{"gbps", plainNumber(inGbps(*rate))}});
    }
}

/// Its kind, speed and switch, and the fullest uplinks that its switches can give.
void takeFabric(Plan& plan, const Review& review, Evaluator& evaluator)
{
    const GoodsCount& switches = review.coverage.of(Goods::Switch);
    if (!switches.likeliest || plan.hardware().drawing)
        return;
    const Supply& model = switches.supplies[*switches.likeliest];
    if (isOfOtherFabric(model.item, review.demand))
        applySettings(plan, {{"fabric", keyOf(model.item.runsInfiniBand ? Fabric::InfiniBand : Fabric::Roce)}});
    for (const GoodsCount& count : review.coverage.counts) {
        const QuotedItem item = count.likeliest ? count.supplies[*count.likeliest].item : QuotedItem();
        if (isTooSlow(item, review.demand))
            slowDownTo(plan, item.rate / std::max(1, item.legs) * plan.fabric().outlets());
    }
    const auto named = std::ranges::find_if(plan.catalog->switches(), [&](const SwitchSpec& spec) {
        return std::ranges::count(spec.fabrics, plan.fabric().kind) > 0 && !spec.isSpineOnly &&
               sharedWords(modelCodeOf(spec.name), review.quote.rows[model.row]) > 0;
    });
    if (named != plan.catalog->switches().end())
        applySettings(plan, {{"switch", named->name}});
    if (const double ports = unitsIn(model.item, {.linkRate = plan.fabric().linkRate()});
        ports > 0 && (switches.isInPorts || named != plan.catalog->switches().end()))
        applySettings(plan, {{"switch-ports", plainNumber(ports)}});
    if (review.coverage.of(Goods::Cable).supplies.empty() && !review.coverage.of(Goods::Fibre).supplies.empty())
        plan.hardware().cabling = CableChoice::OpticsOnly;
    for (Plan tried = plan; const double ratio : {1.0, 1.5, 2.0, 3.0, 4.0, 7.0}) {
        tried.fabric().oversubscription = ratio;
        if (countOf(evaluator.topologyOf(tried)->blueprint().switches) <= switches.pieces()) {
            plan = tried;
            return;
        }
    }
}

class Pricer {
public:
    Pricer(Plan& plan, const Quote& quote, double perDollar, QDate today)
        : m_plan(plan), m_quote(quote), m_before(plan.catalog), m_toDollars(quote.keptShare() / perDollar),
          m_source{Text::tr("Quote of %1").arg(QString(quote.vendor + u' ' + quote.reference).trimmed()),
                   Basis::Entered, (quote.issued.isValid() ? quote.issued : today).toString(Qt::ISODate)}
    {
        if (quote.currency != Currency().code)
            m_source.source =
                Text::tr("%1, at 1 USD = %2 %3").arg(m_source.source, plainNumber(perDollar), quote.currency);
    }

    void setPrice(Fact fact, double amount) { set(std::move(fact), amount * m_toDollars); }
    void setPrice(const QString& part, double amount)
    {
        setPrice({part, m_before->kindOf(part), "price", {}, Currency().code, {}}, amount);
    }

    /// The parts of each kind keep their proportions, and together cost what the bid asks for the same job.
    void priceFabric(Evaluator& evaluator)
    {
        const Cluster cluster = evaluator.build(m_plan);
        std::map<PartKind, double> factors;
        for (const auto& [kind, asked] : askedFor(cluster)) {
            const double planned = sumOver(cluster.bill.lines, [kind = kind](const BillLine& line) {
                return kindOf(line) == kind ? line.quantity * (line.unit ? inDollars(line.unit->amount) : 1) : 0;
            });
            if (planned > 0)
                factors[kind] = asked / planned;
        }
        // Links get the cheapest parts that fit, so a part that a new price brings in must change alike.
        std::set<QString> priced;
        for (size_t known = 1; std::exchange(known, priced.size()) != priced.size();) {
            for (const BillLine& line : evaluator.build(m_plan).bill.lines) {
                if (factors.contains(kindOf(line)) && priced.insert(line.pricedBy).second)
                    scale(line.pricedBy, factors.at(kindOf(line)), {"price", "price_per_metre"});
            }
        }
    }

    /// The planner's estimates stay for the months that the bid leaves open.
    void priceServices(Evaluator& evaluator)
    {
        for (const CostItem& item : evaluator.build(m_plan).ownership.items) {
            const bool isLicence = item.kind == CostItem::Kind::Licences;
            if (const int months = m_quote.monthsOf(isLicence ? Goods::Licence : Goods::Support);
                months > 0 && (isLicence || item.pricedBy == kNetworkSupport))
                scale(item.pricedBy, std::max(0.0, 1 - months / 12.0 / m_plan.need.operation.termYears),
                      {isLicence ? "price" : "support"});
        }
        double amount = 0;
        for (const Goods goods :
             {Goods::Support, Goods::Licence, Goods::Service, Goods::Freight, Goods::Accessory, Goods::Other})
            amount += m_quote.totalOf(goods);
        if (amount > 0)
            setPrice(kNetworkSupport, amount);
    }

private:
    /// All cabling counts as one kind, and what is no part of the compute fabric as spares.
    static PartKind kindOf(const BillLine& line)
    {
        return line.network != Network::Compute || line.pricedBy.isEmpty() ? PartKind::Spares
               : line.kind == PartKind::Fibre                              ? PartKind::Transceivers
                                                                           : line.kind;
    }

    /// In dollars. A gap is filled at the bid's own prices, or at the catalogue's where it has no such line.
    std::map<PartKind, double> askedFor(const Cluster& cluster) const
    {
        const ReferencePrices reference = referencePricesOf(cluster, *m_plan.catalog);
        std::map<PartKind, double> asked;
        std::set<PartKind> quoted;
        for (const GoodsCount& count : coverageOf(m_quote, demandOf(cluster, *m_plan.catalog)).counts) {
            const PartKind kind = count.goods == Goods::Switch    ? PartKind::Switches
                                  : count.goods == Goods::Adapter ? PartKind::Adapters
                                                                  : PartKind::Transceivers;
            double amount = 0;
            double units = 0;
            for (const Supply& supply : count.supplies) {
                amount += supply.price.value_or(0) * supply.pieces * m_toDollars;
                units += supply.price || m_quote.rows[supply.row].pricing <= Pricing::Included
                             ? supply.pieces * supply.each
                             : 0;
            }
            const auto listed = reference.find(count.goods);
            asked[kind] += units > 0                   ? amount * std::max(1.0, count.needed / units)
                           : listed == reference.end() ? 0
                                                       : inDollars(listed->second) * count.needed;
            if (units > 0)
                quoted.insert(kind);
        }
        std::erase_if(asked, [&](const auto& entry) { return !quoted.contains(entry.first); });
        return asked;
    }

    void scale(const QString& part, double factor, const QStringList& attributes)
    {
        for (const QString& attribute : attributes) {
            const Fact* fact = m_before->find(part, attribute);
            const QString currency = fact ? currencyOfUnit(fact->unit) : Currency().code;
            const double value =
                currency.isEmpty()
                    ? fact->value.toDouble()
                    : inDollars(m_before->priceOf(part, attribute).value_or(Price{dollars(1), {}}).amount);
            const QString unit = (currency.isEmpty() ? QString() : Currency().code) +
                                 (fact ? fact->unit.mid(currency.size()) : QString());
            if (fact || attribute == u"price")
                set({part, m_before->kindOf(part), attribute, {}, unit, {}}, value * factor);
        }
    }

    void set(Fact fact, double value)
    {
        std::tie(fact.value, fact.provenance) = std::pair(plainNumber(value), m_source);
        setOwnPrices(m_plan.design, {fact});
        m_plan.catalog = withPrices(m_before, m_plan.design.prices);
    }

    Plan& m_plan;
    const Quote& m_quote;
    std::shared_ptr<const Catalog> m_before;
    /// After its share of a lump discount.
    double m_toDollars;
    Provenance m_source;
};

} // namespace

Plan withOfferedGpus(Plan plan, const Review& review)
{
    const OfferedGpus& offered = review.offered;
    if (offered.rows.empty())
        return plan;
    const QString chip = offered.chip.isEmpty() ? review.demand.chip : offered.chip;
    const ServerSpec& server = *std::ranges::max_element(plan.catalog->servers(), {}, [&](const ServerSpec& one) {
        return std::tuple(chipOf(one.gpu.name) == chip, one.gpus == offered.perServer,
                          sharedWords(one.name.section(u' ', 0, 1), review.quote.rows[offered.rows.front()]),
                          one.key == plan.group().server);
    });
    if (chipOf(server.gpu.name) != chip)
        throw Refusal(Text::tr("The catalogue has no server with %1 GPUs.").arg(chip.toUpper()));
    if (server.key != plan.group().server || offered.gpus != review.demand.gpus) {
        plan.hardware().drawing = {};
        applySettings(plan, {{"server", server.key}, {"gpus", plainNumber(offered.gpus)}});
        slowDownTo(plan, server.adapterRate);
    }
    plan.design.sourcing = review.isReservation() ? Sourcing::Cloud : Sourcing::Own;
    return plan;
}

Plan offeredDesign(const Plan& asked, const Review& review, const Exchange& exchange, QDate today,
                   Evaluator& evaluator)
{
    const Quote& quote = review.quote;
    const OfferedGpus& offered = review.offered;
    const std::optional<double> rate = exchange.perDollar(quote.currency);
    if (!quote.isReconciled())
        throw Refusal(Text::tr("The quote's lines do not add up to its printed totals. Check how it was read."));
    if (!rate)
        throw Refusal(
            Text::tr("The quote is in %1. Set an exchange rate for that currency first.").arg(quote.currency));
    if (quote.total() <= 0 || (review.isReservation() && !offered.perGpuHour))
        throw Refusal(Text::tr("The quote gives no price, or does not say what period the price covers."));
    Plan plan = withOfferedGpus(asked, review);
    plan.design.name = quote.vendor;
    plan.design.isInEstate = false;
    Pricer pricer(plan, quote, *rate, today);
    if (offered.perGpuHour) {
        // Storage and the like are part of what an hour costs.
        pricer.setPrice(rentFactOf(plan.server().gpu.name, Rental::Reserved),
                        *offered.perGpuHour * (quote.total() - quote.totalOf(Goods::Discount)) / offered.amount);
        return plan;
    }
    plan.design.sourcing = Sourcing::Own;
    takeFabric(plan, review, evaluator);
    if (offered.amount > 0)
        pricer.setPrice(plan.server().name, offered.amount / offered.gpus * plan.server().gpus);
    pricer.priceFabric(evaluator);
    pricer.priceServices(evaluator);
    return plan;
}

} // namespace planner
