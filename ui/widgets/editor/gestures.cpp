#include "ui/widgets/editor/gestures.h"

#include "hardware/drawing/tidy.h"

#include <QApplication>

#include <cmath>

namespace planner {
namespace {

constexpr double kGrid = 4;

QPointF onGrid(QPointF point)
{
    return QPointF((point / kGrid).toPoint()) * kGrid;
}

bool extends(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// A drag selects the devices in its box, or where there are none the links that it crosses. A click selects a
/// link.
class BoxSelection : public Gesture {
public:
    using Gesture::Gesture;

    void finish() override
    {
        Selection found{m_isDrag ? devicesInBox() : DeviceSet(), {}};
        if (const BundleView* bundle = m_isDrag ? nullptr : bundleAt(look(), m_start))
            found.bundles = {bundle->id};
        else if (m_isDrag && found.devices.empty())
            found.bundles = bundlesInBox();
        if (extends(m_modifiers)) {
            Selection before = m_editor.selection();
            if (found.bundles.empty())
                found.devices.merge(before.devices);
            if (found.devices.empty())
                found.bundles.merge(before.bundles);
        }
        m_editor.select(std::move(found));
    }

    void paint(Scene& scene, const Theme& theme) const override { paintBox(scene, theme); }

private:
    BundleSet bundlesInBox() const
    {
        const std::array diagonals{QLineF(box().topLeft(), box().bottomRight()),
                                   QLineF(box().topRight(), box().bottomLeft())};
        BundleSet found;
        for (const BundleView* bundle : bundlesInView(look()).shown) {
            const QLineF line = look().lineOf(*bundle);
            if (std::ranges::any_of(diagonals, [&](const QLineF& diagonal) {
                    return line.intersects(diagonal) == QLineF::BoundedIntersection;
                }))
                found.insert(bundle->id);
        }
        return found;
    }
};

class Move : public Gesture {
public:
    Move(Editor& editor, const Camera& camera, QPointF start, DeviceId pressed)
        : Gesture(editor, camera, start), m_pressed(pressed)
    {
    }

    QPointF offset() const override
    {
        return m_isDrag ? onGrid(m_camera.toWorld(m_now) - m_camera.toWorld(m_start)) : QPointF();
    }

    void finish() override
    {
        const Selection selection = m_editor.selection();
        if (!m_isDrag && !extends(m_modifiers))
            m_editor.select({{m_pressed}, {}});
        if (offset().isNull())
            return;
        m_editor.edit(Editor::tr("Move %Ln device(s)", nullptr, countOf(selection.devices)),
                      [&](Drawing& drawing, const DrawingParts&) {
                          moveDevices(drawing, selection.devices, offset());
                          return Selection(selection);
                      });
    }

private:
    DeviceId m_pressed;
};

/// Joins the selection to the device under the pointer, with Shift to that device's whole tier, or to all in a box.
class Connect : public Gesture {
public:
    enum class Aim { AtPointer, AtBox };

    Connect(Editor& editor, const Camera& camera, QPointF start, Aim aim)
        : Gesture(editor, camera, start), m_aim(aim)
    {
    }

    void finish() override
    {
        if (!m_targets.empty())
            m_editor.join(DeviceSet(m_editor.selection().devices), m_targets);
        else
            emit m_editor.toolChanged();
    }

    void paint(Scene& scene, const Theme& theme) const override
    {
        constexpr int kMostPreviewed = 600;
        const DrawingLook shown = look();
        const Drawing& drawing = *shown.view.drawing;
        const int stride = ceilDiv(std::max(1, countOf(m_connection.cables)), kMostPreviewed) | 1;
        for (int index = 0; index < countOf(m_connection.cables); index += stride) {
            const DrawnCable& cable = m_connection.cables[index];
            const BundleView bundle{bundleOf(cable), drawing.indexOf(cable.lower), drawing.indexOf(cable.upper), 1,
                                    cable.rate};
            scene.addLine(shown.lineOf(bundle), 1.2, withAlpha(theme.better, 0.45));
        }
        for (int device = 0; m_isDrag && device < countOf(drawing.devices); ++device) {
            const QRectF target = shown.boxOf(device).adjusted(-1.5, -1.5, 1.5, 1.5);
            if (m_targets.contains(drawing.devices[device].id))
                scene.addBox(target, 5, withAlpha(m_connection.cables.empty() ? theme.worse : theme.better, 0.35));
            else if (mayTake(device) && target.intersects(m_camera.frame()))
                scene.addBox(target, 5, withAlpha(theme.better, 0.12));
        }
        if (m_aim == Aim::AtBox)
            paintBox(scene, theme);
        else if (m_connection.cables.empty())
            scene.addLine({m_start, m_now}, 1.8, theme.accent);
    }

private:
    /// It has a free port, in a tier next to that of a selected device.
    bool mayTake(int device) const
    {
        const DrawingView& view = *m_editor.view();
        const int level = levelOf(view.devices()[device].kind);
        return view.ports[device].used < view.ports[device].available &&
               (m_levels.contains(level - 1) || m_levels.contains(level + 1)) &&
               !m_editor.selection().devices.contains(view.devices()[device].id);
    }

    void update() override
    {
        const Drawing& drawing = *m_editor.view()->drawing;
        const DeviceSet& sources = m_editor.selection().devices;
        for (auto source = sources.begin(); source != sources.end() && !m_knowsLevels; ++source)
            m_levels.insert(levelOf(drawing.find(*source)->kind));
        m_knowsLevels = true;

        DeviceSet targets = m_aim == Aim::AtBox ? devicesInBox() : DeviceSet();
        if (const std::optional<int> device = m_aim == Aim::AtPointer ? deviceAt(look(), m_now) : std::nullopt)
            targets = {drawing.devices[*device].id};
        if (m_modifiers.testFlag(Qt::ShiftModifier))
            targets = tierAround(drawing, targets);
        std::erase_if(targets, [&](DeviceId id) { return sources.contains(id); });
        if (targets == m_targets)
            return;
        m_targets = std::move(targets);
        m_connection = m_targets.empty() ? Joining() : m_editor.connection(sources, m_targets);
        emit m_editor.said(m_targets.empty()
                               ? Editor::tr("Release the mouse on a device. Hold Shift to connect its whole tier.")
                               : m_connection.description,
                           !m_targets.empty() && m_connection.cables.empty());
    }

    Aim m_aim;
    std::set<int> m_levels;
    bool m_knowsLevels = false;
    DeviceSet m_targets;
    Joining m_connection;
};

/// A click places one, and a drag a row. Single servers also fill the drag's height.
class Place : public Gesture {
public:
    using Gesture::Gesture;

    void finish() override { m_editor.place(m_editor.tool(), positions()); }

    void paint(Scene& scene, const Theme& theme) const override
    {
        for (const QPointF position : m_editor.positionsOf(m_editor.tool(), positions()))
            scene.addOutlinedBox(m_camera.toScreen(boxOf({{}, kind(), {}, position})), 4, theme.accentWash,
                                 theme.accent);
    }

private:
    DeviceKind kind() const { return kindPlacedBy(m_editor.tool()).value_or(DeviceKind::Server); }

    std::vector<QPointF> positions() const
    {
        constexpr int kMostInRow = 512;
        constexpr int kMostInStack = 32;
        const QPointF first = snapped(m_camera.toWorld(m_start), kind(), *m_editor.view()->drawing);
        const QPointF run = m_camera.toWorld(m_now) - m_camera.toWorld(m_start);
        const int columns =
            1 + static_cast<int>(std::min<double>(kMostInRow - 1, std::abs(run.x()) / kColumnPitch + 0.5));
        const int rows =
            m_editor.tool() == Tool::Server
                ? 1 + static_cast<int>(std::clamp<double>(run.y() / kServerPitch + 0.5, 0, kMostInStack - 1))
                : 1;
        const double left = first.x() - (run.x() < 0 ? (columns - 1) * kColumnPitch : 0);
        std::vector<QPointF> positions;
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows; ++row)
                positions.emplace_back(left + column * kColumnPitch, first.y() + row * kServerPitch);
        }
        return positions;
    }

    void update() override
    {
        emit m_editor.said(
            Editor::tr("%Ln device(s)", nullptr, countOf(m_editor.positionsOf(m_editor.tool(), positions()))),
            false);
    }
};

} // namespace

void Gesture::moveTo(QPointF point, Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
    m_isDrag = m_isDrag || (point - m_start).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDrag) {
        m_now = point;
        update();
    }
}

DeviceSet Gesture::devicesInBox() const
{
    DeviceSet found;
    const DrawingLook shown = look();
    for (int device = 0; device < countOf(shown.view.devices()); ++device) {
        if (box().adjusted(0, 0, 1, 1).intersects(shown.boxOf(device)))
            found.insert(shown.view.devices()[device].id);
    }
    return found;
}

void Gesture::paintBox(Scene& scene, const Theme& theme) const
{
    if (!m_isDrag)
        return;
    const QRectF area = box();
    scene.addBox(area, 0, withAlpha(theme.accent, 0.08));
    const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()};
    for (size_t side = 0; side < corners.size(); ++side)
        scene.addLine({corners.at(side), corners.at((side + 1) % corners.size())}, 1, theme.accent);
}

std::unique_ptr<Gesture> beginGesture(Editor& editor, const Camera& camera, QPointF point,
                                      Qt::KeyboardModifiers modifiers)
{
    const DrawingLook look{*editor.view(), camera, editor.selection()};
    const std::optional<int> handle = handleAt(look, point);
    const std::optional<int> device = handle ? handle : deviceAt(look, point);
    if (!device) {
        if (kindPlacedBy(editor.tool()))
            return std::make_unique<Place>(editor, camera, point);
        if (editor.tool() == Tool::Connect && !editor.selection().devices.empty())
            return std::make_unique<Connect>(editor, camera, point, Connect::Aim::AtBox);
        return std::make_unique<BoxSelection>(editor, camera, point);
    }

    const DeviceId id = look.view.devices()[*device].id;
    const bool connects = handle || editor.tool() == Tool::Connect;
    DeviceSet devices = editor.selection().devices;
    if (extends(modifiers) && !connects && !devices.erase(id))
        devices.insert(id);
    else if ((connects || !extends(modifiers)) && !devices.contains(id))
        devices = {id};
    editor.select({devices, {}});
    if (connects)
        return std::make_unique<Connect>(editor, camera, point, Connect::Aim::AtPointer);
    editor.setTool(Tool::Select);
    return std::make_unique<Move>(editor, camera, point, id);
}

QPointF snapped(QPointF position, DeviceKind kind, const Drawing& drawing)
{
    const double reach = isSwitch(kind) ? kServerPitch : kServerPitch / 2;
    const auto inLine = std::ranges::find_if(drawing.devices, [&](const DrawnDevice& device) {
        return device.kind == kind && std::abs(device.position.y() - position.y()) <= reach;
    });
    return {onGrid(position).x(), inLine != drawing.devices.end() ? inLine->position.y() : onGrid(position).y()};
}

} // namespace planner
