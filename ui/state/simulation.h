#pragma once

#include "hardware/topology/metrics.h"
#include "report/results/fabric_map.h"
#include "study/evidence/published.h"
#include "study/hotspots.h"
#include "ui/state/project_document.h"
#include "ui/state/scheduler.h"

namespace planner {

/// All that the window shows of one design. Immutable.
struct Outcome {
    Recording recording;
    std::shared_ptr<const FabricMap> map;
    FabricMetrics metrics;
    std::vector<Hotspot> hotspots;
    ErrorRange errorRange;

    const Evaluation& evaluation() const { return recording.evaluation; }
};

/// Keeps the results in step with the document: the design on show first, then the others.
class Simulation : public QObject {
    Q_OBJECT

public:
    Simulation(ProjectDocument& document, Scheduler& scheduler);

    /// The latest that succeeded. It stays while a newer one is computed or refused, and is null before the first.
    const std::shared_ptr<const Outcome>& outcome() const { return m_outcome; }
    /// Whether the outcome is that of the design on show.
    bool isCurrent() const { return !m_isBusy && m_refusal.isEmpty(); }
    bool isBusy() const { return m_isBusy; }
    /// A new name makes no new outcome.
    const QString& designName() const { return m_document.plan().design.name; }
    const QString& refusal() const { return m_refusal; }
    /// While the outcome is computed, the figures that are known already. Those of a service may still change a
    /// little.
    const std::optional<Evaluation>& firstLook() const { return m_firstLook; }
    /// The design's figures before its last edit.
    const std::optional<Figures>& previousFigures() const { return m_previous; }

signals:
    void firstLookArrived();
    void outcomeChanged();
    void stateChanged();

private:
    void follow(ProjectDocument::Change change);
    void finish(const Plan& plan, ProjectDocument::Result result);
    void evaluateOthers();

    ProjectDocument& m_document;
    LatestJob m_visibleJob;
    LatestJob m_othersJob;
    std::shared_ptr<const Outcome> m_outcome;
    std::optional<Evaluation> m_firstLook;
    std::optional<Plan> m_requested;
    std::optional<Figures> m_previous;
    std::optional<Figures> m_latest;
    QString m_refusal;
    bool m_isBusy = false;
};

} // namespace planner
