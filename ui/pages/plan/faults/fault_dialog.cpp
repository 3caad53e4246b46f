#include "ui/pages/plan/faults/fault_dialog.h"

#include "base/format.h"
#include "base/text.h"
#include "ui/pages/plan/faults/fault_menu.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

namespace planner {
namespace {

std::vector<Component> partsOf(NodeId node, const Topology& topology)
{
    std::vector<Component> parts{{.device = topology.nameOf(node)}};
    if (const Component plane = planeOf(node, topology);
        topology.planesInUse().size() > 1 && plane.ordinal < countOf(topology.planesInUse()))
        parts.push_back(plane);
    for (const Arc& arc : topology.arcsFrom(node))
        parts.push_back(componentOf(linkOf(arc.channel), topology));
    return parts;
}

} // namespace

void askForFault(Workspace& workspace, QWidget* parent)
{
    const std::shared_ptr<const Topology> built =
        workspace.inventory.hardware() ? workspace.inventory.hardware()->cluster.topology : nullptr;
    if (!built || built->switchCount() == 0)
        return showProblem(parent, Text::tr("There is nothing to break."), Text::tr("This design has no fabric."));
    const Topology& topology = *built;
    FormDialog dialog(parent, Text::tr("Add a Fault"), Text::tr("Add fault"));
    ComboBox* device = dialog.addRow(Text::tr("Switch"), "faultSwitch", new ComboBox);
    ComboBox* part = dialog.addRow(Text::tr("Which part"), "faultPart", new ComboBox);
    ComboBox* kind = dialog.addRow(Text::tr("Fault"), "faultKind", new ComboBox);
    dialog.addNote(Text::tr("A server's adapter is listed under its leaf switch."));
    part->setMinimumWidth(280);
    for (NodeId node{0}; node.index < topology.switchCount(); ++node.index)
        device->addItem(topology.nameOf(node));
    for (const FaultKind one : kFaultKinds)
        kind->addItem(actionFor(one).remove(u'&'));

    std::vector<Component> parts;
    const auto listParts = [&] {
        parts = partsOf({device->currentIndex()}, topology);
        part->clear();
        for (const Component& component : parts)
            part->addItem(&component == &parts.front() ? Text::tr("The whole switch") : nameOf(component));
    };
    QObject::connect(device, &QComboBox::currentIndexChanged, &dialog, listParts);
    listParts();
    dialog.run([&] {
        const Fault fault{kFaultKinds.at(kind->currentIndex()), parts[part->currentIndex()]};
        if (fault.kind == FaultKind::DefaultSettings && fault.where.kind != Component::Kind::Device &&
            fault.where.kind != Component::Kind::Plane)
            throw Refusal(Text::tr("Only a switch can lose its settings."));
        addFaults({fault}, workspace.document, parent);
    });
}

} // namespace planner
