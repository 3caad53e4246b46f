#include "ui/render/scene/fabric_scene.h"

#include "base/format.h"
#include "base/text.h"
#include "study/recording.h"
#include "ui/render/scene/camera.h"
#include "ui/render/scene/site_marks.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planner {
namespace {

constexpr int kMostBundles = 800;
constexpr int kMostPackets = 1100;
constexpr double kIdleLoad = 0.004;
constexpr double kPacketPixelsPerSecond = 95;
constexpr double kWidthThatShowsPorts = 100;

double unitHash(int a, int b)
{
    return pickBelow(1 << 20, mix(a, b)) / double{1 << 20};
}

/// Cuts off what lies far outside the view, which at high zoom is most of a line.
QLineF clipped(const QLineF& line, const QRectF& area)
{
    const auto at = [&](QPointF end) {
        const double x = std::clamp(end.x(), area.left() - 20, area.right() + 20);
        return x == end.x() || line.dx() == 0 ? end : line.pointAt((x - line.x1()) / line.dx());
    };
    return {at(line.p1()), at(line.p2())};
}

class FabricScene {
public:
    FabricScene(const Viewport& viewport, const TrafficView& traffic, const SceneState& state, const Theme& theme)
        : m_viewport(viewport), m_level(viewport.level()), m_traffic(traffic), m_state(state), m_theme(theme),
          m_bundles(bundlesInView(viewport, traffic)),
          m_ink(std::clamp(std::sqrt(160.0 / std::max(1, countOf(m_bundles))), 0.45, 1.3))
    {
    }

    Scene build()
    {
        m_scene.background = m_theme.surface;
        const auto firstHot =
            std::ranges::find_if(m_bundles, [&](int bundle) { return m_traffic.of(bundle).isHot(); });
        const std::span<const int> calm(m_bundles.begin(), firstHot);
        const std::span<const int> hot(firstHot, m_bundles.end());
        m_hotInk = std::clamp(std::sqrt(24.0 / std::max(1, countOf(hot))), 0.4, 1.0);
        for (const std::span<const int> layer : {calm, hot}) {
            for (const int bundle : layer)
                addBundle(bundle);
            addPackets(layer);
        }
        if (m_state.selectedBundle)
            addSelection(*m_state.selectedBundle);
        for (const MapGroup& group : m_level.groups) {
            if (m_viewport.shows(group))
                addGroup(group);
        }
        if (m_state.faults)
            addFaults(*m_state.faults);
        addLaterPhase(m_scene, m_viewport, m_theme);
        addHalls(m_scene, m_viewport, m_theme);
        addGutter();
        return std::move(m_scene);
    }

private:
    QLineF lineOf(int bundle) const
    {
        return clipped(m_viewport.lineOf(m_level.bundles[bundle]), m_viewport.area());
    }

    bool isSelected(const MapGroup& group) const
    {
        return m_state.selectedDevice && group.holds(*m_state.selectedDevice);
    }

    QColor colourOf(LaneState state) const
    {
        return state.load < kIdleLoad ? m_theme.idleLink : m_theme.heatColour(state.contention);
    }

    void addBundle(int index)
    {
        const BundleTraffic& traffic = m_traffic.of(index);
        const MapBundle& bundle = m_level.bundles[index];
        const double load = std::sqrt(traffic.busiestLoad());
        if (m_state.faults && m_state.faults->isDead(index)) {
            m_scene.addLine(lineOf(index), 1, withAlpha(m_theme.worse, 0.16));
        } else if (traffic.isHot()) {
            m_scene.addLine(lineOf(index), (1.8 + 1.2 * load) * m_hotInk, m_theme.heatColour(traffic.contention),
                            7 * m_hotInk);
        } else if (isSelected(m_level.groups[bundle.lower]) || isSelected(m_level.groups[bundle.upper])) {
            m_scene.addLine(lineOf(index), 1.2 + load, m_theme.accent);
        } else {
            const QColor colour = colourOf({traffic.busiestLoad(), 0});
            m_scene.addLine(lineOf(index), std::max(1.0, (0.8 + 1.6 * load) * m_ink),
                            withAlpha(colour, std::min(1.0, (0.62 - 0.1 * load) * m_ink)));
        }
    }

    /// The more a bundle carries, the more packets travel on it.
    void addPackets(std::span<const int> bundles)
    {
        if (!m_state.motionClock)
            return;
        constexpr int kSlots = 3;
        const double density = std::min(1.0, 1.0 * kMostPackets / (2 * kSlots * std::max(1, countOf(m_bundles))));
        for (const int index : bundles) {
            const BundleTraffic& traffic = m_traffic.of(index);
            const QLineF line = lineOf(index);
            const double travelled =
                inSeconds(*m_state.motionClock) * kPacketPixelsPerSecond / std::max(1.0, line.length());
            for (int slot = 0; slot < 2 * kSlots; ++slot) {
                const bool goesUp = slot < kSlots;
                const double load = std::sqrt(traffic.load.at(goesUp ? 0 : 1));
                if (unitHash(index, slot) >= load * (traffic.isHot() ? m_hotInk : density))
                    continue;
                const double along =
                    std::fmod(travelled + unitHash(index, goesUp ? -1 : -2) + 1.0 * slot / kSlots, 1.0);
                m_scene.addDot(
                    line.pointAt(goesUp ? along : 1 - along), traffic.isHot() ? 1.4 + 1.4 * m_hotInk : 1.6,
                    traffic.isHot() ? m_theme.heatColour(traffic.contention) : withAlpha(m_theme.packet, 0.85));
            }
        }
    }

    /// Zoomed in, a selected bundle opens into its single cables.
    void addSelection(int index)
    {
        constexpr int kMostCables = 16;
        constexpr double kCablePitch = 3.5;
        const MapBundle& bundle = m_level.bundles[index];
        const QLineF line = lineOf(index);
        const bool opens = countOf(bundle.links) <= kMostCables &&
                           m_viewport.boxOf(m_level.groups[bundle.upper]).width() > kWidthThatShowsPorts;
        const int strands = opens ? countOf(bundle.links) : 1;
        m_scene.addLine(line, strands * kCablePitch + 6.5, m_theme.accent);
        m_scene.addLine(line, strands * kCablePitch + 3.5, m_theme.surface);
        const QLineF normal = line.normalVector().unitVector();
        for (int i = 0; i < strands; ++i) {
            LaneState state{m_traffic.of(index).busiestLoad(), m_traffic.of(index).contention};
            if (opens) {
                state = std::max(m_traffic.of(channelOf(bundle.links[i], Direction::Up)),
                                 m_traffic.of(channelOf(bundle.links[i], Direction::Down)),
                                 [](LaneState a, LaneState b) { return a.contention < b.contention; });
            }
            const double offset = (i - (strands - 1) / 2.0) * kCablePitch;
            m_scene.addLine(line.translated(normal.dx() * offset, normal.dy() * offset), opens ? 2 : 3.5,
                            colourOf(state));
        }
    }

    void addGroup(const MapGroup& group)
    {
        const QRectF box = m_viewport.boxOf(group);
        const bool isDown =
            m_state.faults &&
            m_state.faults->ofGroup(static_cast<int>(&group - m_level.groups.data())) == FaultKind::Down;
        const QColor edge = isSelected(group) ? m_theme.accent : isDown ? m_theme.worse : m_theme.deviceEdge;
        // A second outline behind the first says that the box stands for several switches.
        if (group.count > 1 && group.row != Row::Servers && box.width() > 12)
            m_scene.addOutlinedBox(box.adjusted(2.5, -3, -2.5, -3), 4, m_theme.device, edge);
        m_scene.addOutlinedBox(box, 4, m_theme.device, edge, isSelected(group) ? 2 : 1);
        if (group.row == Row::Servers) {
            addServerCells(group, box.adjusted(3, 3, -3, -3));
            addName(group, {box.left(), box.bottom() + 2, box.width(), 14}, m_theme.mutedText);
            return;
        }
        if (group.count == 1 && box.width() > kWidthThatShowsPorts)
            addPorts(m_viewport.map().switchOf({group.row, group.first}), box.adjusted(4, 2.5, -4, -2.5));
        addName(group, box, m_theme.text);
    }

    void addBadge(QPointF centre, FaultKind kind)
    {
        constexpr double kRadius = 7.5;
        if (centre.x() < m_viewport.area().left())
            return;
        m_scene.addDot(centre, kRadius + 1.5, m_theme.surface);
        m_scene.addDot(centre, kRadius, kind == FaultKind::Down ? m_theme.worse : m_theme.caution);
        m_scene.labels.push_back({{centre - QPointF(kRadius, kRadius + 0.5), QSizeF(2 * kRadius, 2 * kRadius)},
                                  symbolOf(kind),
                                  m_theme.surface,
                                  12,
                                  QFont::Bold});
    }

    void addFaults(const FaultMarks& faults)
    {
        constexpr int kMostBadges = 150;
        for (int index = 0, badges = 0; index < countOf(m_level.bundles) && badges < kMostBadges; ++index) {
            const std::optional<FaultKind> kind = faults.ofBundle(index);
            if (!kind || !m_viewport.shows(m_level.groups[m_level.bundles[index].lower]))
                continue;
            // At different heights, since all lines of a tier cross in its middle.
            const QLineF line = lineOf(index);
            m_scene.addLine(line, 1.2, withAlpha(*kind == FaultKind::Down ? m_theme.worse : m_theme.caution, 0.7));
            addBadge(line.pointAt(0.14 + 0.3 * unitHash(index, 7)), *kind);
            ++badges;
        }
        for (int index = 0; index < countOf(m_level.groups); ++index) {
            if (const std::optional<FaultKind> kind = faults.ofGroup(index);
                kind && m_viewport.shows(m_level.groups[index]))
                addBadge(m_viewport.boxOf(m_level.groups[index]).topRight() + QPointF(-3, -1), *kind);
        }
    }

    QColor colourOfServer(size_t server) const
    {
        const ServerShades* shades = m_state.servers;
        const std::optional<int> shade =
            shades && server < shades->ofServer.size() ? shades->ofServer[server] : std::nullopt;
        if (!shade)
            return m_theme.idleLink;
        return shades->meaning == ServerShades::Meaning::Tenant ? m_theme.tenantColour(*shade)
                                                                : m_theme.stageColour(*shade, shades->count);
    }

    /// From the longest to the shortest.
    std::array<QString, 3> namesOf(const MapGroup& group) const
    {
        const QString first = QString::number(group.first + 1);
        const auto& own = m_viewport.map().topology().blueprint().labels;
        const bool mayName = m_state.showsOwnNames || (own.switches.empty() && own.domains.empty());
        if (group.count == 1)
            return {mayName ? m_viewport.map().nameOf(group) : first, first, first};
        return {m_viewport.map().nameOf(group), Text::tr("%1–%2").arg(first).arg(group.first + group.count),
                Text::tr("×%1").arg(group.count)};
    }

    /// The form of name is chosen for the row's highest numbers, so that the whole row reads alike.
    void addName(const MapGroup& group, const QRectF& box, const QColor& colour)
    {
        constexpr double kCharacterWidth = 6.1;
        if (box.center().x() - box.width() / 4 < m_viewport.area().left())
            return;
        // Servers' names stand under their boxes, so where room is short every other box lends its own.
        constexpr double kNarrowServers = 56;
        const bool isCrowded = group.row == Row::Servers && group.count > 1 && box.width() < kNarrowServers;
        if (isCrowded && (&group - m_level.groups.data()) % 2 == 1)
            return;
        const double room = isCrowded ? 2 * box.width() : box.width() + (group.row == Row::Servers ? 4 : -2);
        const auto longest = namesOf({group.row, m_viewport.map().sizeOf(group.row) - group.count, group.count});
        for (size_t form = isCrowded ? 1 : 0; form < longest.size(); ++form) {
            if (std::max(countOf(longest.at(form)), countOf(namesOf(group).at(form))) * kCharacterWidth <= room) {
                m_scene.labels.push_back({box, namesOf(group).at(form), colour, 10, QFont::Medium});
                return;
            }
        }
    }

    /// A cell for each server, or for each GPU of a lone one.
    void addServerCells(const MapGroup& group, const QRectF& box)
    {
        constexpr int kMostCells = 32;
        if (box.width() < 6)
            return;
        const int cells = group.count == 1 ? m_viewport.map().topology().blueprint().server.gpus
                                           : std::min(group.count, kMostCells);
        const int rows = cells > 12 ? 4 : cells > 2 ? 2 : 1;
        const int columns = ceilDiv(cells, rows);
        const QSizeF size(box.width() / columns, box.height() / rows);
        for (int i = 0; i < cells; ++i) {
            const int column = i / rows;
            const QRectF cell(box.topLeft() + QPointF(column * size.width(), i % rows * size.height()), size);
            m_scene.addBox(cell.adjusted(0.6, 0.6, -0.6, -0.6), 1.2,
                           colourOfServer(group.first + i * group.count / cells));
        }
    }

    /// Ports that lead up lie along the top edge, each in the colour of its own queue.
    void addPorts(NodeId node, const QRectF& box)
    {
        constexpr double kPortHeight = 5;
        const std::span<const Arc> arcs = m_viewport.map().topology().arcsFrom(node);
        for (const Direction direction : {Direction::Up, Direction::Down}) {
            const auto leads = [&](const Arc& arc) { return directionOf(arc.channel) == direction; };
            const double pitch = std::min(
                6.0, box.width() / std::max<double>(1, static_cast<double>(std::ranges::count_if(arcs, leads))));
            double x = box.left();
            const double y = direction == Direction::Up ? box.top() : box.bottom() - kPortHeight;
            for (const Arc& arc : arcs) {
                if (!leads(arc))
                    continue;
                m_scene.addBox({x, y, pitch * 0.72, kPortHeight}, 0, colourOf(m_traffic.of(arc.channel)));
                x += pitch;
            }
        }
    }

    void addGutter()
    {
        const QRectF frame = m_viewport.frame();
        const double right = m_viewport.area().left();
        if (m_viewport.zoom() > 1)
            m_scene.addBox({QPointF(0, 0), QPointF(right, frame.bottom() + 100)}, 0, m_theme.surface);
        const auto write = [&](const QString& text, double top, const QColor& colour, int size,
                               QFont::Weight weight) {
            m_scene.labels.push_back({{frame.left(), top, right - frame.left(), 15},
                                      text,
                                      colour,
                                      size,
                                      weight,
                                      Qt::AlignLeft | Qt::AlignVCenter});
        };
        const FabricMap& map = m_viewport.map();
        for (const Row row : std::span(kRows).first(map.rowCount())) {
            const double y = m_viewport.rowY(row);
            write(map.nameOf(row), y - 15, m_theme.text, 11, QFont::DemiBold);
            write(formatCount(map.sizeOf(row)), y, m_theme.mutedText, 11, QFont::Normal);
            if (row == Row::Servers)
                continue;
            const double gap = m_viewport.rowY(static_cast<Row>(static_cast<int>(row) - 1)) - y;
            constexpr double kRoomForTwoLines = 66;
            if (gap < kRoomForTwoLines)
                continue;
            const auto [sizes, rates] = describeBundles(row);
            write(sizes, y + gap / 2 - 13, m_theme.mutedText, 10, QFont::Normal);
            write(rates, y + gap / 2 - 1, m_theme.mutedText, 10, QFont::Normal);
        }
    }

    /// How many links each line under a row stands for, and their speed.
    std::pair<QString, QString> describeBundles(Row upper) const
    {
        int fewest = std::numeric_limits<int>::max();
        int most = 0;
        for (const MapBundle& bundle : m_level.bundles) {
            if (m_level.groups[bundle.upper].row == upper && m_level.groups[bundle.lower].row != upper) {
                fewest = std::min(fewest, countOf(bundle.links));
                most = std::max(most, countOf(bundle.links));
            }
        }
        if (most == 0)
            return {};
        const std::optional<Rate> rate = m_viewport.map().rateUnder(upper);
        return {fewest == most ? Text::tr("%1 ×").arg(most) : Text::tr("%1–%2 ×").arg(fewest).arg(most),
                rate ? formatRate(*rate) : Text::tr("mixed")};
    }

    const Viewport& m_viewport;
    const MapLevel& m_level;
    const TrafficView& m_traffic;
    const SceneState& m_state;
    const Theme& m_theme;
    const std::vector<int> m_bundles;
    /// The more lines there are, the lighter each is drawn.
    double m_ink;
    double m_hotInk = 1;
    Scene m_scene;
};

} // namespace

std::vector<int> bundlesInView(const Viewport& viewport, const TrafficView& traffic)
{
    const MapLevel& level = viewport.level();
    std::vector<int> shown(level.groups.size());
    std::ranges::transform(level.groups, shown.begin(),
                           [&](const MapGroup& group) { return viewport.shows(group); });

    std::vector<std::pair<double, int>> ranked;
    for (int index = 0; index < countOf(level.bundles); ++index) {
        const int ends = shown[level.bundles[index].lower] + shown[level.bundles[index].upper];
        const BundleTraffic& state = traffic.of(index);
        // The hash thins an overfull view evenly, and the same way in every frame.
        if (ends > 0)
            ranked.emplace_back(state.isHot() ? 3 + state.contention : ends + unitHash(index, 0), index);
    }
    const auto first = ranked.end() - std::min(countOf(ranked), kMostBundles);
    std::nth_element(ranked.begin(), first, ranked.end());
    std::sort(first, ranked.end());
    std::vector<int> bundles;
    std::transform(first, ranked.end(), std::back_inserter(bundles),
                   [](const auto& entry) { return entry.second; });
    return bundles;
}

Scene buildFabricScene(const Viewport& viewport, const TrafficView& traffic, const SceneState& state,
                       const Theme& theme)
{
    return FabricScene(viewport, traffic, state, theme).build();
}

std::optional<int> bundleAt(QPointF point, const Viewport& viewport, const TrafficView& traffic,
                            const FaultMarks* faults)
{
    constexpr double kReach = 4;
    constexpr double kHotAdvantage = 5;
    std::optional<int> nearest;
    double least = kReach;
    for (const int index : bundlesInView(viewport, traffic)) {
        const bool standsOut = traffic.of(index).isHot() || (faults && faults->ofBundle(index));
        const double distance =
            distanceTo(viewport.lineOf(viewport.level().bundles[index]), point) - (standsOut ? kHotAdvantage : 0);
        if (distance <= least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<int> bundleWith(LinkId link, const MapLevel& level)
{
    for (int index = 0; index < countOf(level.bundles); ++index) {
        if (std::ranges::binary_search(level.bundles[index].links, link))
            return index;
    }
    return std::nullopt;
}

} // namespace planner
