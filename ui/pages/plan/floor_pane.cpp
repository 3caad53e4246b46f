#include "ui/pages/plan/floor_pane.h"

#include "base/format.h"
#include "hardware/site/floor_plan.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace planner {
namespace {

QStringList describeHall(const PricedHardware& hardware)
{
    const SiteLayout& siteLayout = *hardware.cluster.siteLayout;
    if (siteLayout.racks.empty())
        return {FloorPane::tr("The hall is still empty.")};
    const Length width = std::ranges::max(siteLayout.racks, {}, &Rack::x).x + kRackWidth / 2;
    const Length depth = std::ranges::max(siteLayout.racks, {}, &Rack::y).y + kRackDepth / 2;
    const QString ofServers =
        formatCount(static_cast<double>(std::ranges::count_if(siteLayout.racks, &Rack::holdsServers)));
    QStringList lines{
        siteLayout.halls() > 1
            ? FloorPane::tr("%1 racks in %2 halls; %3 hold servers")
                  .arg(formatCount(countOf(siteLayout.racks)), formatCount(siteLayout.halls()), ofServers)
            : FloorPane::tr("%Ln rack(s) on %1 × %2; %3 hold servers", nullptr, countOf(siteLayout.racks))
                  .arg(formatLength(width), formatLength(depth), ofServers),
        FloorPane::tr("They draw up to %1 before cooling, and up to %2 in one rack")
            .arg(formatPower(hardware.cluster.ownership.mostPower), formatPower(siteLayout.rackPower))};
    std::array<int, kNetworks.size()> links{};
    std::array<Length, kNetworks.size()> longest{};
    for (const Wire& wire : siteLayout.wires) {
        const auto network = static_cast<size_t>(wire.network);
        ++links.at(network);
        longest.at(network) = std::max({longest.at(network), wire.length, wire.distance});
    }
    for (const Network network : kNetworks) {
        if (const auto index = static_cast<size_t>(network); links.at(index) > 0) {
            lines +=
                FloorPane::tr("%1: %2, %3 up to %4")
                    .arg(labelOf(network),
                         FloorPane::tr("%Ln switch(es)", nullptr, siteLayout.count(EquipmentKind::Switch, network)),
                         FloorPane::tr("%Ln link(s)", nullptr, links.at(index)), formatLength(longest.at(index)));
        }
    }
    return lines;
}

/// From the top down.
QStringList describeRack(RackId id, const Cluster& cluster)
{
    const SiteLayout& siteLayout = *cluster.siteLayout;
    const Rack& rack = siteLayout.racks[id.index];
    std::multimap<int, QString, std::greater<>> items;
    for (EquipmentId item{0}; item.index < countOf(siteLayout.equipment); ++item.index) {
        if (const Equipment& equipment = siteLayout.at(item);
            equipment.rack == id && equipment.kind != EquipmentKind::PowerUnit)
            items.emplace(equipment.height,
                          FloorPane::tr("U%1  %2").arg(QString::number(equipment.height + 1),
                                                       nameOf(item, siteLayout, *cluster.topology)));
    }
    int inside = 0;
    int leaving = 0;
    Length longest;
    for (const Wire& wire : siteLayout.wires) {
        const int ends = int{siteLayout.at(wire.lower).rack == id} + int{siteLayout.at(wire.upper).rack == id};
        inside += ends == 2 ? 1 : 0;
        leaving += ends == 1 ? 1 : 0;
        longest = std::max(longest, ends == 1 ? wire.length : Length());
    }
    QStringList lines{FloorPane::tr("%1 U, up to %2").arg(formatCount(rack.usedUnits), formatPower(rack.power)),
                      FloorPane::tr("Links: %1 within the rack and %2 to other racks, up to %3 long")
                          .arg(formatCount(inside), formatCount(leaving), formatLength(longest)),
                      {}};
    for (const auto& [height, line] : items)
        lines += line;
    return lines;
}

} // namespace

FloorPane::FloorPane(Workspace& workspace)
    : m_workspace(workspace), m_canvas(new FloorCanvas(workspace.inventory)), m_title(makeLabel(Role::Title)),
      m_contents(makeWrappingLabel(Role::Body)), m_summary(makeWrappingLabel(Role::Body))
{
    m_contents->setObjectName("rackContents");
    m_summary->setObjectName("floorSummary");
    QFrame* card = makeFrame(Role::Card);
    card->setFixedWidth(246);
    auto* story = new QVBoxLayout(card);
    story->addWidget(m_title);
    auto* contents = new QWidget;
    (new QVBoxLayout(contents))->addWidget(m_contents);
    contents->layout()->setContentsMargins({});
    story->addWidget(makeScrollArea(contents), 1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 4);
    row->addWidget(m_canvas, 1);
    row->addWidget(card);
    setFocusProxy(m_canvas);
    connect(m_canvas, &FloorCanvas::selectionChanged, this, &FloorPane::describe);
}

QWidget* FloorPane::makeSidePanel()
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(5, 0, 5, 0);
    column->setSpacing(6);
    for (const auto& [title, topic] : {std::pair(tr("Site, for all designs"), Field::Topic::Site),
                                       {tr("Other networks"), Field::Topic::SideNetworks}}) {
        column->addWidget(makeLabel(Role::Title, title));
        column->addWidget(new DesignForm(m_workspace.document, topic));
        column->addSpacing(6);
    }
    column->addWidget(new DesignForm(m_workspace.document, {"cabling"}));
    column->addWidget(m_summary);
    column->addWidget(makeWrappingLabel(Role::Caption, tr("The floor plan and the cable lengths follow rules of "
                                                          "thumb. They are not based on a survey of your hall.")));
    column->addStretch();
    return makeScrollArea(panel);
}

void FloorPane::showEvent(QShowEvent* /*event*/)
{
    describe();
}

void FloorPane::describe()
{
    const std::shared_ptr<const PricedHardware>& hardware = m_workspace.inventory.hardware();
    if (!hardware || !isVisible())
        return;
    const RackId rack = m_canvas->selected();
    m_summary->setText(m_workspace.inventory.isRefused() ? QString() : describeHall(*hardware).join(u'\n'));
    m_title->setText(rack.isValid() ? tr("Rack %1").arg(nameOf(hardware->cluster.siteLayout->racks[rack.index]))
                                    : tr("Racks"));
    m_contents->setText(
        rack.isValid() ? describeRack(rack, hardware->cluster).join(u'\n')
                       : tr("Click a rack, or use the arrow keys, to see what it holds and where its cables go."));
}

} // namespace planner
