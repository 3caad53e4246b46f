#include "report/documents/slides.h"

#include "base/format.h"
#include "base/glossary.h"
#include "base/refusal.h"
#include "base/text.h"
#include "report/charts/comparison_charts.h"
#include "report/decision/break_even_text.h"
#include "report/decision/lead_text.h"
#include "report/decision/rules_of_thumb.h"
#include "report/decision/traits.h"
#include "report/decision/verdict_text.h"
#include "report/results/description.h"
#include "simulation/workload/transformer.h"

#include <numeric>

namespace planner {
namespace {

QString describePlacement(const Plan& plan)
{
    if (plan.serves())
        return Text::tr("in many copies of the model");
    if (plan.tenants() > 1)
        return Text::tr("shared by %1 jobs").arg(formatCount(plan.tenants()));
    const std::array phrases{Text::tr("with the job packed"), Text::tr("with the job scattered"),
                             Text::tr("under the fewest leaves")};
    return phrases.at(static_cast<size_t>(plan.setup().placement));
}

QString describePurchase(const Contender& winner)
{
    if (winner.plan().isRented())
        return Text::tr("Reserve %1 GPUs at a cloud. Over the term they cost %2.")
            .arg(formatCount(winner.evaluation.cluster.ownership.gpus),
                 formatMoney(winner.figures[figure::kOwnership]));
    return Text::tr("Buy %1 GPUs with %2 for %3. Over the term they cost %4.")
        .arg(formatCount(winner.evaluation.cluster.ownership.gpus),
             describeSwitches(winner.evaluation.topology().switchCounts()),
             formatMoney(winner.figures[figure::kPrice]), formatMoney(winner.figures[figure::kOwnership]));
}

QString explain(const QString& terms)
{
    return explainTermsIn(terms).replace(u'\n', "  ");
}

class SlideMaker {
public:
    SlideMaker(const ComparisonStudy& comparisonStudy, Audience audience)
        : m_names(namesFor(comparisonStudy.comparison, audience)), m_comparisonStudy(comparisonStudy),
          m_comparison(comparisonStudy.comparison), m_all(comparisonStudy.comparison.contenders),
          m_audience(audience), m_showsMoney(audience == Audience::Team)
    {
    }

    Slide take() { return std::move(m_slide); }

    void need()
    {
        const Plan& plan = m_all.front().plan();
        const Limits& limits = m_comparison.need.limits;
        frame(Text::tr("The need"),
              explain(plan.serves() ? Text::tr("Token, p99")
                                    : Text::tr("Token, %1").arg(labelOf(plan.setup().placement))));
        const auto [fewest, most] =
            std::ranges::minmax(m_all, {}, [](const Contender& one) { return one.plan().group().gpus; });
        const QString gpus = formatCount(most.plan().group().gpus);
        std::vector<QStringList> facts{
            workOf(plan),
            {Text::tr("On how many GPUs"),
             fewest.plan().group().gpus == most.plan().group().gpus
                 ? gpus
                 : Text::tr("%1 to %2").arg(formatCount(fewest.plan().group().gpus), gpus),
             describePlacement(plan)},
            {Text::tr("For how long"), Text::tr("%Ln year(s)", nullptr, plan.need.operation.termYears),
             Text::tr("busy %1 of the time").arg(formatPercent(plan.need.operation.busyPercent / 100.0, 0))}};
        if (const auto other =
                std::ranges::find(m_all, !plan.serves(), [](const Contender& one) { return one.plan().serves(); });
            other != m_all.end())
            facts.push_back(workOf(other->plan()));
        if (m_showsMoney && limits.budget)
            facts.push_back({Text::tr("Budget"), formatMoney(*limits.budget),
                             m_comparison.need.operation.budgetCoversTerm ? Text::tr("over the term")
                                                                          : Text::tr("for the purchase")});
        if (plan.serves())
            facts.push_back(
                {Text::tr("First token within"), formatDuration(plan.job().service.firstTokenTarget),
                 Text::tr("then one every %1 (p99)").arg(formatDuration(plan.job().service.perTokenTarget))});
        else if (m_showsMoney && limits.deadline)
            facts.push_back({Text::tr("Deadline"), formatLongDuration(*limits.deadline), Text::tr("for one run")});
        // A third row would leave no room for the rules of thumb.
        if (m_showsMoney && limits.power && facts.size() < 6)
            facts.push_back({Text::tr("Power limit"), formatPower(*limits.power), Text::tr("for the equipment")});
        m_slide.blocks = {TextTable{{0.3, 0.3, 0.4}, {}, facts}};
        if (!m_showsMoney)
            return;
        const std::vector<Rule> rules = rulesFor(m_comparison);
        for (const FabricFamily family : {FabricFamily::InfiniBand, FabricFamily::Ethernet}) {
            QStringList reasons;
            for (const Rule& rule : rules) {
                if (rule.family == family)
                    reasons += rule.reason;
            }
            std::vector<Block>& column = family == FabricFamily::InfiniBand ? m_slide.left : m_slide.right;
            column.emplace_back(Heading{Text::tr("Rules of thumb for %1").arg(labelOf(family)), true});
            if (reasons.isEmpty())
                column.emplace_back(Paragraph{Text::tr("None applies.")});
            else
                column.emplace_back(Bullets{reasons});
        }
    }

    void options()
    {
        frame(Text::tr("The options"), explain(Text::tr("Oversubscription, Leaf, Spine")));
        m_slide.blocks = {optionTable(m_comparison, m_audience)};
    }

    void traffic()
    {
        frame(m_comparison.anyServes() ? Text::tr("One step of each, on one clock")
                                       : Text::tr("One training step, on one clock"),
              Text::tr("Colour shows links that hold traffic back. How much congestion slows a step is modelled, "
                       "with no measurement to check it."));
        if (m_comparisonStudy.replays)
            m_slide.blocks = {Diagram{TrafficStill{m_comparisonStudy.replays, m_names}}};
    }

    void tradeOffs()
    {
        using namespace figure;
        using Ids = std::vector<FigureId>;
        frame(Text::tr("The trade-offs"),
              explain(m_comparison.serves() ? Text::tr("Time to first token, p99") : Text::tr("MFU, p99")));
        Ids ids = m_comparison.serves()      ? Ids{kFirstToken, kPerToken, kCapacity}
                  : m_comparison.anyServes() ? Ids{kMfu, kCapacity, kGoodput}
                                             : Ids{kMfu, kTailLatency, kRunTime};
        if (m_showsMoney)
            ids.push_back(kOwnership);
        if (m_showsMoney && m_comparison.verdict.ranks())
            m_slide.blocks.emplace_back(
                Paragraph{describeTradeOff(m_comparison.best(), m_all[m_comparisonStudy.rival])});
        std::vector<ChartSpec> charts;
        for (const FigureId id : ids)
            charts.push_back(barChartOf(m_comparison, id, m_names));
        m_slide.blocks.emplace_back(Diagram{charts});
    }

    void badDay()
    {
        frame(Text::tr("The bad day"), badDayCaveat());
        if (!m_comparisonStudy.worstSwitches.empty())
            m_slide.blocks = {badDayTable(m_comparisonStudy, m_audience)};
    }

    void sensitivity()
    {
        frame(Text::tr("What would change the answer"), Text::tr("Each assumption moves while all others stay."));
        if (const std::optional<BreakEven>& breakEven = m_comparisonStudy.breakEven;
            breakEven && m_comparisonStudy.tornado)
            m_slide.blocks = {Paragraph{describeBreakEven(*breakEven), Paragraph::Style::Lead},
                              Paragraph{describeMoreGpus(*breakEven), Paragraph::Style::Note},
                              Diagram{std::vector{chartOf(*m_comparisonStudy.tornado)}}};
    }

    void traits()
    {
        frame(Text::tr("Beyond the numbers"), explain(Text::tr("PFC, NIC")));
        if (m_comparisonStudy.traits.empty())
            return;
        // More columns cannot be read from the back of a room.
        const TextTable table = traitTable(m_comparisonStudy);
        std::vector<int> places = table.places;
        if (places.size() > 3 && m_comparison.verdict.ranks())
            places = {m_comparison.verdict.best, m_comparisonStudy.rival};
        else if (places.size() > 3)
            std::ranges::stable_partition(places, [&](int place) { return m_all[place].meetsNeed(); });
        places.resize(std::min<size_t>(places.size(), 3));
        m_slide.blocks = {columnsOf(table, places)};
    }

    void recommendation()
    {
        const bool ranks = m_comparison.verdict.ranks();
        frame(Text::tr("The recommendation"), ranks ? describeDraws(m_comparison) : QString());
        m_slide.blocks = {Heading{headlineOf(m_comparison)}};
        if (m_comparison.verdict.kind == Verdict::Kind::Winner)
            m_slide.blocks.emplace_back(Paragraph{describePurchase(m_comparison.best()), Paragraph::Style::Lead});
        m_slide.blocks.emplace_back(Paragraph{groundsOf(m_comparison)});
        m_slide.left = {Paragraph{describeLead(m_comparison) + u' ' +
                                  describeWorstCase(m_comparison, m_comparisonStudy.worstCases)},
                        Paragraph{describeAgreement(m_comparison)},
                        Paragraph{cautionsOn(m_comparison).join(u'\n'), Paragraph::Style::Caution}};
        if (ranks)
            m_slide.right = {Diagram{std::vector{barChartOf(m_comparison, figure::kWorkCost, m_names)}}};
    }

private:
    void frame(const QString& title, const QString& foot) { m_slide = {title, foot}; }

    QStringList workOf(const Plan& plan) const
    {
        const QString model =
            m_showsMoney ? plan.job().model.name
                         : Text::tr("%1 parameters").arg(formatLargeCount(parameterCount(plan.job().model.shape)));
        if (plan.runsMix())
            return {Text::tr("What we run"), Text::tr("A mix of %Ln job(s)", nullptr, countOf(plan.need.mix.jobs)),
                    Text::tr("of up to %1 GPUs each")
                        .arg(formatCount(std::ranges::max(plan.need.mix.jobs, {}, &MixJob::gpus).gpus))};
        if (plan.serves())
            return {Text::tr("What we serve"), model,
                    Text::tr("to %1 requests a second").arg(formatFigures(plan.job().service.requestsPerSecond))};
        return {Text::tr("What we train"), model,
                Text::tr("on %1 tokens").arg(formatLargeCount(plan.job().billionTokens * 1e9))};
    }

    Slide m_slide;
    QStringList m_names;
    const ComparisonStudy& m_comparisonStudy;
    const Comparison& m_comparison;
    const std::vector<Contender>& m_all;
    Audience m_audience;
    bool m_showsMoney;
};

} // namespace

std::vector<SlideTopic> topicsOf(const ComparisonStudy& comparisonStudy, Audience audience)
{
    std::vector slides{SlideTopic::Need, SlideTopic::Options, SlideTopic::Traffic, SlideTopic::TradeOffs,
                       SlideTopic::BadDay};
    // How each supplier is judged is as secret as the ranking.
    if (audience == Audience::Vendor)
        return slides;
    if (comparisonStudy.comparison.verdict.ranks())
        slides.push_back(SlideTopic::Sensitivity);
    slides.insert(slides.end(), {SlideTopic::Traits, SlideTopic::Recommendation});
    return slides;
}

Slide slideOn(SlideTopic topic, const ComparisonStudy& comparisonStudy, Audience audience)
{
    constexpr std::array kMakers{&SlideMaker::need,      &SlideMaker::options,       &SlideMaker::traffic,
                                 &SlideMaker::tradeOffs, &SlideMaker::badDay,        &SlideMaker::sensitivity,
                                 &SlideMaker::traits,    &SlideMaker::recommendation};
    SlideMaker maker(comparisonStudy, audience);
    (maker.*kMakers.at(static_cast<size_t>(topic)))();
    return maker.take();
}

std::vector<Slide> deckOf(const ComparisonStudy& comparisonStudy, Audience audience)
{
    if (comparisonStudy.comparison.contenders.empty())
        throw Refusal(audience == Audience::Team ? cautionsOn(comparisonStudy.comparison).join(u' ')
                                                 : Text::tr("None of these designs is possible."));
    std::vector<Slide> slides;
    for (const SlideTopic topic : topicsOf(comparisonStudy, audience))
        slides.push_back(slideOn(topic, comparisonStudy, audience));
    return slides;
}

} // namespace planner
