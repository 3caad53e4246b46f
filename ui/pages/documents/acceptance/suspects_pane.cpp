#include "ui/pages/documents/acceptance/suspects_pane.h"

#include "base/format.h"
#include "purchase/acceptance/diagnosis.h"
#include "report/acceptance/diagnosis_text.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QTableWidget>

namespace planner {

SuspectsPane::SuspectsPane()
    : m_conclusion(makeWrappingLabel(Role::Strong)),
      m_table(makeCompactTable(
          tr("Possible causes"),
          {tr("Possible cause"), tr("Simulated as"), tr("Simulated result"), tr("Fits the logs?")}, 1)),
      m_adviceTitle(makeLabel(Role::Caption)), m_advice(makeWrappingLabel(Role::Body))
{
    setRole(this, Role::Panel);
    m_conclusion->setObjectName("diagnosis");
    m_table->setObjectName("suspects");
    m_table->setFixedHeight(130);
    m_advice->setObjectName("nextCheck");
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 6);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_conclusion, 0, 0, 1, 2);
    grid->addWidget(m_table, 1, 0, 2, 1);
    grid->addWidget(m_adviceTitle, 1, 1);
    grid->addWidget(m_advice, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    connect(m_table, &QTableWidget::currentCellChanged, this, [this] {
        advise();
        emit chosenByUser();
    });
}

void SuspectsPane::present(std::shared_ptr<const Diagnosis> diagnosis, std::shared_ptr<const Assessment> assessment)
{
    const QSignalBlocker quiet(m_table);
    m_diagnosis = std::move(diagnosis);
    m_assessment = std::move(assessment);
    m_table->setRowCount(0);
    m_conclusion->setText(m_diagnosis ? conclusionOf(*m_diagnosis, *m_assessment)
                                      : tr("Simulating the usual causes…"));
    const bool hasSuspects = m_diagnosis && !m_diagnosis->suspects.empty();
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_adviceTitle, m_advice})
        part->setVisible(hasSuspects);
    if (!hasSuspects)
        return;
    const bool isCollectiveTest = isCollective(m_assessment->runs[m_diagnosis->run].run.program);
    for (const RankedSuspect& one : m_diagnosis->suspects) {
        addTableRow(*m_table,
                    {labelOf(one.suspect), formOf(one, *m_assessment),
                     isCollectiveTest ? formatByteRate(one.rate) : formatRate(one.rate), labelOf(one.fit)},
                    2, 2);
        for (int column = 0; column < m_table->columnCount() && one.fit > SuspectFit::Fits; ++column)
            m_table->item(m_table->rowCount() - 1, column)->setForeground(currentTheme().mutedText);
    }
    m_table->setCurrentCell(0, 0);
    advise();
}

std::shared_ptr<const RankedSuspect> SuspectsPane::chosen() const
{
    if (!m_diagnosis || m_table->currentRow() < 0)
        return {};
    return {m_diagnosis, &m_diagnosis->suspects[m_table->currentRow()]};
}

void SuspectsPane::advise()
{
    if (const std::shared_ptr<const RankedSuspect> suspect = chosen()) {
        m_adviceTitle->setText(tr("What to check next"));
        m_advice->setText(groundsOf(*suspect, *m_assessment) + u' ' + adviceOn(suspect->suspect));
    }
}

} // namespace planner
