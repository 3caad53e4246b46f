#pragma once

#include "report/blocks/document.h"
#include "ui/render/scene/scene.h"

namespace planner {

/// 16:9, in points.
constexpr QSizeF kSlideSize(960, 540);
constexpr QRectF kSlideBody(40, 84, 880, 408);

/// What a presentation program draws by itself, so that it can be edited there.
struct SlideObject {
    QRectF box;
    std::variant<Bullets, TextTable, ChartSpec, Diagram> content;
    int textSize = 0;
};

/// Always light. Text that has too little room gets smaller, and the first label is the title. Given `objects`, it
/// leaves those out of the scene.
Scene sceneOf(const Slide& slide, int page, int pages, std::vector<SlideObject>* objects = nullptr);
/// A warning in the top right corner.
void addStamp(Scene& scene, const QString& stamp);
/// Of a diagram that has a slide to itself.
DrawContext wholeSlide();
/// Of the columns of a table that is so wide.
std::vector<double> widthsOnSlide(const TextTable& table, double width);
/// Whether the row has short values that differ.
bool standsOut(const TextTable& table, int row);

} // namespace planner
