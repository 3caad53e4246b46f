#include "ui/pages/documents/acceptance/wiring_canvas.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "report/acceptance/wiring_text.h"
#include "ui/widgets/appearance.h"

#include <QMouseEvent>
#include <span>

namespace planner {

QColor colourOf(WiringFault::Kind kind)
{
    const Theme& theme = currentTheme();
    return std::array{theme.worse, theme.series.at(0), theme.caution, theme.series.at(4)}.at(
        static_cast<size_t>(kind));
}

WiringCanvas::WiringCanvas() : CameraCanvas({Camera::Shape::Stretch, 2})
{
    setObjectName("wiringCanvas");
    setAccessibleName(Text::tr("The links that differ from the design"));
}

void WiringCanvas::present(std::shared_ptr<const WiringCheck> check, std::shared_ptr<const DrawingView> view)
{
    m_check = std::move(check);
    m_view = std::move(view);
    m_selected = -1;
    fit();
}

void WiringCanvas::select(int fault)
{
    m_selected = fault;
    redraw();
}

Scene WiringCanvas::scene() const
{
    constexpr int kMostMarks = 600;
    const Theme& theme = currentTheme();
    if (!m_view)
        return {theme.surface, {}, {}};
    const Selection nothing;
    const DrawingLook look{*m_view, camera(), nothing, {}, 300};
    Scene scene = buildDrawingScene(look, theme);
    const auto mark = [&](const WiringFault& fault, const WiringFault::End& to, double width, bool isThere) {
        if (!fault.from.id.isValid() || !to.id.isValid())
            return;
        const QLineF line(look.boxOf(m_view->drawing->indexOf(fault.from.id)).center(),
                          look.boxOf(m_view->drawing->indexOf(to.id)).center());
        // A link that should be there is dashed.
        const int dashes = isThere ? 1 : std::clamp(qRound(line.length() / 10), 2, 60);
        for (int dash = 0; dash < dashes; ++dash)
            scene.addLine({line.pointAt(1.0 * dash / dashes), line.pointAt((dash + (isThere ? 1 : 0.55)) / dashes)},
                          width, colourOf(fault.kind));
        scene.addDot(line.p1(), width + 1.5, colourOf(fault.kind));
    };
    for (int at = 0; at < countOf(m_check->faults); ++at) {
        const WiringFault& fault = m_check->faults[at];
        if (at >= kMostMarks && at != m_selected)
            continue;
        mark(fault, fault.found, at == m_selected ? 4 : 2, true);
        if (fault.wanted.id != fault.found.id)
            mark(fault, fault.wanted, at == m_selected ? 4 : 2, false);
    }
    return scene;
}

TextTable WiringCanvas::numbers() const
{
    return m_check ? repairTable(*m_check, countOf(m_check->faults)) : TextTable();
}

QString WiringCanvas::describe(QPointF point) const
{
    for (const DrawnDevice& device : m_view ? std::span(m_view->devices()) : std::span<const DrawnDevice>()) {
        if (camera().toScreen(boxOf(device)).contains(point))
            return device.name;
    }
    return {};
}

void WiringCanvas::press(const QMouseEvent& event)
{
    startPan(event.position());
}

} // namespace planner
