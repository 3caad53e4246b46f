#pragma once

#include "study/cluster_brief.h"
#include "ui/documents/document.h"

#include <QDate>

namespace planner {

Document briefDocument(const ClusterBrief& brief, QDate date);

} // namespace planner
