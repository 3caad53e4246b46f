#pragma once

#include "report/blocks/document.h"

namespace planner {

/// With text, tables and charts that can be edited, and the speaker's notes. `stamp` heads each slide.
void writePptx(const std::vector<Slide>& slides, const QString& path, const QString& stamp);

} // namespace planner
