#include "ui/state/simulation.h"

#include "study/evidence/serving_runs.h"

namespace planner {
namespace {

constexpr int kHotspotsListed = 12;

std::shared_ptr<const Outcome> computeOutcome(const Plan& plan, const std::shared_ptr<const Outcome>& before,
                                              Evaluator& evaluator, const CancelToken& cancel,
                                              const std::function<void(const Evaluation&)>& report)
{
    if (plan.serves())
        report(evaluator.evaluate(plan, cancel, Depth::FirstLook));
    const Evaluation evaluation = evaluator.evaluate(plan, cancel);
    report(evaluation);
    // Their first use simulates them, which the window must not wait for.
    if (plan.serves())
        servingChecks();
    // A new price, or a device moved on the canvas, leaves the step as it was.
    const bool sameStep = before && before->evaluation().step == evaluation.step;
    Outcome outcome{
        sameStep ? before->recording : record(evaluation, cancel), {}, {}, {}, errorRangeOf(evaluation)};
    outcome.recording.evaluation = evaluation;
    const std::shared_ptr<const Topology>& topology = outcome.evaluation().cluster.topology;
    const bool sameWiring = before && before->evaluation().cluster.topology == topology;
    const std::shared_ptr<const Expansion>& expansion = evaluation.cluster.expansion;
    const bool sameMap = sameWiring && !expansion && !before->map->expansion();
    outcome.map = sameMap ? before->map : std::make_shared<const FabricMap>(topology, expansion);
    cancel.throwIfCancelled();
    outcome.metrics = sameWiring ? before->metrics : measureFabric(*topology);
    outcome.hotspots = worstHotspots(outcome.recording, kHotspotsListed);
    return std::make_shared<const Outcome>(std::move(outcome));
}

} // namespace

Simulation::Simulation(ProjectDocument& document, Scheduler& scheduler)
    : m_document(document), m_visibleJob(scheduler, Urgency::VisibleDesign),
      m_othersJob(scheduler, Urgency::Background)
{
    connect(&document, &ProjectDocument::changed, this, &Simulation::follow);
    follow(ProjectDocument::Change::OtherDesign);
}

void Simulation::follow(ProjectDocument::Change change)
{
    const Plan plan = m_document.plan();
    if (change == ProjectDocument::Change::Edit && m_requested) {
        // A name changes no figure.
        m_requested->design.name = plan.design.name;
        if (m_requested == plan && !m_isBusy && m_outcome && m_refusal.isEmpty())
            return finish(plan, m_outcome->evaluation().figures);
    }
    if (change == ProjectDocument::Change::OtherDesign)
        m_previous = m_latest = std::nullopt;
    m_requested = plan;
    m_isBusy = true;
    m_refusal.clear();
    m_firstLook.reset();
    m_othersJob.cancel();
    m_visibleJob.startReporting<Evaluation>(
        [plan, before = m_outcome](Evaluator& evaluator, const CancelToken& cancel, const auto& report) {
            return computeOutcome(plan, before, evaluator, cancel, report);
        },
        [this](const Evaluation& evaluation) {
            m_firstLook = evaluation;
            emit firstLookArrived();
        },
        [this, plan](const std::shared_ptr<const Outcome>& outcome) {
            const Figures figures = outcome->evaluation().figures;
            m_outcome = outcome;
            m_previous = std::exchange(m_latest, figures);
            m_isBusy = false;
            m_firstLook.reset();
            emit outcomeChanged();
            finish(plan, figures);
        },
        [this, plan](const QString& refusal) {
            m_refusal = refusal;
            m_isBusy = false;
            m_firstLook.reset();
            finish(plan, refusal);
        });
    emit stateChanged();
}

void Simulation::finish(const Plan& plan, ProjectDocument::Result result)
{
    m_document.setResult(plan, std::move(result));
    emit stateChanged();
    evaluateOthers();
}

void Simulation::evaluateOthers()
{
    for (const Design& design : m_document.project().designs) {
        const Plan plan = m_document.project().planOf(design.id);
        if (m_document.resultOf(plan))
            continue;
        const auto keep = [this, plan](const ProjectDocument::Result& result) {
            m_document.setResult(plan, result);
            evaluateOthers();
        };
        m_othersJob.start([plan](Evaluator& evaluator,
                                 const CancelToken& cancel) { return evaluator.evaluate(plan, cancel).figures; },
                          keep, keep);
        return;
    }
}

} // namespace planner
