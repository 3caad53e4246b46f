#pragma once

#include "purchase/topology/import.h"

class QWidget;

namespace planner {

/// Shows what the file holds, and asks what it does not say. Empty if the user cancels.
std::optional<ImportAnswers> askAboutImport(QWidget* parent, const QString& path, const Survey& survey,
                                            ImportAnswers likely, const Catalog& catalog);

} // namespace planner
