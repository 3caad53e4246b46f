#include "ui/widgets/canvas/traffic_canvas.h"

#include "base/format.h"
#include "report/results/description.h"
#include "ui/render/scene/camera.h"
#include "ui/state/playback.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/canvas/surface.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace planner {

TrafficCanvas::TrafficCanvas(const Simulation& simulation, Playback& playback)
    : m_simulation(simulation), m_playback(playback)
{
    setObjectName("canvas");
    setAccessibleName(tr("Fabric diagram"));
    setContextMenuPolicy(Qt::DefaultContextMenu);
    connect(&simulation, &Simulation::outcomeChanged, this, [this] { adopt(m_simulation.outcome()); });
    connect(&simulation, &Simulation::stateChanged, this, [this] {
        // A frame in software would only take a core from the simulation.
        if (!m_simulation.isBusy())
            redraw();
    });
    connect(&playback, &Playback::moved, this, &TrafficCanvas::redraw);
}

void TrafficCanvas::adopt(const std::shared_ptr<const Outcome>& outcome)
{
    const bool sameSize = m_outcome && m_outcome->map->sizeOf(Row::Servers) == outcome->map->sizeOf(Row::Servers);
    m_outcome = outcome;
    m_traffic.reset();
    m_faults.reset();
    m_link.reset();
    m_device.reset();
    if (sameSize) {
        m_viewport->setMap(outcome->map);
    } else {
        m_viewport.emplace(outcome->map);
        placeViewport();
    }
}

void TrafficCanvas::placeViewport()
{
    if (m_viewport)
        m_viewport->setFrame(QRectF(rect()).adjusted(2, 0, -4, 0));
}

const TrafficView& TrafficCanvas::traffic() const
{
    const Frame* frame = m_outcome->recording.frameAt(m_playback.moment());
    if (!m_traffic || !m_traffic->isOf(m_viewport->level(), frame))
        m_traffic.emplace(m_viewport->level(), m_outcome->recording.lanes.get(), frame);
    return *m_traffic;
}

std::optional<int> TrafficCanvas::highlightedBundle() const
{
    return m_link ? bundleWith(*m_link, m_viewport->level()) : std::nullopt;
}

Scene TrafficCanvas::scene() const
{
    const Theme& theme = currentTheme();
    if (!m_outcome)
        return {theme.surface, {}, {}};
    const Recording& recording = m_outcome->recording;
    const std::optional<Phase> phase = recording.segments[m_playback.moment().segment].phase;
    const bool highlights =
        !m_linkPhase || (phase && recording.phases[*phase].series == recording.phases[*m_linkPhase].series);
    if (!m_faults || !m_faults->isOf(m_viewport->level()))
        m_faults.emplace(m_viewport->map(), m_viewport->level(), *recording.evaluation.damage);
    const SceneState state{m_showsMotion ? std::optional(m_playback.motionClock()) : std::nullopt,
                           &recording.servers, &*m_faults, highlights ? highlightedBundle() : std::nullopt,
                           m_device};
    Scene scene = buildFabricScene(*m_viewport, traffic(), state, theme);
    if (!m_simulation.refusal().isEmpty()) {
        scene.addBox(rect(), 0, withAlpha(theme.surface, 0.75));
        for (Label& label : scene.labels)
            label.colour = withAlpha(label.colour, 0.3);
    }
    return scene;
}

void TrafficCanvas::zoomBy(double factor)
{
    if (m_viewport)
        m_viewport->zoomAbout(m_viewport->area().center().x(), factor);
    revealHighlight();
}

void TrafficCanvas::zoomAbout(QPointF point, double factor)
{
    if (m_viewport)
        m_viewport->zoomAbout(point.x(), factor);
    redraw();
}

void TrafficCanvas::pan(QPointF pixels)
{
    if (m_viewport)
        m_viewport->pan(pixels.x() + pixels.y());
    redraw();
}

TextTable TrafficCanvas::numbers() const
{
    return m_outcome ? numbersOf(m_viewport->map(), m_viewport->level(), traffic()) : TextTable();
}

void TrafficCanvas::fit()
{
    if (m_viewport)
        m_viewport->fit();
    redraw();
}

void TrafficCanvas::setShowsMotion(bool shows)
{
    m_showsMotion = shows;
    redraw();
}

void TrafficCanvas::highlight(std::optional<LinkId> link, std::optional<Phase> phase)
{
    m_link = link;
    m_linkPhase = phase;
    redraw();
}

void TrafficCanvas::highlight(NodeId switchNode)
{
    m_link.reset();
    m_device =
        m_viewport && switchNode.isValid() ? std::optional(m_viewport->map().deviceOf(switchNode)) : std::nullopt;
    redraw();
}

void TrafficCanvas::revealHighlight()
{
    if (const std::optional<int> bundle = m_viewport ? highlightedBundle() : std::nullopt)
        m_viewport->reveal(m_viewport->level().bundles[*bundle]);
    redraw();
}

std::optional<int> TrafficCanvas::bundleAt(QPointF point) const
{
    return planner::bundleAt(point, *m_viewport, traffic(),
                             m_faults && m_faults->isOf(m_viewport->level()) ? &*m_faults : nullptr);
}

const MapGroup* TrafficCanvas::groupAt(QPointF point) const
{
    for (const MapGroup& group : m_viewport->level().groups) {
        if (m_viewport->boxOf(group).contains(point))
            return &group;
    }
    return nullptr;
}

QString TrafficCanvas::describe(const MapGroup& group) const
{
    const FabricMap& map = m_viewport->map();
    const MapLevel& level = m_viewport->level();
    std::array<int, 2> links{};
    float worst = 0;
    for (int index = 0; index < countOf(level.bundles); ++index) {
        const MapBundle& bundle = level.bundles[index];
        const bool leadsUp = &level.groups[bundle.lower] == &group;
        if (leadsUp || &level.groups[bundle.upper] == &group) {
            links.at(leadsUp ? 0 : 1) += countOf(bundle.links);
            worst = std::max(worst, traffic().of(index).contention);
        }
    }
    QStringList lines;
    if (group.row == Row::Servers) {
        const ServerModel& server = map.topology().blueprint().server;
        const std::array shadings{tr("%1 × %2, shaded by pipeline stage"), tr("%1 × %2, coloured by job"),
                                  tr("%1 × %2; the dark ones read prompts, and the light ones write answers")};
        lines += shadings.at(static_cast<size_t>(m_outcome->recording.servers.meaning))
                     .arg(formatCount(group.count * server.gpus), server.gpu.name);
    } else {
        const SwitchModel& model = map.topology().modelOf(map.switchOf({group.row, group.first}));
        lines += tr("%1, %2 ports")
                     .arg(model.isGeneric ? tr("Generic switch") : model.spec.name, formatCount(model.ports));
    }
    if (map.topology().hasFabric()) {
        lines += tr("Links: %1 up, %2 down").arg(formatCount(links[0]), formatCount(links[1]));
        lines += tr("The worst link is now asked to carry %1 times its capacity").arg(formatFigures(worst, 2));
    }
    return lines.join(u'\n');
}

QString TrafficCanvas::describe(QPointF point) const
{
    if (!m_viewport)
        return {};
    const FabricMap& map = m_viewport->map();
    const auto withFault = [](const QString& text, std::optional<FaultKind> fault) {
        return text + u'\n' +
               (fault ? tr("Fault: %1. Right-click to repair it.").arg(labelOf(*fault))
                      : tr("Right-click to simulate a fault."));
    };
    if (const MapGroup* group = groupAt(point))
        return withFault(map.nameOf(*group) + u'\n' + describe(*group),
                         m_faults && m_faults->isOf(m_viewport->level())
                             ? m_faults->ofGroup(static_cast<int>(group - m_viewport->level().groups.data()))
                             : std::nullopt);
    const std::optional<int> index = bundleAt(point);
    if (!index)
        return {};
    const MapLevel& level = m_viewport->level();
    const MapBundle& bundle = level.bundles[*index];
    const BundleTraffic& state = traffic().of(*index);
    std::vector<Link> links;
    links.reserve(bundle.links.size());
    for (const LinkId link : bundle.links)
        links.push_back(m_outcome->evaluation().inService().link(link));
    const QString text =
        tr("%1 to %2: %3 × %4\nThe average load is %5 upwards and %6 downwards\nThe worst link is asked to carry "
           "%7 times its capacity")
            .arg(map.nameOf(level.groups[bundle.lower]), map.nameOf(level.groups[bundle.upper]),
                 formatCount(countOf(bundle.links)), describeRates(links), formatPercent(state.load[0], 0),
                 formatPercent(state.load[1], 0), formatFigures(state.contention, 2));
    return withFault(text, m_faults && m_faults->isOf(level) ? m_faults->ofBundle(*index) : std::nullopt);
}

CanvasTarget TrafficCanvas::targetAt(QPointF point)
{
    if (const MapGroup* group = groupAt(point)) {
        // A box may stand for several, side by side.
        const QRectF box = m_viewport->boxOf(*group);
        const int ordinal =
            group->first +
            std::min(group->count - 1, static_cast<int>((point.x() - box.left()) / box.width() * group->count));
        return group->row == Row::Servers
                   ? CanvasTarget{.server = ServerId{ordinal}}
                   : CanvasTarget{.switchNode = m_viewport->map().switchOf({group->row, ordinal})};
    }
    const std::optional<int> bundle = bundleAt(point);
    if (!bundle)
        return {};
    std::vector<LinkId> links = m_viewport->level().bundles[*bundle].links;
    std::iter_swap(links.begin(), std::ranges::find(links, linkOf(traffic().of(*bundle).worst)));
    return {.links = links};
}

void TrafficCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    if (m_viewport && m_simulation.isCurrent() && event->reason() == QContextMenuEvent::Mouse)
        emit menuWanted(menu, targetAt(event->pos()));
    menu.addSeparator();
    menu.addActions(actions());
    menu.exec(event->globalPos());
}

void TrafficCanvas::click(QPointF point)
{
    const MapGroup* group = groupAt(point);
    m_device = group ? std::optional(Device{group->row, group->first}) : std::nullopt;
    if (group)
        emit deviceClicked(m_viewport->map().nameOf(*group), describe(*group));
    else if (const std::optional<int> bundle = bundleAt(point))
        emit channelClicked(traffic().of(*bundle).worst);
    redraw();
}

void TrafficCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    placeViewport();
}

void TrafficCanvas::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_hasDragged = false;
}

void TrafficCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_viewport)
        return;
    if (!m_dragFrom || event->buttons() == Qt::NoButton) {
        const std::optional<int> bundle = bundleAt(event->position());
        setCursor(bundle && traffic().of(*bundle).isHot() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - *m_dragFrom;
    if (!m_hasDragged && moved.manhattanLength() < QApplication::startDragDistance())
        return;
    m_hasDragged = true;
    m_isSpaceTap = false;
    m_dragFrom = event->position();
    setCursor(Qt::ClosedHandCursor);
    pan({moved.x(), 0});
}

void TrafficCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragFrom.reset();
    unsetCursor();
    if (m_viewport && !m_hasDragged && event->button() == Qt::LeftButton)
        click(event->position());
}

void TrafficCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_isSpaceTap = m_isSpaceTap || !event->isAutoRepeat();
    } else if (event->key() == Qt::Key_Escape) {
        m_device.reset();
        emit selectionCleared();
    } else if (m_viewport && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        m_viewport->pan(event->key() == Qt::Key_Left ? kPanPerNotch : -kPanPerNotch);
    } else {
        QWidget::keyPressEvent(event);
    }
    redraw();
}

/// A tap of Space plays or pauses; held for a drag, it does not.
void TrafficCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && std::exchange(m_isSpaceTap, false))
        m_playback.setPlaying(!m_playback.isPlaying());
}

} // namespace planner
