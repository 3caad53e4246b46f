#include "ui/pages/plan/check_list.h"

#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>

namespace planner {

CheckList::CheckList(Workspace& workspace) : m_workspace(workspace), m_table(makeReadOnlyTable(tr("Checks")))
{
    m_table->setObjectName("checks");
    m_table->setColumnCount(4);
    m_table->setWordWrap(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->horizontalHeader()->hide();
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(36);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setColumnWidth(0, 78);
    m_table->setColumnWidth(3, 176);
    for (const int column : {1, 2})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    (new QVBoxLayout(this))->addWidget(m_table);
    layout()->setContentsMargins(2, 2, 2, 0);

    connect(&workspace.inventory, &Inventory::changed, this, &ResultView::invalidate);
    connect(&workspace.simulation, &Simulation::stateChanged, this, [this] {
        if (!m_workspace.simulation.isBusy())
            invalidate();
    });
    const auto choose = [this](int row) {
        if (!m_findings[row].devices.empty() && m_workspace.inventory.isCurrent())
            emit causeChosen(DeviceSet(m_findings[row].devices));
    };
    connect(m_table, &QTableWidget::cellClicked, this, choose);
    connect(m_table, &QTableWidget::cellActivated, this, choose);
}

void CheckList::refresh()
{
    const Inventory& inventory = m_workspace.inventory;
    m_findings =
        inventory.hardware() && !inventory.isRefused() ? inventory.hardware()->findings : std::vector<Finding>();
    if (const QString& refusal = m_workspace.simulation.refusal(); !refusal.isEmpty()) {
        const QString cause = refusal.section(". ", 0, 0, QString::SectionIncludeTrailingSep);
        m_findings.insert(
            std::ranges::find_if(
                m_findings, [](const Finding& finding) { return finding.severity != Finding::Severity::Error; }),
            {Finding::Kind::Unreachable, Finding::Severity::Note, tr("Not simulated: %1").arg(cause),
             refusal.mid(cause.size())});
    }
    if (m_findings.empty() && inventory.isCurrent())
        m_findings.push_back(
            {.severity = Finding::Severity::Note, .text = tr("The checks found no problems."), .advice = {}});
    const int scrolledTo = m_table->verticalScrollBar()->value();
    m_table->setRowCount(0);
    for (const Finding& finding : m_findings)
        addRow(finding);
    m_table->verticalScrollBar()->setValue(scrolledTo);
}

void CheckList::addRow(const Finding& finding)
{
    const Theme& theme = currentTheme();
    const std::array severities{std::pair(tr("Error"), theme.worse), std::pair(tr("Warning"), theme.caution),
                                std::pair(tr("Note"), theme.mutedText)};
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    int column = 0;
    for (const auto& [text, colour] : {severities.at(static_cast<size_t>(finding.severity)),
                                       {finding.text, theme.text},
                                       {finding.advice, theme.mutedText}}) {
        auto* item = new QTableWidgetItem(text);
        item->setForeground(colour);
        item->setFont(plannerFont(12, column == 0 ? QFont::DemiBold : QFont::Normal));
        m_table->setItem(row, column++, item);
    }
    if (!finding.remedy)
        return;
    auto* button = new QPushButton;
    button->setObjectName(keyOf(finding.kind) + "Remedy");
    button->setFont(plannerFont(12));
    button->setText(
        button->fontMetrics().elidedText(finding.remedy->label, Qt::ElideRight, 134).replace(u'&', "&&"));
    button->setToolTip(asToolTip(finding.remedy->label));
    auto* cell = new QWidget;
    (new QHBoxLayout(cell))->addWidget(button);
    cell->layout()->setContentsMargins({});
    m_table->setCellWidget(row, column, cell);
    connect(button, &QPushButton::clicked, this, [this, remedy = *finding.remedy] { apply(remedy); });
}

void CheckList::apply(const Remedy& remedy)
{
    // A remedy is for the design that was checked.
    if (!m_workspace.inventory.isCurrent())
        return;
    try {
        Plan plan = m_workspace.document.plan();
        remedy.apply(plan);
        m_workspace.document.edit(remedy.label, plan);
    } catch (const Refusal& refusal) {
        showProblem(this, tr("Nothing was changed."), refusal.message());
    }
}

} // namespace planner
