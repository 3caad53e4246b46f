#pragma once

#include "report/blocks/document.h"

namespace planner {

/// One web page that loads nothing: a section for each slide, with the traffic in motion, and the what-ifs folded
/// away.
void writeHtml(const std::vector<Slide>& slides, const std::vector<Slide>& whatIfs, const QString& path,
               const QString& stamp);

} // namespace planner
