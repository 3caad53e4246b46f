#pragma once

#include "report/blocks/document.h"
#include "ui/render/scene/scene.h"

namespace planner {

/// The width of the text on every paper, at 96 units to the inch.
constexpr double kTextWidth = 658;

/// The room of one of several charts, which stand two abreast.
QRectF cellOf(const QRectF& frame, int index, int charts);
/// Without its caption.
Scene sceneOf(const Diagram& diagram, const DrawContext& context);
/// What it takes on a page, and its scene there.
double heightOnPage(const Diagram& diagram);
Scene sceneOnPage(const Diagram& diagram);

} // namespace planner
