#pragma once

#include "purchase/acceptance/logged_run.h"

namespace planner {

enum class Algorithm;

/// From a debug line of NCCL or RCCL.
void noteDebugMessage(LogHints& hints, const QString& message);
/// From a command or an environment that the log repeats, or the library's own echo of a setting.
void noteSettings(LogHints& hints, const QString& line);
/// From any line of a log.
void noteError(LogHints& hints, const QString& line);

/// Those that the settings leave to an all-reduce within one NVLink domain, or across several.
std::vector<Algorithm> allReduceAlgorithmsIn(const LogHints& hints, bool crossesFabric);

} // namespace planner
