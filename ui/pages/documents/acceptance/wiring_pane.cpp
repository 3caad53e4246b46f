#include "ui/pages/documents/acceptance/wiring_pane.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "purchase/acceptance/assessment.h"
#include "report/acceptance/wiring_text.h"
#include "ui/pages/documents/acceptance/acceptance_commands.h"
#include "ui/pages/documents/acceptance/wiring_canvas.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace planner {

WiringPane::WiringPane(AcceptanceCommands& commands)
    : m_cost(makeWrappingLabel(Role::Strong)), m_basis(makeWrappingLabel(Role::Muted)), m_canvas(new WiringCanvas),
      m_faults(makeCompactTable(tr("Cables to put right"), repairTable({}, 0).header, 3))
{
    m_cost->setObjectName("wiringCost");
    m_faults->setObjectName("wiringFaults");
    QPushButton* print = makeButton("exportRepairs", tr("Export the installer's list…"));
    QPushButton* remove = makeButton("removeCableList", tr("Remove this file"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_basis, 1);
    foot->addWidget(remove);
    foot->addWidget(print);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_cost);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_faults);
    column->addLayout(foot);
    m_faults->setFixedHeight(124);

    connect(m_faults, &QTableWidget::currentCellChanged, this, [this](int row) { m_canvas->select(row); });
    connect(print, &QPushButton::clicked, this,
            [this, &commands] { commands.exportRepairs(m_assessment->wiring); });
    connect(remove, &QPushButton::clicked, this,
            [this, &commands] { commands.remove({m_assessment->logs[m_assessment->wiringLog]}); });
}

void WiringPane::present(const std::shared_ptr<const Assessment>& assessment,
                         const std::shared_ptr<const DrawingView>& view)
{
    constexpr int kMostShown = 500;
    m_assessment = assessment;
    const WiringCheck& check = *assessment->wiring;
    m_cost->setText(describeWiringCost(check));
    m_cost->setVisible(!check.faults.empty());
    m_faults->setVisible(!check.faults.empty());
    m_basis->setText(tr("From %1.").arg(quoted(assessment->logs[assessment->wiringLog].name)) + u' ' +
                     describeWiringBasis(check) + u' ' +
                     (check.faults.empty() ? QString() : tr("A dashed line shows where a link belongs.")));
    m_canvas->present(assessment->wiring, view);
    m_faults->setRowCount(0);
    for (const QStringList& row : repairTable(check, kMostShown).rows) {
        addTableRow(*m_faults, row, 0, 0);
        QTableWidgetItem& kind = *m_faults->item(m_faults->rowCount() - 1, 1);
        kind.setForeground(colourOf(check.faults[m_faults->rowCount() - 1].kind));
        kind.setFont(plannerFont(12, QFont::DemiBold));
    }
}

} // namespace planner
