#include "ui/widgets/charts/collective_view.h"

#include "base/format.h"
#include "report/results/evidence_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QTableWidget>
#include <QTimer>
#include <QToolButton>

namespace planner {
namespace {

QString describeMethod(const CollectiveResult& result)
{
    return result.protocol == Protocol::Simple ? labelOf(result.algorithm)
                                               : labelOf(result.algorithm) + ", " + keyOf(result.protocol);
}

} // namespace

CollectiveView::CollectiveView(Workspace& workspace)
    : m_workspace(workspace), m_job(workspace.scheduler, Urgency::Background), m_operation(new ComboBox),
      m_note(makeWrappingLabel(Role::Caption)), m_chart(new Chart(tr("Bus bandwidth by message size"))),
      m_table(makeCompactTable(tr("As nccl-tests would print it"),
                               {tr("Size"), tr("Time (µs)"), tr("algbw"), tr("busbw"), tr("Algorithm")}, 4))
{
    m_operation->setObjectName("collective");
    m_operation->setAccessibleName(tr("Collective"));
    for (const CollectiveOp op : kCollectiveOps)
        m_operation->addItem(labelOf(op));
    m_note->setObjectName("collectiveNote");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setObjectName("busBandwidth");
    m_table->setObjectName("collectiveSizes");
    m_table->setFixedWidth(410);
    auto* evidence = new QToolButton;
    evidence->setObjectName("collectiveEvidence");
    evidence->setText(tr("Similar measurement…"));
    setRole(evidence, Role::Link);

    auto* side = new QWidget;
    side->setFixedWidth(170);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_operation);
    column->addWidget(m_note, 1);
    column->addWidget(evidence, 0, Qt::AlignLeft);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 6, 4, 0);
    row->addWidget(side);
    row->addWidget(m_chart, 1);
    row->addWidget(m_table);

    connect(&workspace.simulation, &Simulation::outcomeChanged, this, &ResultView::invalidate);
    connect(m_operation, &QComboBox::currentIndexChanged, this, &ResultView::invalidate);
    connect(m_table, &QTableWidget::currentCellChanged, this, &CollectiveView::showChosenSize);
    connect(m_chart, &Chart::picked, this, [this](ChartPoint point) { m_table->setCurrentCell(point.index, 0); });
    connect(evidence, &QToolButton::clicked, this, [this] {
        if (m_table->currentRow() >= 0)
            emit evidenceWanted(m_sweep.errorRanges[m_table->currentRow()].nearest.row);
    });
}

void CollectiveView::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    invalidate();
}

void CollectiveView::refresh()
{
    const std::shared_ptr<const Outcome>& outcome = m_workspace.simulation.outcome();
    if (!outcome)
        return;
    m_chart->setReading(tr("computing…"));
    m_job.start(
        [outcome, op = static_cast<CollectiveOp>(m_operation->currentIndex())](Evaluator&,
                                                                               const CancelToken& cancel) {
            const Evaluation& evaluation = outcome->evaluation();
            Sweep sweep{CollectiveTest(evaluation.plan, evaluation.topology(), op, {}, cancel).sweep(), {}};
            for (const CollectiveResult& result : sweep.results)
                sweep.errorRanges.push_back(errorRangeOf(evaluation.plan, evaluation.topology(), op, result.size));
            return sweep;
        },
        [this](const Sweep& sweep) { present(sweep); },
        [this](const QString& cause) {
            present({});
            m_note->setText(cause);
        });
}

void CollectiveView::present(const Sweep& sweep)
{
    const int chosen = m_table->currentRow() >= 0 ? m_table->currentRow() : countOf(sweep.results) - 1;
    m_table->setRowCount(0);
    m_sweep = sweep;
    m_chart->setSpec({});
    m_chart->setReading({});
    const auto fixed = [](double value) { return QLocale().toString(value, 'f', 1); };
    for (const CollectiveResult& result : sweep.results) {
        addTableRow(*m_table,
                    {formatBinarySize(result.size), fixed(inMicroseconds(result.time)),
                     fixed(inGigabytesPerSecond(result.algorithmBandwidth())),
                     fixed(inGigabytesPerSecond(result.busBandwidth)), describeMethod(result)},
                    0, 3);
    }
    m_table->setCurrentCell(chosen, 0);
    // Once the table has laid its rows out.
    QTimer::singleShot(0, m_table, [this] { m_table->scrollToItem(m_table->currentItem()); });
}

void CollectiveView::showChosenSize()
{
    const int row = m_table->currentRow();
    if (row < 0 || m_table->rowCount() != countOf(m_sweep.results))
        return;
    Series curve{Series::Look::FilledLine, colour::series(1), {}, 0, {}};
    for (const CollectiveResult& result : m_sweep.results) {
        curve.points.emplace_back(inBytes(result.size), inGigabytesPerSecond(result.busBandwidth));
        curve.hints +=
            tr("%1: %2, %3")
                .arg(formatBinarySize(result.size), formatByteRate(result.busBandwidth), describeMethod(result));
    }
    const Rate peak = std::ranges::max(m_sweep.results, {}, &CollectiveResult::busBandwidth).busBandwidth;
    m_chart->setSpec({Axis::messageSizes(),
                      Axis::fromZero(inGigabytesPerSecond(peak) * 1.02, tr("%1 GB/s")),
                      {curve, {Series::Look::Dots, colour::kAccent, {curve.points[row]}, 0, {}}}});
    m_chart->setReading(tr("peak: %1").arg(formatByteRate(peak)));

    const CollectiveResult& result = m_sweep.results[row];
    const ErrorRange& errorRange = m_sweep.errorRanges[row];
    const bool isMeasured = m_operation->currentIndex() != static_cast<int>(CollectiveOp::Shift);
    m_note->setText(isMeasured ? tr("%1 on all connected GPUs takes %2, with a likely range of %3 to %4. The "
                                    "bandwidths in the table are in GB/s.")
                                     .arg(formatBinarySize(result.size), formatDuration(result.time),
                                          formatDuration(result.time * errorRange.low),
                                          formatDuration(result.time * errorRange.high))
                               : tr("Each GPU sends to the next one. This is not checked against measurements."));
    m_note->setToolTip(asToolTip(describeRange(errorRange)));
}

} // namespace planner
