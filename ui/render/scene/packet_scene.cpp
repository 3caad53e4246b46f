#include "ui/render/scene/packet_scene.h"

#include "base/format.h"
#include "base/text.h"
#include "report/results/packet_text.h"
#include "ui/render/scene/packet_symbols.h"

#include <cmath>

namespace planner {
namespace {

constexpr double kMargin = 16;
constexpr double kGap = 36;
constexpr double kOverhang = 10;
constexpr double kHeadingHeight = 50;
constexpr double kFootHeight = 48;
/// With more strands than this, lines thin out and only jams keep their symbols.
constexpr int kFewLinkSets = 400;
constexpr double kBusy = 0.04;

QString describe(const Counters& counters)
{
    QStringList parts;
    for (const auto& [pattern, count] : {std::pair(Text::tr("pauses %1"), counters.pauses),
                                         {Text::tr("marks %1"), counters.marks},
                                         {Text::tr("trims %1"), counters.trims},
                                         {Text::tr("drops %1"), counters.drops},
                                         {Text::tr("retries %1"), counters.retries}}) {
        if (count > 0)
            parts += pattern.arg(formatCount(static_cast<double>(count)));
    }
    return parts.isEmpty() ? Text::tr("no pauses, marks or losses") : parts.join(" · ");
}

void clipSideways(Scene& scene, double left, double right)
{
    std::erase_if(scene.shapes, [&](const Shape& shape) {
        return std::max(shape.axis.x1(), shape.axis.x2()) <= left ||
               std::min(shape.axis.x1(), shape.axis.x2()) >= right;
    });
    for (Shape& shape : scene.shapes) {
        const QLineF whole = shape.axis;
        const auto inside = [&](QPointF end) {
            const double x = std::clamp(end.x(), left, right);
            return x == end.x() ? end : whole.pointAt((x - whole.x1()) / whole.dx());
        };
        shape.axis = {inside(whole.p1()), inside(whole.p2())};
    }
    std::erase_if(scene.labels,
                  [&](const Label& label) { return label.box.left() < left || label.box.right() > right; });
}

void addMovingPackets(Scene& scene, const QLineF& line, double load, double phase, const Theme& theme)
{
    const int count = std::max(1, qRound(load * line.length() / 22));
    for (int index = 0; index < count; ++index)
        scene.addDot(line.pointAt(std::fmod(phase + 1.0 * index / count, 1.0)), 1.9, theme.packet);
}

} // namespace

PacketScene::PacketScene(const PacketRecording& packetRecording, Duration time, const Camera& camera)
    : m_packetRecording(packetRecording), m_time(time), m_camera(camera), m_deepestQueue(kilobytes(200))
{
    for (const PortMap& map : packetRecording.maps)
        m_deepestQueue = std::max(m_deepestQueue, map.deepestQueue());
}

QRectF PacketScene::boundsIn(const QRectF& frame)
{
    return frame.adjusted(kMargin, kMargin, -kMargin, -kMargin);
}

QRectF PacketScene::panelOf(int run) const
{
    const QRectF bounds = boundsIn(m_camera.frame());
    const int runs = countOf(m_packetRecording.maps);
    const double width = (bounds.width() - kGap * (runs - 1)) / runs;
    return {bounds.left() + run * (width + kGap), bounds.top(), width, bounds.height()};
}

double PacketScene::screenX(int run, double x) const
{
    const QRectF bounds = boundsIn(m_camera.frame());
    const double seen = m_camera.toScreen(QPointF(bounds.left() + x * bounds.width(), 0)).x();
    const QRectF panel = panelOf(run);
    return panel.left() + (seen - bounds.left()) / bounds.width() * panel.width();
}

QRectF PacketScene::boxOf(int run, const PortMap::Device& device) const
{
    const double room = screenX(run, device.room) - screenX(run, 0);
    const double top = m_camera.frame().top() + kHeadingHeight + 12;
    const double bottom = m_camera.frame().bottom() - kFootHeight - 8;
    // The adapters' cables are the shortest.
    const double height = device.row == 0 ? 0 : (device.row - 0.35) / (m_packetRecording.maps[run].rows() - 1.35);
    QRectF box(0, 0, std::clamp(room * 0.8, 0.6, device.row == 0 ? 16.0 : 78.0), device.row == 0 ? 14 : 22);
    box.moveCenter({screenX(run, device.x), std::lerp(bottom, top, height)});
    return box;
}

QLineF PacketScene::lineOf(int run, const PortMap::LinkSet& linkSet) const
{
    const std::vector<PortMap::Device>& devices = m_packetRecording.maps[run].devices();
    const auto endAt = [&](const PortMap::Device& own, const PortMap::Device& other) {
        // Cables fan out along a switch's edge, so that their queues stand apart.
        const QRectF box = boxOf(run, own);
        const double towards = other.row == 0 ? (other.x - own.x) / own.room * 2 : other.x * 2 - 1;
        const double spread = own.row == 0 ? 0 : std::clamp(towards, -1.0, 1.0) * box.width() / 2;
        const double side = std::min(2.6, box.width() / (own.row == 0 ? 6 : 24));
        const bool goesUp = devices[linkSet.from].row < devices[linkSet.to].row;
        return QPointF(box.center().x() + spread + (goesUp ? -side : side),
                       other.row >= own.row ? box.top() : box.bottom());
    };
    return {endAt(devices[linkSet.from], devices[linkSet.to]), endAt(devices[linkSet.to], devices[linkSet.from])};
}

PortSample PacketScene::sampleOf(PortChoice port) const
{
    const Telemetry& telemetry = m_packetRecording.closeUp.runs[port.run].trace.telemetry;
    const PortSeries* series = telemetry.find(port.channel);
    const std::optional<int> slice = m_packetRecording.closeUp.runs[port.run].sliceAt(m_time);
    return series && slice ? series->samples[*slice] : PortSample();
}

PacketScene::LinkSetState PacketScene::stateOf(int run, const PortMap::LinkSet& linkSet) const
{
    const Telemetry& telemetry = m_packetRecording.closeUp.runs[run].trace.telemetry;
    const std::optional<int> slice = m_packetRecording.closeUp.runs[run].sliceAt(m_time);
    LinkSetState state;
    for (size_t index = 0; slice && index < linkSet.ports.size(); ++index) {
        // A few slices together, or pauses and marks would flicker.
        constexpr int kSmoothed = 3;
        const int first = std::max(0, *slice - kSmoothed + 1);
        const std::span samples =
            std::span(telemetry.ports[linkSet.ports[index]].samples).subspan(first, *slice - first + 1);
        double load = 0;
        double blocked = 0;
        for (const PortSample& sample : samples) {
            load += telemetry.loadOf(sample, linkSet.rate) / countOf(samples);
            blocked += sample.blocked / countOf(samples);
            state.counters += sample.counters();
        }
        state.load = std::max(state.load, std::min(load, 1.0));
        state.blocked = std::max(state.blocked, blocked);
        state.queue = std::max(state.queue, samples.back().queue());
    }
    return state;
}

const PortMap::LinkSet* PacketScene::linkSetOf(PortChoice port) const
{
    const Topology& topology = *m_packetRecording.closeUp.runs[port.run].topology;
    const PortMap& map = m_packetRecording.maps[port.run];
    const std::pair ends(topology.sourceOf(port.channel), topology.targetOf(port.channel));
    for (const PortMap::LinkSet& linkSet : map.linkSets()) {
        if (std::pair(map.devices()[linkSet.from].node, map.devices()[linkSet.to].node) == ends)
            return &linkSet;
    }
    return nullptr;
}

std::optional<QPointF> PacketScene::pointOf(PortChoice port) const
{
    const PortMap::LinkSet* linkSet = linkSetOf(port);
    return linkSet ? std::optional(lineOf(port.run, *linkSet).pointAt(0.15)) : std::nullopt;
}

std::optional<PortChoice> PacketScene::portAt(QPointF point) const
{
    std::optional<PortChoice> nearest;
    double least = 7;
    for (int run = 0; run < countOf(m_packetRecording.maps); ++run) {
        if (std::abs(point.x() - panelOf(run).center().x()) > panelOf(run).width() / 2 + kOverhang)
            continue;
        const PortMap& map = m_packetRecording.maps[run];
        for (const PortMap::LinkSet& linkSet : map.linkSets()) {
            // Where lines lie close together, the one with a queue is meant.
            const double distance = distanceTo(lineOf(run, linkSet), point) -
                                    3 * std::sqrt(stateOf(run, linkSet).queue / m_deepestQueue);
            if (distance >= least)
                continue;
            least = distance;
            const std::span<const Arc> bundle = m_packetRecording.closeUp.runs[run].topology->arcsBetween(
                map.devices()[linkSet.from].node, map.devices()[linkSet.to].node);
            const auto weightOf = [&](const Arc& arc) {
                const PortSample sample = sampleOf({run, arc.channel});
                return std::pair(sample.peakQueueBytes, sample.sentBytes);
            };
            nearest = {run, std::ranges::max(bundle, {}, weightOf).channel};
        }
    }
    return nearest;
}

void PacketScene::addHeading(Scene& scene, int run, const Theme& theme) const
{
    const FabricRun& shown = m_packetRecording.closeUp.runs[run];
    const double left = panelOf(run).left();
    const double width = panelOf(run).width();
    const double top = m_camera.frame().top() + 4;
    const int kLeft = Qt::AlignLeft | Qt::AlignVCenter;
    const int kRight = Qt::AlignRight | Qt::AlignVCenter;
    scene.addText({{left, top, width - 140, 20}, shown.name, theme.text, 14, QFont::DemiBold, kLeft});
    if (m_time >= shown.trace.end) {
        const bool isFinished = shown.trace.ending == PacketTrace::Ending::Finished;
        const QString pattern = isFinished ? Text::tr("Done in %1")
                                : shown.trace.ending == PacketTrace::Ending::Collapsed
                                    ? Text::tr("Traffic collapsed after %1")
                                    : Text::tr("Deadlock at %1");
        scene.addText({{left + width - 140, top, 140, 20},
                       pattern.arg(formatDuration(shown.trace.end)),
                       isFinished ? theme.better : theme.worse,
                       13,
                       QFont::DemiBold,
                       kRight});
    }
    const Telemetry& telemetry = shown.trace.telemetry;
    const QString counted =
        describe(m_packetRecording.maps[run].countersBy(telemetry.sliceAt(m_time).value_or(telemetry.slices - 1)));
    const QString caveat = caveatOf(shown);
    const double caveatWidth = caveat.isEmpty() ? 0 : std::min(205.0, width / 2);
    scene.addText({{left, top + 20, width - caveatWidth, 16}, counted, theme.mutedText, 11, QFont::Normal, kLeft});
    scene.addText({{left + width - caveatWidth, top + 20, caveatWidth, 16},
                   caveat,
                   theme.caution,
                   11,
                   QFont::Normal,
                   kRight});
}

void PacketScene::addLinkSets(Scene& scene, int run, const Theme& theme, std::optional<Duration> motionClock) const
{
    const std::vector<PortMap::LinkSet>& linkSets = m_packetRecording.maps[run].linkSets();
    const double roominess = std::min(1.0, kFewLinkSets * m_camera.zoom() / std::max(1, countOf(linkSets)));
    const bool isRoomy = roominess >= 1;
    Scene above;
    for (int index = 0; index < countOf(linkSets); ++index) {
        const QLineF line = lineOf(run, linkSets[index]);
        if (std::max(line.x1(), line.x2()) < panelOf(run).left() - kOverhang ||
            std::min(line.x1(), line.x2()) > panelOf(run).right() + kOverhang)
            continue;
        const LinkSetState state = stateOf(run, linkSets[index]);
        if (state.blocked > kBusy)
            addHeldBackLine(above, line, state.blocked, isRoomy, theme);
        else if (state.load > kBusy)
            scene.addLine(line, 1 + roominess * state.load,
                          withAlpha(theme.heat.front().colour, 0.25 + 0.6 * roominess * state.load));
        else if (roominess > 0.1)
            scene.addLine(line, 1, withAlpha(theme.idleLink, 0.08 + 0.3 * roominess));
        if (motionClock && isRoomy && state.load > kBusy) {
            const double phase = inSeconds(*motionClock) * 70 / std::max(line.length(), 1.0) + 0.37 * index;
            addMovingPackets(above, line, state.load, phase, theme);
        }
        // Queues of a packet or two come and go on any busy link.
        const double depth = state.queue > kilobytes(20) ? std::sqrt(state.queue / m_deepestQueue) : 0;
        const double length = depth * std::min(line.length() * 0.8, 90.0);
        const QPointF tail = line.pointAt(length / std::max(line.length(), 1.0));
        if (depth > 0)
            addQueueBar(above, {line.p1(), tail}, isRoomy ? 6 : 2.5, theme);
        if (isRoomy || depth > 0.5 || state.counters.drops + state.counters.trims > 0)
            addEventSymbols(above, {tail, line.p2()}, state.counters, isRoomy ? 1 : 0.6, theme);
    }
    scene.add(above, {});
}

void PacketScene::addDevices(Scene& scene, int run, const Theme& theme) const
{
    const FabricRun& shown = m_packetRecording.closeUp.runs[run];
    const std::vector<NodeId>& deadlocked = shown.trace.deadlockedSwitches;
    for (const PortMap::Device& device : m_packetRecording.maps[run].devices()) {
        const QRectF box = boxOf(run, device);
        if (!box.intersects(m_camera.frame()))
            continue;
        const bool isStuck =
            m_time >= shown.trace.end && std::ranges::find(deadlocked, device.node) != deadlocked.end();
        const bool hasRole = !device.role.isEmpty();
        if (box.width() < 4)
            scene.addBox(box, 0, hasRole ? theme.accent : theme.deviceEdge);
        else
            scene.addOutlinedBox(box, 3, hasRole ? theme.accent : theme.device,
                                 isStuck ? theme.worse : theme.deviceEdge, isStuck ? 2 : 1);
        if (hasRole) {
            QRectF label(box.center().x() - 34, box.bottom() + 1, 68, 14);
            label.moveLeft(
                std::clamp(label.left(), screenX(run, 0) - 8, std::max(screenX(run, 1) - 60, screenX(run, 0))));
            scene.labels.push_back({label, device.role, theme.accent, 11, QFont::DemiBold});
        }
        if (device.row > 0 && box.width() > 44)
            scene.addText({box, shown.topology->nameOf(device.node), theme.text, 11});
        else if (device.row > 0 && box.width() > 17)
            scene.addText({box, formatCount(shown.topology->ordinalOf(device.node) + 1), theme.mutedText, 9});
    }
}

Scene PacketScene::build(const Theme& theme, std::optional<PortChoice> selected,
                         std::optional<Duration> motionClock) const
{
    Scene scene{theme.surface, {}, {}};
    const QRectF& frame = m_camera.frame();
    for (int run = 0; run < countOf(m_packetRecording.maps); ++run) {
        if (run > 0) {
            const double x = panelOf(run).left() - kGap / 2;
            scene.addLine({x, frame.top() + 6, x, frame.bottom() - 30}, 1, theme.border);
        }
        addHeading(scene, run, theme);
        Scene fabric;
        if (const PortMap::LinkSet* linkSet = selected && selected->run == run ? linkSetOf(*selected) : nullptr)
            fabric.addLine(lineOf(run, *linkSet), 13, withAlpha(theme.accent, 0.3));
        addLinkSets(fabric, run, theme, motionClock);
        addDevices(fabric, run, theme);
        clipSideways(fabric, panelOf(run).left() - kOverhang, panelOf(run).right() + kOverhang);
        scene.add(fabric, {});
    }
    addPacketLegend(scene, {frame.left() + kMargin, frame.bottom() - 20, frame.width() - 2 * kMargin, 18},
                    m_deepestQueue, theme);
    return scene;
}

} // namespace planner
