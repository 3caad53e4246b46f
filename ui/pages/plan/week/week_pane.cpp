#include "ui/pages/plan/week/week_pane.h"

#include "ui/pages/plan/week/mix_view.h"
#include "ui/pages/plan/week/neighbour_view.h"
#include "ui/pages/plan/week/stream_view.h"
#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/canvas/legend.h"
#include "ui/widgets/canvas/week_player.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace planner {

WeekPane::WeekPane(Workspace& workspace, const Actions& actions) : m_workspace(workspace), m_actions(actions)
{
    auto* player = new WeekPlayer(workspace, actions.movingPackets);
    setFocusProxy(player);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(player);
    // The header's figures come first.
    connect(&workspace.simulation, &Simulation::stateChanged, player, [&workspace, player] {
        if (!workspace.simulation.isBusy())
            player->follow({workspace.document.plan()});
    });
}

QWidget* WeekPane::makeSidePanel()
{
    ProjectDocument& document = m_workspace.document;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(5, 0, 5, 0);
    column->setSpacing(4);
    column->addWidget(makeLabel(Role::Title, tr("The work, for all designs")));
    column->addWidget(new DesignForm(document, QStringList{"mix", "tenants", "offered-percent", "job-hours"}));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(m_actions.editMix, tr("Edit the jobs…")));
    buttons->addWidget(makeButton(m_actions.loadMix, tr("Load…")));
    column->addLayout(buttons);
    column->addWidget(makeWrappingLabel(
        Role::Caption,
        tr("Load a table of jobs, or the job history of your present cluster (the output of Slurm's sacct).")));
    column->addSpacing(10);
    column->addWidget(makeLabel(Role::Title, tr("Design")));
    column->addWidget(new DesignForm(
        document, QStringList{"gpus", "server", "fabric", "gbps", "oversubscription", "balancing", "placement"}));
    column->addSpacing(10);
    column->addWidget(makeLabel(Role::Title, tr("Other traffic during the job")));
    column->addWidget(
        new DesignForm(document, QStringList{"job-gpus", "background", "storage-network", "storage-busy-percent"}));
    column->addStretch();
    // A mix says how large its jobs are, and how long each lasts.
    const auto allow = [&document, content] {
        for (const char* key : {"tenants", "job-hours"})
            content->findChild<QWidget*>(key)->setEnabled(!document.plan().runsMix());
    };
    connect(&document, &ProjectDocument::changed, content, allow);
    allow();
    return makeScrollArea(content);
}

QWidget* WeekPane::makeHeading()
{
    return new HeatLegend;
}

QWidget* WeekPane::makeLowerPanel()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("weekTabs");
    tabs->addTab(new MixView(m_workspace), tr("The jobs"));
    tabs->addTab(new StreamView(m_workspace), tr("Waiting for servers"));
    tabs->addTab(new NeighbourView(m_workspace), tr("Slowdown by other jobs"));
    return tabs;
}

} // namespace planner
