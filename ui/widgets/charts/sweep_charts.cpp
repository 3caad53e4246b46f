#include "ui/widgets/charts/sweep_charts.h"

#include "base/format.h"
#include "hardware/cost/totals.h"
#include "report/charts/result_charts.h"
#include "report/results/figure_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace planner {
namespace {

/// Each cause once, with the speeds that it rules out.
QString describeUnavailable(const std::vector<SweepPoint>& points)
{
    QStringList causes;
    QStringList sentences;
    for (const SweepPoint& point : points) {
        if (point.figures || causes.contains(point.reason))
            continue;
        causes += point.reason;
        QStringList speeds;
        for (const SweepPoint& other : points) {
            if (other.reason == point.reason && !speeds.contains(formatRate(other.rate)))
                speeds += formatRate(other.rate);
        }
        sentences += SweepCharts::tr("These are not available at %1: %2.")
                         .arg(QLocale().createSeparatedList(speeds), point.reason.section(". ", 0, 0));
    }
    return sentences.join(u' ');
}

/// The key to the colours, with the figures at the design's own speed.
QString legendOf(const std::vector<SweepPoint>& points, const Plan& plan)
{
    const FabricSpec& spec = plan.fabric();
    const auto row = [](const QString& mark, const QStringList& cells, bool isBold) {
        QString html = QStringLiteral("<tr style='font-weight:%1'><td>%2</td>").arg(isBold ? "600" : "400", mark);
        for (const QString& cell : cells)
            html += QStringLiteral("<td align=%1>&nbsp;%2</td>")
                        .arg(&cell == &cells.first() ? "left" : "right", cell.toHtmlEscaped());
        return html + "</tr>";
    };
    QString html = row({},
                       {SweepCharts::tr("%1, all tuned").arg(formatRate(spec.ratePerNic)),
                        plan.serves() ? SweepCharts::tr("Requests/s") : SweepCharts::tr("MFU"),
                        SweepCharts::tr("Network"), SweepCharts::tr("p99")},
                       true);
    for (const SweepPoint& point : points) {
        if (point.rate != spec.ratePerNic)
            continue;
        QStringList cells{labelOf(point.fabric)};
        if (const std::optional<Figures>& figures = point.figures)
            cells << (figures->serves() ? formatFigures((*figures)[figure::kCapacity])
                                        : formatPercent((*figures)[figure::kMfu]))
                  << orMore(formatMoney((*figures)[figure::kNetworkPrice]), (*figures)[figure::kMissingPrices])
                  << formatDuration((*figures)[figure::kTailLatency]);
        html += row(
            QStringLiteral("<span style='color:%1'>■</span>").arg(currentTheme().of(colourOf(point.fabric)).name()),
            cells, point.fabric == spec.kind);
    }
    return "<table cellspacing=0 cellpadding=2>" + html + "</table>";
}

} // namespace

SweepCharts::SweepCharts(Workspace& workspace)
    : m_workspace(workspace),
      m_job(workspace.scheduler, Urgency::Background), m_charts{new Chart(tr("MFU")),
                                                                new Chart(tr("Network price")),
                                                                new Chart(tr("Tail (p99)"))},
      m_legend(makeLabel(Role::Caption)), m_unavailable(makeWrappingLabel(Role::Caption))
{
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setAlignment(Qt::AlignTop);
    m_legend->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_unavailable->setObjectName("unavailableSpeeds");
    m_unavailable->setIndent(6);
    auto* row = new QHBoxLayout;
    for (Chart* chart : m_charts)
        row->addWidget(chart, 1);
    row->addWidget(m_legend);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 6, 1);
    column->setSpacing(0);
    column->addLayout(row, 1);
    column->addWidget(m_unavailable);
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
    const Serving* serving = outcome->evaluation().serving();
    const bool hasFabric = serving ? serving->usesFabric() : outcome->evaluation().topology().hasFabric();
    m_charts.front()->setTitle(serving ? tr("Requests a second") : tr("MFU"));
    for (Chart* chart : m_charts) {
        chart->setReading(tr("computing…"));
        chart->setVisible(hasFabric);
    }
    m_legend->setVisible(hasFabric);
    if (!hasFabric) {
        m_job.cancel();
        m_unavailable->setText(tr("These GPUs need no fabric, so there are none to compare."));
        return;
    }
    m_job.start(
        [plan = outcome->evaluation().plan](Evaluator& evaluator, const CancelToken& cancel) {
            return sweepFabrics(plan, evaluator, cancel);
        },
        [this](const std::vector<SweepPoint>& points) { present(points); });
}

void SweepCharts::present(const std::vector<SweepPoint>& points)
{
    const Plan& plan = m_workspace.simulation.outcome()->evaluation().plan;
    const std::array<FigureId, 3> figures{plan.serves() ? figure::kCapacity : figure::kMfu, figure::kNetworkPrice,
                                          figure::kTailLatency};
    for (size_t i = 0; i < figures.size(); ++i) {
        m_charts.at(i)->setSpec(sweepChart(points, figures.at(i)));
        m_charts.at(i)->setReading(whichIsBetter(specOf(figures.at(i))));
    }
    m_legend->setText(legendOf(points, plan));
    m_unavailable->setText(describeUnavailable(points));
}

} // namespace planner
