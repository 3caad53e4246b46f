#include "ui/pages/plan/faults/fault_pane.h"

#include "base/format.h"
#include "simulation/reliability/conditions.h"
#include "ui/pages/plan/faults/domain_list.h"
#include "ui/pages/plan/faults/fault_dialog.h"
#include "ui/pages/plan/faults/fault_menu.h"
#include "ui/pages/plan/faults/reliability_view.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/canvas/traffic_canvas.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace planner {

FaultPane::FaultPane(Workspace& workspace, const Actions& actions)
    : CanvasMode(workspace, actions), m_actions(actions)
{
    m_canvas->setObjectName("faultCanvas");
    auto* domains = new DomainList(workspace);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_canvas, 1);
    row->addWidget(domains);
    connect(domains, &DomainList::chosen, this, [this](const StruckParts& struck) {
        m_canvas->highlight(struck.switches.empty() ? NodeId() : struck.switches.front());
        if (struck.switches.empty() && !struck.links.empty())
            m_canvas->highlight(struck.links.front());
        m_canvas->revealHighlight();
    });

    ProjectDocument& document = workspace.document;
    connect(actions.addFault, &QAction::triggered, this, [this] { askForFault(m_workspace, window()); });
    connect(actions.repairAll, &QAction::triggered, this, [&document] {
        Plan plan = document.plan();
        plan.design.faults = {};
        document.edit(tr("Repair all faults"), plan);
    });
    const auto allowRepair = [&document, &actions] {
        actions.repairAll->setEnabled(!document.plan().design.faults.isEmpty());
    };
    connect(&document, &ProjectDocument::changed, this, allowRepair);
    allowRepair();
}

QWidget* FaultPane::makeFaultList()
{
    ProjectDocument& document = m_workspace.document;
    QTableWidget* list = makeCompactTable(tr("Faults of this design"), {{}, {}}, 0);
    list->setObjectName("faultList");
    list->horizontalHeader()->hide();
    list->setFixedHeight(88);
    QLabel* hint = makeWrappingLabel(Role::Muted, tr("There are no faults. To add one, right-click a switch, a "
                                                     "link or a server in the picture, even while it plays."));
    QPushButton* repairOne = makeButton("repairFault", tr("Repair"));
    const auto fill = [&document, list, hint, repairOne] {
        const std::vector<Fault>& faults = document.plan().design.faults.listed;
        list->setRowCount(0);
        for (const Fault& fault : faults)
            addTableRow(*list, {nameOf(fault.where), labelOf(fault.kind)}, 1, 1);
        list->setCurrentCell(countOf(faults) - 1, 0);
        list->setVisible(!faults.empty());
        hint->setVisible(faults.empty());
        repairOne->setEnabled(!faults.empty());
    };
    connect(&document, &ProjectDocument::changed, list, fill);
    connect(repairOne, &QPushButton::clicked, list, [&document, list] {
        if (list->currentRow() >= 0)
            repair(Fault(document.plan().design.faults.listed[list->currentRow()]), document);
    });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(m_actions.addFault, tr("Add…")));
    buttons->addWidget(repairOne);
    buttons->addWidget(makeButton(m_actions.repairAll, tr("Repair all")));
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->addWidget(hint);
    column->addWidget(list);
    column->addLayout(buttons);
    fill();
    return widget;
}

QWidget* FaultPane::makeSidePanel()
{
    ProjectDocument& document = m_workspace.document;
    auto* checkpoints = new DesignForm(document, {"checkpointing", "checkpoint-minutes", "storage-gbytes-per-s"});
    auto* monitoring = new DesignForm(document, {"team", "notice-hours", "drift-percent"});
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(5, 0, 5, 0);
    column->setSpacing(4);
    column->addWidget(makeLabel(Role::Title, tr("Current faults")));
    column->addWidget(makeFaultList());
    column->addWidget(new DesignForm(document, {"failed-links", "default-switches"}));
    column->addSpacing(6);
    column->addWidget(makeLabel(Role::Title, tr("When something fails")));
    column->addWidget(new DesignForm(document, {"restart-minutes", "repair-hours", "spare-servers"}));
    column->addWidget(checkpoints);
    column->addWidget(monitoring);
    QLabel* inForce = makeWrappingLabel(Role::Caption);
    column->addWidget(inForce);
    column->addStretch();
    const auto showWhatApplies = [&document, checkpoints, monitoring, inForce] {
        for (QWidget* form : std::initializer_list<QWidget*>{checkpoints, monitoring, inForce})
            form->setVisible(!document.plan().serves());
        const Plan& plan = document.plan();
        const Monitoring taken =
            monitoringOf(plan.design.failurePolicy, plan.need.operation.skills, plan.fabric().kind, *plan.catalog);
        inForce->setText(tr("We assume that your team takes %1 to find a slow link or lost settings, and that %2 "
                            "of the switches lose their settings each year.")
                             .arg(formatLongDuration(taken.timeToNotice), formatPercent(taken.driftsPerYear, 0)));
    };
    connect(&document, &ProjectDocument::changed, content, showWhatApplies);
    showWhatApplies();
    return makeScrollArea(content);
}

QWidget* FaultPane::makeLowerPanel()
{
    return new ReliabilityView(m_workspace, m_actions);
}

} // namespace planner
