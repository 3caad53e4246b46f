#include "ui/widgets/editor/drawing_canvas.h"

#include "base/format.h"
#include "ui/render/documents/picture.h"
#include "ui/widgets/appearance.h"

#include <QKeyEvent>
#include <QMimeData>

namespace planner {

DrawingCanvas::DrawingCanvas(Editor& editor) : CameraCanvas({Camera::Shape::Stretch, 2}), m_editor(editor)
{
    setObjectName("drawingCanvas");
    setAccessibleName(tr("Drawing"));
    setAcceptDrops(true);
    connect(&editor, &Editor::changed, this, [this] {
        m_gesture.reset();
        m_hovered.reset();
        if (isFitted())
            fit();
        redraw();
    });
    connect(&editor, &Editor::selectionChanged, this, [this] { redraw(); });
    connect(&editor, &Editor::wantsFit, this, &CameraCanvas::fit);
    connect(&editor, &Editor::wantsReveal, this, &DrawingCanvas::revealSelection);
}

DrawingLook DrawingCanvas::look() const
{
    return {*m_editor.view(), camera(), m_editor.selection(), m_gesture ? m_gesture->offset() : QPointF()};
}

QRectF DrawingCanvas::bounds() const
{
    return m_editor.view() ? m_editor.view()->bounds() : QRectF();
}

TextTable DrawingCanvas::numbers() const
{
    TextTable rows = tableUnder({tr("From"), tr("To"), tr("Links"), tr("Gb/s")});
    const auto& view = m_editor.view();
    for (const BundleView& bundle : view ? view->bundles : std::vector<BundleView>())
        rows.add({view->devices()[bundle.lower].name, view->devices()[bundle.upper].name, numberCell(bundle.links),
                  numberCell(inGbps(bundle.rate))});
    return rows;
}

Scene DrawingCanvas::scene() const
{
    const Theme& theme = currentTheme();
    if (!m_editor.view())
        return {theme.surface, {}, {}};
    Scene scene = buildDrawingScene(look(), theme);
    if (m_gesture) {
        m_gesture->paint(scene, theme);
    } else if (m_editor.view()->devices().empty()) {
        scene.labels.push_back({rect(),
                                tr("Choose Rack on the left, and drag a row across the lower part of this canvas.\n"
                                   "Do the same with leaves above them, and spines above those."),
                                theme.mutedText, 13});
    } else {
        addHandles(scene, theme);
    }
    return scene;
}

void DrawingCanvas::addHandles(Scene& scene, const Theme& theme) const
{
    constexpr size_t kMostWithHandles = 64;
    std::vector<int> devices;
    if (m_editor.canEdit() && m_editor.selection().devices.size() <= kMostWithHandles) {
        for (const DeviceId id : m_editor.selection().devices)
            devices.push_back(m_editor.view()->drawing->indexOf(id));
    }
    if (m_hovered)
        devices.push_back(*m_hovered);
    for (const int device : devices) {
        for (const QPointF handle : handlesOf(look(), device)) {
            scene.addDot(handle, device == m_hovered ? 5 : 3.5, theme.accent);
            scene.addDot(handle, device == m_hovered ? 3.2 : 2, theme.surface);
        }
    }
}

QString DrawingCanvas::describe(QPointF point) const
{
    if (!m_editor.canEdit())
        return {};
    const DrawingView& view = *m_editor.view();
    if (const std::optional<int> index = deviceAt(look(), point)) {
        const DrawnDevice& device = view.devices()[*index];
        const DrawingParts parts = m_editor.parts();
        if (device.kind == DeviceKind::OtherHost)
            return tr("%1\nThis host has no GPUs. It uses switch ports, but it does not count in the price.")
                .arg(device.name);
        return tr("%1\n%2: %3 of %4 ports in use")
            .arg(device.name, isSwitch(device.kind) ? parts.modelOf(device).label() : parts.server().name,
                 formatCount(view.ports[*index].used), formatCount(view.ports[*index].available));
    }
    const BundleView* bundle = bundleAt(look(), point);
    return bundle ? tr("%1 to %2: %3 × %4")
                        .arg(view.devices()[bundle->lower].name, view.devices()[bundle->upper].name,
                             formatCount(bundle->links), formatRate(bundle->rate))
                  : QString();
}

void DrawingCanvas::press(const QMouseEvent& event)
{
    if (!m_editor.canEdit())
        return;
    m_gesture.reset();
    const std::optional<int> device = deviceAt(look(), event.position());
    if (device)
        m_cursor = m_editor.view()->devices()[*device].id;
    if (event.button() == Qt::LeftButton) {
        holdStill();
        m_gesture = beginGesture(m_editor, camera(), event.position(), event.modifiers());
        m_gesture->moveTo(event.position(), event.modifiers());
    } else if (device && !m_editor.selection().devices.contains(m_cursor)) {
        m_editor.select({{m_cursor}, {}});
    } else if (const BundleView* bundle = device ? nullptr : bundleAt(look(), event.position());
               bundle && m_editor.selection().isEmpty()) {
        m_editor.select({{}, {bundle->id}});
    }
    redraw();
}

void DrawingCanvas::move(const QMouseEvent& event)
{
    if (m_gesture) {
        m_gesture->moveTo(event.position(), event.modifiers());
        return redraw();
    }
    if (!m_editor.canEdit())
        return;
    const std::optional<int> handle = handleAt(look(), event.position());
    const std::optional<int> hovered = handle ? handle : deviceAt(look(), event.position());
    setCursor(handle || (m_editor.tool() != Tool::Select && !hovered) ? Qt::CrossCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered)
        redraw();
}

void DrawingCanvas::release(const QMouseEvent& event)
{
    // Out of the member first, since its edit comes back here as a change.
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->moveTo(event.position(), event.modifiers());
        gesture->finish();
        redraw();
    }
}

void DrawingCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<int> device = m_editor.canEdit() ? deviceAt(look(), event->position()) : std::nullopt;
    if (device)
        m_editor.select({tierAround(*m_editor.view()->drawing, {m_editor.view()->devices()[*device].id}), {}});
    else
        mousePressEvent(event);
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF direction = directionOfKey(event->key());
    const Selection selection = m_editor.selection();
    if (event->key() == Qt::Key_Escape) {
        if (!m_gesture && m_editor.tool() == Tool::Select)
            m_editor.select({});
        m_editor.setTool(m_gesture ? m_editor.tool() : Tool::Select);
        m_gesture.reset();
        redraw();
    } else if (direction.isNull() || !m_editor.canEdit() || m_editor.view()->devices().empty()) {
        CameraCanvas::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double kNudge = 12;
        holdStill();
        m_editor.edit(Editor::tr("Move %Ln device(s)", nullptr, countOf(selection.devices)),
                      [&](Drawing& drawing, const DrawingParts&) {
                          moveDevices(drawing, selection.devices, direction * kNudge);
                          return Selection(selection);
                      });
    } else {
        stepSelection(*event);
    }
}

void DrawingCanvas::stepSelection(const QKeyEvent& event)
{
    const Drawing& drawing = *m_editor.view()->drawing;
    DeviceSet devices = m_editor.selection().devices;
    std::vector<QRectF> boxes;
    boxes.reserve(drawing.devices.size());
    for (const DrawnDevice& device : drawing.devices)
        boxes.push_back(boxOf(device));
    int index = 0;
    if (!devices.empty()) {
        index = drawing.indexOf(devices.contains(m_cursor) ? m_cursor : *devices.rbegin());
        index = nearestTowards(event.key(), boxes[index], boxes).value_or(index);
    }
    m_cursor = drawing.devices[index].id;
    if (!event.modifiers().testFlag(Qt::ShiftModifier))
        devices.clear();
    devices.insert(m_cursor);
    m_editor.select({devices, {}});
    reveal(boxes[index]);
}

void DrawingCanvas::revealSelection()
{
    constexpr double kLeastLegibleZoom = 0.25;
    constexpr size_t kMostToZoomTo = 4;
    const DeviceSet& devices = m_editor.selection().devices;
    if (devices.empty())
        return;
    if (devices.size() <= kMostToZoomTo && camera().zoom() < kLeastLegibleZoom)
        zoomBy(2 * kLeastLegibleZoom / camera().zoom());
    reveal(boxOf(*m_editor.view()->drawing->find(*devices.begin())));
}

void DrawingCanvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(m_editor.canEdit() && event->mimeData()->hasFormat(kToolMimeType));
}

void DrawingCanvas::dropEvent(QDropEvent* event)
{
    const auto tool = static_cast<Tool>(
        std::clamp(event->mimeData()->data(kToolMimeType).toInt(), 0, static_cast<int>(Tool::OtherHost)));
    if (const std::optional<DeviceKind> kind = kindPlacedBy(tool); kind && m_editor.canEdit()) {
        holdStill();
        m_editor.place(tool, {snapped(camera().toWorld(event->position()), *kind, *m_editor.view()->drawing)});
        setFocus();
    }
}

} // namespace planner
