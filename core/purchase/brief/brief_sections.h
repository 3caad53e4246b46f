#pragma once

#include "design/paperwork.h"

#include <vector>

namespace planner {

/// In order. Those who rent have no say in the optics, the site or the installation.
std::vector<BriefSection> sectionsOf(Deal deal);
/// Its name in commands and files.
QString keyOf(BriefSection section);
QString labelOf(BriefSection section);
/// From its key, or its number in the full brief. Refuses other words, saying what was expected.
BriefSection parseSection(const QString& text);

QString keyOf(Paper paper);
QString keyOf(Deal deal);
QString keyOf(Wording wording);
QString keyOf(Ask ask);
QString keyOf(JobScheduler scheduler);

} // namespace planner
