#pragma once

#include "design/plan.h"
#include "purchase/topology/import.h"

namespace planner {

/// The survey as a tidy drawing, named after its file, with a job that suits its size.
Plan importedDesign(const QString& path, const Survey& survey, const ImportAnswers& answers,
                    const std::shared_ptr<const Catalog>& catalog);

} // namespace planner
