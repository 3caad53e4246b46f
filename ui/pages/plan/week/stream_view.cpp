#include "ui/pages/plan/week/stream_view.h"

#include "report/results/operation_text.h"
#include "study/job_stream.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QTableWidget>

namespace planner {

StreamView::StreamView(Workspace& workspace)
    : StudyView(workspace), m_table(makeCompactTable(tr("Arriving jobs"), {}, -1)),
      m_note(makeWrappingLabel(Role::Caption))
{
    m_table->setObjectName("stream");
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_note->setObjectName("streamNote");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 8, 4);
    column->setSpacing(2);
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
}

void StreamView::study(const std::shared_ptr<const Outcome>& outcome)
{
    m_job.cancel();
    fillTable(*m_table, {});
    if (outcome->evaluation().serving())
        return m_note->setText(tr("Only training jobs queue for servers, and this design is for inference."));
    m_note->setText(tr("Simulating jobs of each size…"));
    m_job.start(
        [outcome](Evaluator& evaluator, const CancelToken& cancel) {
            return studyStream(outcome->evaluation().plan, evaluator, cancel);
        },
        [this](const StreamStudy& found) {
            fillTable(*m_table, tableOf(found));
            m_note->setText(tr("%1 This is not checked against measurements.").arg(describe(found)));
        },
        [this](const QString& cause) { m_note->setText(cause); });
}

} // namespace planner
