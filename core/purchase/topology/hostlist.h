#pragma once

#include "purchase/topology/survey.h"

namespace planner {

/// Expands Slurm's notation, as in "r[1-2]n[01-18,20],login". Counts before it allocates.
QStringList expandHostlist(const QString& list, const FilePlace& place);

/// The reverse, in natural order and with one bracket group to a name, which every release of Slurm reads.
QString compressHostlist(QStringList names);

} // namespace planner
