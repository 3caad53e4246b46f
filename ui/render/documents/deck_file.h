#pragma once

#include "report/documents/slides.h"

namespace planner {

/// As PDF, PPTX or HTML, by the path's ending. `stamp` heads each slide.
void exportDeck(const Project& project, Audience audience, const QString& path, Evaluator& evaluator,
                const QString& stamp = {}, const CancelToken& cancel = {});
/// For a file dialog.
QStringList deckFilters();

} // namespace planner
