#include "ui/widgets/canvas/hotspot_card.h"

#include "base/format.h"
#include "report/results/figure_text.h"
#include "report/results/hotspot_text.h"
#include "report/results/run_description.h"
#include "study/week.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/headline_figures.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace planner {
namespace {

QString describeFlows(const Jam& jam, const Topology& topology)
{
    QStringList lines;
    for (const Leg& leg : jam.legs)
        lines += describeLeg(leg, topology);
    if (jam.legCount > countOf(jam.legs))
        lines += HotspotCard::tr("and %1 more").arg(formatCount(jam.legCount - countOf(jam.legs)));
    return lines.join(u'\n');
}

QString describeCost(const Hotspot& hotspot, const Evaluation& evaluation)
{
    const QString demand = HotspotCard::tr("This link is asked to carry %1 times its capacity.")
                               .arg(formatFigures(hotspot.jam.contention, hotspot.jam.contention < 2 ? 3 : 2)) +
                           u' ';
    // A service is paid for by its load, so a slower step costs it capacity and no money.
    if (evaluation.serving())
        return demand +
               HotspotCard::tr("This bottleneck alone adds %1 to each step.").arg(formatDuration(hotspot.cost));
    return demand + HotspotCard::tr("This bottleneck alone costs %2 over the term, because it adds %1 to each "
                                    "step. The whole network adds %3.")
                        .arg(formatDuration(hotspot.cost),
                             formatMoney(evaluation.figures[figure::kOwnership] *
                                         (hotspot.cost / evaluation.step->duration())),
                             formatDuration(evaluation.step->schedule.breakdown.fabric));
}

QString describeSpeedUp(const Figures& now, const Figures& then)
{
    const double gain = then[figure::kThroughput] / now[figure::kThroughput] - 1;
    return (gain >= 0 ? HotspotCard::tr("%1 faster") : HotspotCard::tr("%1 slower"))
        .arg(formatPercent(std::abs(gain)));
}

} // namespace

HotspotCard::HotspotCard(Workspace& workspace, QAction* lookCloser)
    : m_workspace(workspace), m_job(workspace.scheduler, Urgency::Background),
      m_title(makeYieldingLabel(Role::Title)), m_summary(makeWrappingLabel(Role::Strong)),
      m_why(makeWrappingLabel(Role::Body)), m_cost(makeWrappingLabel(Role::Body)),
      m_flows(makeWrappingLabel(Role::Caption)),
      m_lookCloser(lookCloser ? makeToolButton(lookCloser, tr("Look closer, packet by packet")) : nullptr)
{
    setObjectName("hotspotCard");
    setRole(this, Role::Card);
    setFixedWidth(286);
    m_title->setObjectName("cardTitle");
    m_cost->setObjectName("cardCost");
    m_flows->setObjectName("cardFlows");
    auto* close = new QAction(iconOf(Symbol::Close), tr("Close the card"), this);
    connect(close, &QAction::triggered, this, &HotspotCard::closeRequested);

    auto* story = new QWidget;
    auto* column = new QVBoxLayout(story);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(5);
    for (QLabel* label : {m_summary, m_why, m_cost, m_flows})
        column->addWidget(label);
    column->addStretch();

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(makeToolButton(close));
    auto* fixes = new QVBoxLayout;
    fixes->setContentsMargins(0, 2, 4, 0);
    fixes->setSpacing(2);
    for (int i = 0; i < countOf(m_fixRows); ++i) {
        const FixRow& row = m_fixRows.at(i) = {new QPushButton, makeWrappingLabel(Role::Muted)};
        row.button->setObjectName(QStringLiteral("cure%1").arg(i));
        row.gain->setObjectName(QStringLiteral("cureGain%1").arg(i));
        fixes->addWidget(row.button, 0, Qt::AlignLeft);
        fixes->addWidget(row.gain);
        connect(row.button, &QPushButton::clicked, this, [this, i] {
            const Fix fix = m_fixes[i];
            m_workspace.document.select(fix.plan.design.id);
            m_workspace.document.apply(fix);
        });
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(11, 5, 5, 9);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(makeScrollArea(story), 1);
    if (m_lookCloser) {
        m_lookCloser->setObjectName("cardLookCloser");
        setRole(m_lookCloser, Role::Link);
        layout->addWidget(m_lookCloser, 0, Qt::AlignLeft);
    }
    layout->addLayout(fixes);
    connect(&workspace.simulation, &Simulation::stateChanged, this,
            [this] { setEnabled(m_workspace.simulation.isCurrent()); });
    offer({});
}

void HotspotCard::setTexts(const QString& title, const QString& summary, const QString& why, const QString& cost,
                           const QString& flows)
{
    m_title->setText(title);
    if (m_lookCloser)
        m_lookCloser->setVisible(!flows.isEmpty());
    for (const auto& [label, text] :
         {std::pair(m_summary, summary), {m_why, why}, {m_cost, cost}, {m_flows, flows}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
}

void HotspotCard::showHotspot(const Hotspot& hotspot)
{
    const Recording& recording = m_workspace.simulation.outcome()->recording;
    const Evaluation& evaluation = recording.evaluation;
    setTexts(placeOf((*recording.lanes)[hotspot.lane], evaluation.topology()),
             summaryOf(hotspot.cause, hotspot.jam.legCount),
             explanationOf(hotspot.cause, evaluation.plan.design.tuning.balancing),
             describeCost(hotspot, evaluation),
             tr("Traffic in the phase %1:").arg(quoted(labelOf(hotspot.phase))) + u'\n' +
                 describeFlows(hotspot.jam, evaluation.topology()));
    offer(fixesFor(hotspot.cause, evaluation.plan), evaluation.plan);
}

void HotspotCard::showLinkOfWeek(const Week& week, int slice, ChannelId channel)
{
    const WeekMoment& moment = *week.moments[slice];
    const Plan& plan = week.schedule->plan;
    const std::optional<WeekHotspot> hotspot = week.hotspotAt(slice, channel);
    if (!hotspot)
        return showCalmLink(*moment.damage->inService, channel,
                            moment.frame ? moment.frame->lanes[moment.lanes->of(channel).index] : LaneState());
    setTexts(placeOf((*moment.lanes)[hotspot->lane], *week.schedule->cluster.topology),
             summaryOf(hotspot->cause, hotspot->now.flows),
             tr("It is congested for %1 hours of the week. If every week is like this one, the jobs that use it "
                "lose %2 over the term.")
                 .arg(formatCount(inHours(hotspot->hotFor)), formatMoney(hotspot->overTerm)),
             explanationOf(hotspot->cause, plan.design.tuning.balancing),
             tr("%Ln job(s) use it now. Other congested links delay the same jobs, so do not add up their costs.",
                nullptr, hotspot->now.jobs));
    offer(fixesFor(hotspot->cause, plan), plan);
}

void HotspotCard::showCalmWeek(const Week& week)
{
    setTexts(tr("No bottlenecks this week"), tr("As long as all links work, none of them is overloaded."),
             tr("The jobs still lose %1 to the network over the term, if all weeks are like this one.")
                 .arg(formatMoney(week.overTerm(week.lostUntil(kWeek)))),
             tr("The speed of the servers' own ports is the limit, so more switches would not help."), {});
    offer({});
    offerHotCase(week.schedule->plan);
}

void HotspotCard::showCalmLink(const Topology& topology, ChannelId channel, LaneState state)
{
    const bool isDown = topology.link(linkOf(channel)).isDown();
    setTexts(
        tr("%1 → %2").arg(topology.nameOf(topology.sourceOf(channel)), topology.nameOf(topology.targetOf(channel))),
        isDown ? tr("Down") : tr("Not congested at this moment"),
        isDown ? tr("It carries nothing. Right-click to repair it.")
               : tr("The busiest link of this bundle uses %1 of its %2, and delays nothing.")
                     .arg(formatPercent(state.load, 0), formatRate(topology.link(linkOf(channel)).rate)),
        {}, {});
    offer({});
}

void HotspotCard::showDevice(const QString& name, const QString& description)
{
    setTexts(name, {}, description, {}, {});
    offer({});
}

void HotspotCard::showAllCalm()
{
    const Evaluation& evaluation = m_workspace.simulation.outcome()->evaluation();
    if (evaluation.serving() && !evaluation.serving()->usesFabric())
        return showDevice(tr("No fabric needed"), describeFabricNeed(evaluation));
    if (!evaluation.topology().hasFabric())
        return showDevice(tr("No fabric"), tr("%1 connects all of these GPUs. They need no switches, optics or "
                                              "cables, so the choice of fabric and speed makes no difference.")
                                               .arg(evaluation.plan.server().gpu.platform.link));
    const Figures figures = evaluation.figures;
    const std::vector<Fix> fixes = fixesForHostLimit(evaluation.plan);
    setTexts(tr("No bottlenecks"), tr("No link is overloaded."),
             tr("The GPUs still wait %1 for the network in each step, which is %2 of the step.")
                 .arg(formatDuration(figures[figure::kFabricWait]),
                      formatPercent(figures[figure::kFabricWait] / figures[figure::kStep])),
             fixes.empty()
                 ? tr("The speed of the servers' own ports is the limit, so more switches would not help.")
                 : tr("TCP runs on the servers' processors, and those set the limit. Faster ports would not help."),
             {});
    offer(fixes, evaluation.plan);
    if (fixes.empty() && !evaluation.serving())
        offerHotCase(evaluation.plan);
}

void HotspotCard::offerHotCase(const Plan& plan)
{
    m_job.start(
        [plan, isOfWeek = isOfWeek()](Evaluator& evaluator, const CancelToken& cancel) {
            return nearestHotCase(plan, [&](const Plan& other) {
                return isOfWeek ? !playWeek({other}, evaluator, cancel).front().isCalm()
                                : !worstHotspots(record(evaluator.evaluate(other, cancel), cancel), 1).empty();
            });
        },
        [this, plan](const std::optional<Fix>& hot) {
            if (!hot)
                return;
            m_flows->setText(
                tr("To see what a bottleneck looks like, try the change below. Undo brings this design back."));
            m_flows->show();
            offer({*hot}, plan);
        });
}

void HotspotCard::offer(std::vector<Fix> fixes, const Plan& present)
{
    m_fixes = std::move(fixes);
    for (int i = 0; i < countOf(m_fixRows); ++i) {
        const FixRow& row = m_fixRows.at(i);
        row.button->setVisible(i < countOf(m_fixes));
        row.gain->setVisible(i < countOf(m_fixes));
        row.gain->clear();
        setRole(row.button, i == 0 ? Role::Primary : Role::Body);
        if (i < countOf(m_fixes))
            row.button->setText(labelOf(m_fixes[i]));
    }
    if (m_fixes.empty())
        return m_job.cancel();
    m_job.start(
        [fixes = m_fixes, present, isOfWeek = isOfWeek()](Evaluator& evaluator, const CancelToken& cancel) {
            const auto figuresOn = [&](const Plan& plan) {
                return figuresOver(isOfWeek ? runArrivingJobs(plan, evaluator, cancel) : std::vector<MixedJob>(),
                                   evaluator.evaluate(plan, cancel).figures);
            };
            std::vector<std::optional<Figures>> afterFix(fixes.size());
            for (size_t i = 0; i < fixes.size(); ++i) {
                try {
                    afterFix[i] = figuresOn(fixes[i].plan);
                } catch (const Refusal&) {
                    afterFix[i].reset();
                }
            }
            return std::pair(figuresOn(present), afterFix);
        },
        [this](const auto& figures) { showGains(figures.first, figures.second); });
}

void HotspotCard::showGains(const Figures& now, const std::vector<std::optional<Figures>>& afterFix)
{
    const auto workOf = [&](const std::optional<Figures>& figures) {
        return !figures ? 0 : isOfWeek() ? 1 - (*figures)[figure::kPerfectSaving] : (*figures)[figure::kThroughput];
    };
    const auto best = std::ranges::max_element(afterFix, {}, workOf);
    for (size_t i = 0; i < afterFix.size(); ++i) {
        const FixRow& row = m_fixRows.at(i);
        const Figures then = afterFix[i].value_or(now);
        FigureChange change = changeOf(specOf(now.serves() ? figure::kCapacity : figure::kThroughput), now, then);
        QString text = now.serves() ? tr("Requests a second: %1").arg(change.text) : describeSpeedUp(now, then);
        if (isOfWeek()) {
            const Money saved =
                now[figure::kOwnership] * (now[figure::kPerfectSaving] - then[figure::kPerfectSaving]);
            change.trend = saved > Money() ? FigureChange::Trend::Better : FigureChange::Trend::Worse;
            text =
                (saved >= Money() ? tr("Saves %1") : tr("Loses %1")).arg(formatMoney(std::max(saved, saved * -1)));
        }
        // What a week saves is over the term, and so is the price that stands beside it.
        const Figure<Money> price = isOfWeek() ? figure::kOwnership : figure::kPrice;
        if (const Money more = then[price] - now[price];
            more >= Money() && !m_fixes[i].plan.isRented() &&
            then[figure::kMissingPrices] + now[figure::kMissingPrices] == 0)
            text = more > Money() ? tr("%1, for %2 more").arg(text, formatMoney(more))
                                  : tr("%1, at no cost").arg(text);
        row.gain->setText(afterFix[i] ? text : tr("not possible"));
        setRole(row.gain, roleOf(change.trend));
        setRole(row.button, &afterFix[i] == &*best ? Role::Primary : Role::Body);
    }
}

} // namespace planner
