#pragma once

#include "ui/documents/document.h"

namespace planner {

/// Text stays text and figures stay vectors. A failure leaves any file at the path as it was.
void writePdf(const Document& document, const QString& path);

} // namespace planner
