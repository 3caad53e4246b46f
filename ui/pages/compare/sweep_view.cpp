#include "ui/pages/compare/sweep_view.h"

#include "base/format.h"
#include "design/fields.h"
#include "report/charts/search_charts.h"
#include "report/results/figure_text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QTableWidget>

#include <utility>

namespace planner {

SweepView::SweepView(Workspace& workspace)
    : m_document(workspace.document), m_job(workspace.scheduler, Urgency::VisibleDesign), m_input(new ComboBox),
      m_measure(new ComboBox), m_growsBatch(new QCheckBox(tr("The batch size grows with the GPUs"))),
      m_note(makeYieldingLabel(Role::Muted)), m_stop(makeButton("stopSweep", tr("Stop"))), m_chart(new Chart({})),
      m_table(makeCompactTable(tr("Results for each value"), {{}, {}, tr("Note")}, 2))
{
    m_input->setObjectName("sweepInput");
    m_input->setAccessibleName(tr("Setting to vary"));
    m_measure->setObjectName("sweepMeasure");
    m_measure->setAccessibleName(tr("Figure to plot"));
    m_chart->setObjectName("sweepChart");
    m_table->setObjectName("sweepTable");
    m_table->setFixedWidth(470);
    m_growsBatch->setChecked(true);
    offerChoicesOf(m_document.plan().job().kind);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 0, 4);
    row->setSpacing(8);
    for (const auto& [label, box] : {std::pair(tr("Plot"), m_measure), {tr("against"), m_input}}) {
        box->setFixedWidth(220);
        row->addWidget(makeLabel(Role::Muted, label));
        row->addWidget(box);
    }
    row->addWidget(m_growsBatch);
    row->addWidget(m_note, 1);
    row->addWidget(m_stop);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 8, 4, 0);
    grid->addLayout(row, 0, 0, 1, 2);
    grid->addWidget(m_chart, 1, 0);
    grid->addWidget(m_table, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    connect(&m_document, &ProjectDocument::changed, this, &ResultView::invalidate);
    connect(m_input, &QComboBox::currentIndexChanged, this, &ResultView::invalidate);
    connect(m_growsBatch, &QCheckBox::toggled, this, &ResultView::invalidate);
    connect(m_measure, &QComboBox::currentIndexChanged, this, [this] { present(m_sweep); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        for (InputSweep::Point& point : m_sweep.points) {
            if (!point.figures && point.refusal.isEmpty())
                point.refusal = tr("Stopped");
        }
        present(m_sweep);
    });
}

void SweepView::offerChoicesOf(JobKind purpose)
{
    if (std::exchange(m_purpose, purpose) == purpose)
        return;
    const QSignalBlocker quietInput(m_input);
    const QSignalBlocker quietMeasure(m_measure);
    m_input->clear();
    m_measure->clear();
    for (const Field& field : designFields()) {
        if (field.mattersTo(purpose) && canBeSwept(field))
            m_input->addItem(field.label, field.key);
    }
    for (const FigureSpec& measure : figureTable()) {
        if (measure.appliesTo(purpose))
            m_measure->addItem(measure.label, static_cast<int>(&measure - figureTable().data()));
    }
    if (purpose == JobKind::Serving)
        m_measure->setCurrentIndex(m_measure->findText(specOf(figure::kCapacity).label));
}

const Field& SweepView::field() const
{
    return designField(m_input->currentData().toString());
}

void SweepView::hideEvent(QHideEvent* /*event*/)
{
    if (!m_stop->isEnabled())
        return;
    m_job.cancel();
    invalidate();
}

void SweepView::refresh()
{
    const Plan& plan = m_document.plan();
    offerChoicesOf(plan.job().kind);
    const bool isScaling = field().key == "gpus" && !plan.serves();
    m_growsBatch->setVisible(isScaling);
    m_note->setText((plan.hardware().drawing && field().regenerates
                         ? tr("These fabrics are generated, not drawn, and run the job of %1.")
                         : tr("All other settings are those of %1."))
                        .arg(quoted(plan.design.name)));
    present(planSweep(plan, field(),
                      isScaling && m_growsBatch->isChecked() ? BatchRule::GrowsWithGpus : BatchRule::Fixed));
    const auto show = [this](const InputSweep& sweep) { present(sweep); };
    m_job.startReporting<InputSweep>(
        [sweep = m_sweep](Evaluator&, const CancelToken& cancel, const auto& report) {
            return runSweep(sweep, cancel, report);
        },
        show, show);
}

void SweepView::present(const InputSweep& sweep)
{
    m_sweep = sweep;
    const FigureSpec& measure = figureTable()[m_measure->currentData().toInt()];
    m_chart->setTitle(tr("%1 by %2").arg(measure.label, field().label));
    m_chart->setSpec(inputSweepChart(sweep, measure, field().entry == Field::Entry::TypeNumber));
    m_chart->setReading(whichIsBetter(measure));
    m_table->setRowCount(0);
    m_table->setHorizontalHeaderLabels({field().label, tr("Value")});
    bool isBusy = false;
    for (const InputSweep::Point& point : sweep.points) {
        const bool isWaiting = !point.figures && point.refusal.isEmpty();
        const QString note = isWaiting ? tr("Simulating…")
                             : point.figures && field().key == "gpus" && !point.plan.serves()
                                 ? tr("Batch size %1").arg(formatCount(point.plan.job().globalBatch))
                                 : point.refusal;
        addTableRow(*m_table, {point.label, point.figures ? valueOf(measure, *point.figures) : QString(), note}, 1,
                    1);
        m_table->item(m_table->rowCount() - 1, 2)->setToolTip(asToolTip(point.refusal));
        isBusy = isBusy || isWaiting;
    }
    m_stop->setEnabled(isBusy);
}

} // namespace planner
