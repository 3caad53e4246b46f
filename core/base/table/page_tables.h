#pragma once

#include "base/table/grid.h"
#include "base/table/pdf_file.h"

namespace planner {

/// Finds rows and columns from where the words stand, whatever they say. A cell that wraps is joined again.
Grid gridOfPages(const std::vector<PageWords>& pages);

} // namespace planner
