#pragma once

#include "ui/documents/document.h"

namespace planner {

/// A4, at 96 units to the inch.
constexpr QSizeF kPageSize(794, 1123);
constexpr double kPageMargin = 68;
constexpr double kTextWidth = kPageSize.width() - 2 * kPageMargin;

/// One scene for each page, always in the light theme. The preview and the PDF paint the same ones.
std::vector<Scene> paginate(const Document& document);

} // namespace planner
