#pragma once

#include "report/blocks/chart_spec.h"
#include "ui/render/scene/scene.h"
#include "ui/render/scene/theme.h"

namespace planner {

/// Bars stand under the chart's title, in as many rows as fit. Lines and dots stand under their key, and the title
/// is left to a caption.
Scene sceneOf(const ChartSpec& chart, const DrawContext& context);
/// A design's letter in its coloured box, and the name after it.
void addNameTag(Scene& scene, const DrawContext& context, int place, const QString& name);

double widthOf(const QString& text, int size, QFont::Weight weight);

} // namespace planner
