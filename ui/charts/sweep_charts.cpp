#include "ui/charts/sweep_charts.h"

#include "base/format.h"
#include "ui/charts/chart.h"
#include "ui/charts/result_charts.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace planner {
namespace {

/// One line for each speed and cause.
QStringList describeUnavailable(const std::vector<SweepPoint>& points)
{
    QStringList lines;
    for (const Rate rate : kPortSpeeds) {
        std::map<QString, QStringList> fabricsByCause;
        for (const SweepPoint& point : points) {
            if (point.rate == rate && !point.figures)
                fabricsByCause[point.reason.section(". ", 0, 0)] += labelOf(point.fabric);
        }
        for (const auto& [cause, fabrics] : fabricsByCause) {
            lines += countOf(fabrics) == countOf(kFabrics)
                         ? SweepCharts::tr("%1 is unavailable: %2.").arg(formatRate(rate), cause)
                         : SweepCharts::tr("%1 at %2 is unavailable: %3.")
                               .arg(fabrics.join(", "), formatRate(rate), cause);
        }
    }
    return lines;
}

} // namespace

SweepCharts::SweepCharts(Workspace& workspace)
    : m_workspace(workspace),
      m_job(workspace.scheduler, Urgency::Background), m_charts{new Chart(tr("MFU")),
                                                                new Chart(tr("Network price")),
                                                                new Chart(tr("Tail latency (p99)"))},
      m_legend(makeWrappingLabel(Role::Body)), m_unavailable(makeWrappingLabel(Role::Caption))
{
    m_legend->setTextFormat(Qt::RichText);
    m_unavailable->setObjectName("unavailableSpeeds");
    auto* key = new QWidget;
    auto* column = new QVBoxLayout(key);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(3);
    column->addWidget(m_legend);
    column->addWidget(m_unavailable, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 6, 4, 0);
    for (Chart* chart : m_charts)
        row->addWidget(chart, 5);
    row->addWidget(makeScrollArea(key), 6);
    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
}

void SweepCharts::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    invalidate();
}

void SweepCharts::refresh()
{
    const std::shared_ptr<const Outcome>& outcome = m_workspace.simulation.outcome();
    if (!outcome)
        return;
    for (Chart* chart : m_charts)
        chart->setReading(tr("computing…"));
    m_job.start([design = outcome->evaluation().design, catalog = outcome->catalog](
                    Evaluator& evaluator,
                    const CancelToken& cancel) { return sweepFabrics(design, *catalog, evaluator, cancel); },
                [this](const std::vector<SweepPoint>& points) { present(points); });
}

void SweepCharts::present(const std::vector<SweepPoint>& points)
{
    for (const SweepMeasure measure : {SweepMeasure::Mfu, SweepMeasure::NetworkCost, SweepMeasure::TailLatency}) {
        Chart* chart = m_charts.at(static_cast<size_t>(measure));
        chart->setSpec(sweepChart(points, measure, currentTheme()));
        chart->setReading(chart->spec().series.empty()   ? tr("no fabric")
                          : measure == SweepMeasure::Mfu ? tr("higher is better")
                                                         : tr("lower is better"));
    }
    QStringList entries;
    for (const Fabric fabric : kFabrics) {
        entries += QStringLiteral("<span style='color:%1'>■</span>&nbsp;%2")
                       .arg(colourOf(fabric, currentTheme()).name(),
                            labelOf(fabric).toHtmlEscaped().replace(u' ', "&nbsp;"));
    }
    m_legend->setText(entries.join(" &nbsp; "));
    m_unavailable->setText(
        (QStringList(tr("Each fabric has its usual tuning.")) + describeUnavailable(points)).join(u'\n'));
}

} // namespace planner
