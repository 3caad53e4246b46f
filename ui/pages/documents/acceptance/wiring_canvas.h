#pragma once

#include "purchase/acceptance/wiring_check.h"
#include "ui/render/scene/drawing_scene.h"
#include "ui/widgets/canvas/camera_canvas.h"

namespace planner {

QColor colourOf(WiringFault::Kind kind);

/// The design, with the links marked that were built otherwise.
class WiringCanvas : public CameraCanvas {
public:
    WiringCanvas();

    void present(std::shared_ptr<const WiringCheck> check, std::shared_ptr<const DrawingView> view);
    /// A place among the faults, or -1.
    void select(int fault);
    Scene scene() const override;

private:
    QRectF bounds() const override { return m_view ? m_view->bounds() : QRectF(); }
    TextTable numbers() const override;
    QString describe(QPointF point) const override;
    void press(const QMouseEvent& event) override;

    std::shared_ptr<const WiringCheck> m_check;
    std::shared_ptr<const DrawingView> m_view;
    int m_selected = -1;
};

} // namespace planner
