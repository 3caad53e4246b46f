#include "report/documents/memo.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/mix_presets.h"
#include "hardware/cost/totals.h"
#include "report/decision/comparison_tables.h"
#include "report/decision/finance_text.h"
#include "report/decision/rules_of_thumb.h"
#include "report/decision/verdict_text.h"
#include "report/decision/worst_case_text.h"
#include "report/documents/outcome_table.h"
#include "report/results/purchase_text.h"
#include "report/results/run_description.h"

#include <QLocale>

#include <numeric>

namespace planner {
namespace {

constexpr size_t kMostOptions = 4;
constexpr size_t kMostRisks = 3;
constexpr int kMostCautions = 2;

/// Those proposed, and then the next best.
std::vector<int> optionsOf(const Comparison& comparison, const Proposal& proposal)
{
    std::vector<int> places(comparison.contenders.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](int place) {
        return std::tuple(place != proposal.places.front(), std::ranges::count(proposal.places, place) == 0,
                          !comparison.contenders[place].meetsNeed(),
                          comparison.verdict.ranks() ? comparison.contenders[place].cost() : Money());
    });
    places.resize(std::min(places.size(), kMostOptions));
    // A design that fails the need also takes a sentence to say why, and the page has no room for so many.
    if (places.size() == kMostOptions && !comparison.contenders[places.back()].meetsNeed())
        places.pop_back();
    return places;
}

QString describePurpose(const Plan& plan)
{
    if (plan.runsMix() && std::ranges::count(mixPresets(), plan.need.mix.name, &MixPreset::name) > 0)
        return Text::tr("The cluster is for our AI work, for which we assume the planner's sample mix of jobs %1.")
            .arg(quoted(plan.need.mix.name));
    if (plan.runsMix())
        return Text::tr("The cluster is for our AI work, which has %Ln kind(s) of job of up to %1 GPUs each.",
                        nullptr, countOf(plan.need.mix.jobs))
            .arg(formatCount(std::ranges::max(plan.need.mix.jobs, {}, &MixJob::gpus).gpus));
    return plan.serves() ? Text::tr("The cluster is to answer %1 requests a second with the AI model %2.")
                               .arg(formatFigures(plan.job().service.requestsPerSecond), plan.job().model.name)
                         : Text::tr("The cluster is for training AI models such as %1.").arg(plan.job().model.name);
}

QString describeDelivery(const Contender& one)
{
    const Cluster& cluster = one.evaluation.cluster;
    return one.plan().isRented()
               ? QString()
               : Text::tr("Delivery takes %1, and we expect acceptance %4 months after the order. The hall must "
                          "provide up to %2 in %3 racks.")
                         .arg(formatWeeks(cluster.ownership.delivery.time),
                              formatPower(cluster.ownership.mostPower),
                              formatCount(countOf(cluster.siteLayout->racks)),
                              formatCount(cashInputsOf(one.plan(), cluster).waitMonths)) +
                     (cluster.ownership.onDemand ? u' ' + Text::tr("Renting the same GPUs until delivery would "
                                                                   "cost %1, which is optional and in no total.")
                                                              .arg(formatMoney(cluster.ownership.delivery.cost))
                                                 : QString());
}

/// Why each of the options fails the need, and as many other cautions as the page has room for.
QStringList cautionsFor(const Comparison& comparison, const std::vector<int>& options)
{
    const QStringList all = cautionsOn(comparison);
    QStringList chosen;
    for (const int place : options)
        chosen += describeFailure(comparison.contenders[place]);
    chosen.removeAll(QString());
    for (const QString& caution : all) {
        if (chosen.size() < kMostCautions && !chosen.contains(caution))
            chosen += caution;
    }
    return chosen;
}

QStringList paymentTermsOf(const Plan& plan)
{
    if (plan.isRented())
        return {Text::tr("Rent is due monthly, from the signed record of the acceptance tests.")};
    const PaymentStages& stages = plan.need.financing.stages;
    return {describe(stages),
            stages.onAcceptance > 0
                ? Text::tr("The last payment is due only once we have signed the record of the acceptance tests.")
                : QString()};
}

/// Whether most of its price comes from an offer.
bool isQuoted(const Contender& one)
{
    Money entered;
    for (const BillLine& line : one.evaluation.cluster.bill.lines)
        entered += line.unit && line.unit->provenance.basis == Basis::Entered ? line.total() : Money();
    return entered >= one.figures[figure::kPrice] * 0.8;
}

QString describeRunningCosts(const Contender& one)
{
    const Ownership& ownership = one.evaluation.cluster.ownership;
    QString use =
        Text::tr("Staff for the servers are not included. We assume that the GPUs have work %1 of the time.")
            .arg(formatPercent(one.plan().need.operation.busyPercent / 100.0, 0));
    if (one.plan().isRented() || one.lacksPrices())
        return use;
    const Money running = ownership.total() - one.figures[figure::kPrice];
    const Money site = ownership.total(CostItem::Kind::Electricity) + ownership.total(CostItem::Kind::Space);
    const Money staff = ownership.total(CostItem::Kind::Staff);
    return Text::tr("Running it costs about %5 a year. Over the term that is %1: %2 for electricity and space, %3 "
                    "for support and licences, and %4 for network staff.")
               .arg(formatMoney(running), formatMoney(site), formatMoney(running - site - staff),
                    formatMoney(staff), formatMoney(running / one.plan().need.operation.termYears)) +
           u' ' + use;
}

/// What the price leaves out, and what the budget leaves for that.
QString describeExtras(const Contender& one, const Proposal& proposal)
{
    const Plan& plan = one.plan();
    QString extras = plan.isRented()
                         ? Text::tr("Storage, data transfer and tax come on top.")
                         : Text::tr("Storage, racks, login servers, installation and tax come on top. They "
                                    "are not estimated here, and need an approval of their own.");
    const std::optional<Money>& budget = plan.need.limits.budget;
    if (!budget)
        return extras;
    const Money left = *budget - plan.budgeted(one.figures[figure::kPrice], one.figures[figure::kOwnership]);
    return extras + u' ' +
           (left > Money() && proposal.kind == Proposal::Kind::One && !one.lacksPrices()
                ? Text::tr("Our budget of %1 leaves %2 for them.").arg(formatMoney(*budget), formatMoney(left))
                : Text::tr("Our budget is %1.").arg(formatMoney(*budget)));
}

QString describeBadDay(const ComparisonStudy& comparisonStudy, int place)
{
    const Contender& one = comparisonStudy.comparison.contenders[place];
    const Money day = one.figures[figure::kOwnership] * (days(1) / years(one.plan().need.operation.termYears));
    QString text =
        Text::tr("The cluster costs %1 a day, whether it works or not. We expect a job to be interrupted %2. That "
                 "loses %3 of the time, and accounts for %4 of the cost of ownership.")
            .arg(one.format(day), describeInterruptions(one.figures[figure::kInterruptions]),
                 formatPercent(1 - one.figures[figure::kGoodput]), formatCostOfLoss(one.evaluation));
    if (const std::optional<FaultDomain>& worst = comparisonStudy.worstSwitches.at(place))
        text += u' ' + Text::tr("Far more rarely a switch fails, and the traffic takes whatever paths remain. "
                                "Until the repair, the worst such failure costs %1.")
                           .arg(describeLoss(worst));
    return text;
}

} // namespace

Proposal proposalIn(const ComparisonStudy& comparisonStudy, DesignId shown)
{
    if (comparisonStudy.comparison.contenders.empty())
        throw Refusal(cautionsOn(comparisonStudy.comparison).join(u' '));
    return proposalOf(comparisonStudy.comparison, shown, comparisonStudy.decision);
}

Paragraph decisionAskedFor(const Comparison& comparison, const Proposal& proposal, QDate decideBy)
{
    if (!proposal.asksForApproval())
        return {Text::tr("Nothing can be approved yet. %1").arg(proposal.obstacle), Paragraph::Style::Lead};
    QStringList names;
    for (const int place : proposal.places)
        names += quoted(comparison.contenders[place].name());
    const QString amount = formatMoney(proposal.amount);
    const QString list = QLocale().createSeparatedList(names);
    const auto rented = std::ranges::count_if(
        proposal.places, [&](int place) { return comparison.contenders[place].plan().isRented(); });
    const std::array asks{
        (rented > 0 ? Text::tr("Approve %1 to reserve %2 at a cloud: %3.") : Text::tr("Approve %1 to buy %2: %3."))
            .arg(amount, list, describeCluster(comparison.contenders[proposal.places.front()])),
        (rented > 0 ? Text::tr("Approve up to %1 for one of %2.") : Text::tr("Approve up to %1 to buy one of %2."))
            .arg(amount, list),
        (rented > 0 ? Text::tr("Approve %1 for %2 together.") : Text::tr("Approve %1 to buy %2 together."))
            .arg(amount, list)};
    QString ask = asks.at(static_cast<size_t>(proposal.kind));
    if (rented == 0 &&
        std::ranges::any_of(proposal.places, [&](int place) { return !isQuoted(comparison.contenders[place]); }))
        ask += u' ' +
               Text::tr("We have no firm offer yet, so we will go to tender. We will order only if the hardware "
                        "costs no more than that amount, which is %1 before rounding. Otherwise we will ask again.")
                   .arg(formatPrice(proposal.amount));
    if (const Contender& one = comparison.contenders[proposal.places.front()];
        proposal.kind == Proposal::Kind::One && rented == 0)
        ask += u' ' + Text::tr("With its running costs, it comes to %1 over %Ln year(s), before storage, racks, "
                               "installation and tax.",
                               nullptr, one.plan().need.operation.termYears)
                          .arg(formatMoney(one.figures[figure::kOwnership]));
    return {decideBy.isValid() ? ask + u' ' + Text::tr("The decision is needed by %1.").arg(formatDate(decideBy))
                               : ask,
            Paragraph::Style::Lead};
}

QString describeRecommendation(const Comparison& comparison, const Proposal& proposal)
{
    if (proposal.decision)
        return (describeDecision(comparison, *proposal.decision) + u' ' + groundsOf(comparison, *proposal.decision))
            .trimmed();
    if (comparison.verdict.kind == Verdict::Kind::Alone)
        return Text::tr("%1 is the only design that we looked at, so we cannot tell whether it is the best buy.")
            .arg(quoted(comparison.contenders.front().name()));
    // An estate has no rivals, so it needs no word of a verdict.
    if (proposal.kind == Proposal::Kind::AllOf)
        return groundsOf(comparison);
    const QString verdict = headlineOf(comparison) + ". " + groundsOf(comparison);
    return proposal.kind == Proposal::Kind::AnyOf ? (verdict + u' ' + describeAgreement(comparison)).trimmed()
                                                  : verdict;
}

QString describeWorstCase(const ComparisonStudy& comparisonStudy)
{
    const Comparison& comparison = comparisonStudy.comparison;
    WorstCases cases = comparisonStudy.worstCases;
    if (comparisonStudy.decision && !cases.ofDesigns.empty() &&
        comparisonStudy.decision->design != comparison.best().id())
        cases.insurance.reset();
    return describeWorstCase(comparison, cases);
}

TextTable riskTable(const std::vector<Risk>& risks)
{
    TextTable table{{0.53, 0.33, 0.14}, {Text::tr("Risk"), Text::tr("What to do"), Text::tr("Owner")}, {}};
    for (const Risk& risk : risks)
        table.rows.push_back({risk.text, risk.remedy, risk.owner});
    return table;
}

QString describeRevision(const Contender& contender)
{
    return Text::tr("This is revision %1 of %2, calculated with version %3 of the planner's model. All figures are "
                    "simulated.")
        .arg(revisionOf(contender), quoted(contender.name()), QString::number(kModelVersion));
}

QString internalNotice()
{
    return Text::tr("Internal: not for vendors");
}

Document memoDocument(const ComparisonStudy& comparisonStudy, DesignId shown, const MemoChoices& choices,
                      QDate date)
{
    const Comparison& comparison = comparisonStudy.comparison;
    const Proposal proposal = proposalIn(comparisonStudy, shown);
    const Contender& chosen = comparison.contenders[proposal.places.front()];
    const std::vector<int> options = optionsOf(comparison, proposal);
    const auto sentences = [](QStringList some) {
        some.removeAll(QString());
        return Paragraph{some.join(u' ')};
    };
    const auto about = [&](const QString& topic) {
        return Heading{comparison.contenders.size() > 1 ? Text::tr("%1, for %2").arg(topic, quoted(chosen.name()))
                                                        : topic};
    };

    const QString recommendation = describeRecommendation(comparison, proposal);
    QStringList cautions = cautionsFor(comparison, options);
    cautions.removeIf([&](const QString& caution) { return recommendation.contains(caution); });

    Document memo{Text::tr("Decision memo"),
                  formatDate(date),
                  {decisionAskedFor(comparison, proposal, choices.decideBy)},
                  true,
                  internalNotice()};
    memo.add(
        {Heading{proposal.decision ? Text::tr("Our choice") : Text::tr("Recommendation")},
         sentences(QStringList{proposal.kind == Proposal::Kind::AllOf ? QString() : describePurpose(chosen.plan()),
                               recommendation} +
                   cautions)});
    if (!choices.remark.trimmed().isEmpty())
        memo.add({Paragraph{choices.remark.simplified()}});

    if (const QString worst = describeWorstCase(comparisonStudy); !worst.isEmpty())
        memo.add({Paragraph{worst}});
    memo.add({outcomeTable(comparison, options, comparison.names()), noteOnOutcomes(comparison, options)});

    memo.add({about(Text::tr("Running costs and ways to pay")), Paragraph{describeRunningCosts(chosen)},
              Paragraph{summarizeFundings(cashFlowOf(chosen.evaluation))}});
    std::vector<Risk> risks = risksOf(chosen, comparison, comparisonStudy.tornado);
    std::erase_if(risks, [&](const Risk& risk) { return recommendation.contains(risk.text); });
    risks.resize(std::min(risks.size(), kMostRisks));
    memo.add({about(Text::tr("What failures cost")),
              Paragraph{describeBadDay(comparisonStudy, proposal.places.front())}, Heading{Text::tr("Risks")},
              riskTable(risks)});
    const QStringList prices{describePriceBasis(chosen.evaluation), describeExtras(chosen, proposal)};
    const Paragraph revision{describeRevision(chosen), Paragraph::Style::Note};
    if (!proposal.asksForApproval()) {
        memo.add(
            {Heading{Text::tr("Prices")}, sentences(prices + QStringList(describeDelivery(chosen))), revision});
        return memo;
    }
    Signatures signatures;
    for (const QString& party :
         {Text::tr("Finance"), Text::tr("Network team"), Text::tr("AI team"), Text::tr("Facilities")})
        signatures.captions += Text::tr("%1: name, date").arg(party);
    memo.add({Heading{Text::tr("Prices, delivery and payment")}, sentences(prices),
              sentences(QStringList(describeDelivery(chosen)) + paymentTermsOf(chosen.plan())), revision,
              signatures});
    return memo;
}

} // namespace planner
