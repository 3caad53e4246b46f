#pragma once

#include "ui/render/scene/fault_marks.h"
#include "ui/render/scene/scene.h"
#include "ui/render/scene/theme.h"
#include "ui/render/scene/traffic_view.h"
#include "ui/render/scene/viewport.h"

namespace planner {

struct ServerShades;

/// What a fabric's picture shows besides its wiring.
struct SceneState {
    /// Drives the packets along the links. Empty for a still picture.
    std::optional<Duration> motionClock;
    const ServerShades* servers = nullptr;
    const FaultMarks* faults = nullptr;
    std::optional<int> selectedBundle;
    std::optional<Device> selectedDevice;
    /// The names in a drawing may give away a maker or a project. Without them, its devices are numbered.
    bool showsOwnNames = true;
};

/// The bundles worth drawing, the least important first: never more than a frame can draw, and every hot one
/// before any calm one.
std::vector<int> bundlesInView(const Viewport& viewport, const TrafficView& traffic);

/// The one under the point. A hot or faulty bundle is easier to hit than a calm one.
std::optional<int> bundleAt(QPointF point, const Viewport& viewport, const TrafficView& traffic,
                            const FaultMarks* faults);
std::optional<int> bundleWith(LinkId link, const MapLevel& level);

/// Colour is contention; width and motion are load.
Scene buildFabricScene(const Viewport& viewport, const TrafficView& traffic, const SceneState& state,
                       const Theme& theme);

} // namespace planner
