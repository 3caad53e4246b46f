#include "ui/pages/plan/faults/fault_menu.h"

#include "base/format.h"
#include "base/text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/canvas/traffic_canvas.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace planner {
namespace {

QString asMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

class MenuFiller {
public:
    MenuFiller(Workspace& workspace, QWidget* parent)
        : m_document(workspace.document), m_evaluation(workspace.simulation.outcome()->evaluation()),
          m_built(m_evaluation.topology()), m_parent(parent)
    {
    }

    void fill(QMenu& menu, const CanvasTarget& target) const
    {
        if (target.switchNode)
            addSwitch(menu, *target.switchNode);
        else if (target.server)
            addServer(menu, *target.server);
        else if (!target.links.empty())
            addLinks(menu, target.links);
    }

private:
    void addKinds(QMenu& menu, const std::vector<Component>& places, bool haveSettings) const
    {
        for (const FaultKind kind : kFaultKinds) {
            if (kind == FaultKind::DefaultSettings && !haveSettings)
                continue;
            std::vector<Fault> faults(places.size());
            std::ranges::transform(places, faults.begin(), [kind](const Component& place) {
                return Fault{kind, place};
            });
            QAction* action = menu.addAction(actionFor(kind));
            action->setObjectName(keyOf(kind));
            QObject::connect(
                action, &QAction::triggered, m_parent,
                [faults, document = &m_document, parent = m_parent] { addFaults(faults, *document, parent); });
        }
    }

    void addTitled(QMenu& menu, const Component& place, bool hasSettings) const
    {
        QAction* title = menu.addAction(asMenuText(nameOf(place)));
        title->setEnabled(false);
        addKinds(menu, {place}, hasSettings);
        menu.addSeparator();
    }

    void addPlane(QMenu& menu, NodeId node) const
    {
        if (const Component plane = planeOf(node, m_built);
            m_built.planesInUse().size() > 1 && plane.ordinal < countOf(m_built.planesInUse()))
            addKinds(*menu.addMenu(Text::tr("All of %1").arg(nameOf(plane))), {plane}, true);
    }

    /// Of the listed faults that strike this.
    void addRepairs(QMenu& menu, const std::function<bool(const StruckParts&)>& strikes) const
    {
        constexpr int kMostListed = 8;
        const std::vector<Fault>& faults = m_evaluation.plan.design.faults.listed;
        menu.addSeparator();
        for (int index = 0, listed = 0; index < countOf(faults) && listed < kMostListed; ++index) {
            if (!strikes(m_evaluation.damage->struckParts[index]))
                continue;
            QAction* action = menu.addAction(Text::tr("Repair %1").arg(asMenuText(nameOf(faults[index].where))));
            action->setObjectName("repair");
            QObject::connect(action, &QAction::triggered, m_parent,
                             [fault = faults[index], document = &m_document] { repair(fault, *document); });
            ++listed;
        }
    }

    void addSwitch(QMenu& menu, NodeId node) const
    {
        addTitled(menu, {.device = m_built.nameOf(node)}, true);
        addPlane(menu, node);
        addRepairs(menu, [&](const StruckParts& struck) { return std::ranges::count(struck.switches, node) > 0; });
    }

    void addServer(QMenu& menu, ServerId server) const
    {
        if (!m_built.hasFabric())
            return;
        const QString name = m_built.nameOf(server);
        menu.addAction(asMenuText(name))->setEnabled(false);
        for (int nic = 0; nic < m_built.blueprint().server.adapters; ++nic)
            addKinds(*menu.addMenu(Text::tr("Adapter %1").arg(nic + 1)), {{Component::Kind::Nic, name, {}, nic}},
                     false);
        addKinds(*menu.addMenu(Text::tr("All Its Adapters")), {{.device = name}}, false);
        addRepairs(menu, [&](const StruckParts& struck) {
            const NodeId end = struck.switches.empty() && !struck.links.empty()
                                   ? m_built.link(struck.links.front()).lower
                                   : NodeId{0};
            return !m_built.isSwitch(end) && m_built.portAt(end).server == server;
        });
    }

    void addLinks(QMenu& menu, const std::vector<LinkId>& links) const
    {
        constexpr int kMostAtOnce = 64;
        const auto working =
            std::ranges::find_if(links, [&](LinkId link) { return !m_evaluation.inService().link(link).isDown(); });
        addTitled(menu, componentOf(working == links.end() ? links.front() : *working, m_built), false);
        if (links.size() > 1 && countOf(links) <= kMostAtOnce) {
            std::vector<Component> all(links.size());
            std::ranges::transform(links, all.begin(), [&](LinkId link) { return componentOf(link, m_built); });
            addKinds(*menu.addMenu(Text::tr("All %1 Links of the Bundle").arg(links.size())), all, false);
        }
        addPlane(menu, m_built.link(links.front()).upper);
        const std::set<LinkId> here(links.begin(), links.end());
        addRepairs(menu, [&](const StruckParts& struck) {
            return std::ranges::any_of(struck.links, [&](LinkId link) { return here.contains(link); });
        });
    }

    ProjectDocument& m_document;
    const Evaluation& m_evaluation;
    const Topology& m_built;
    QWidget* m_parent;
};

} // namespace

void offerFaults(TrafficCanvas& canvas, Workspace& workspace)
{
    QObject::connect(&canvas, &TrafficCanvas::menuWanted, &canvas,
                     [&canvas, &workspace](QMenu& menu, const CanvasTarget& target) {
                         MenuFiller(workspace, &canvas).fill(menu, target);
                     });
}

void addFaults(const std::vector<Fault>& faults, ProjectDocument& document, QWidget* parent)
{
    try {
        Plan plan = document.plan();
        for (const Fault& fault : faults)
            plan.design.faults.add(fault);
        document.edit(Text::tr("Break %1").arg(nameOf(faults.front().where)), plan);
    } catch (const Refusal& refusal) {
        showProblem(parent, Text::tr("Nothing was changed."), refusal.message());
    }
}

void repair(const Fault& fault, ProjectDocument& document)
{
    Plan plan = document.plan();
    std::erase(plan.design.faults.listed, fault);
    document.edit(Text::tr("Repair %1").arg(nameOf(fault.where)), plan);
}

QString actionFor(FaultKind kind)
{
    const std::array labels{Text::tr("Make It &Fail"), Text::tr("&Halve the Speed"),
                            Text::tr("Make It Unre&liable"), Text::tr("Add &Bit Errors"),
                            Text::tr("Reset to Factory &Defaults")};
    return labels.at(static_cast<size_t>(kind));
}

} // namespace planner
