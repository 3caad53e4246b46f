#pragma once

#include "app/report.h"
#include "app/request.h"

/// Each throws a Refusal for input that it cannot use. docs/commands.md lists their keys, which never change.
namespace planner {

Report simulateCommand(const Request& request);
Report bomCommand(const Request& request);
Report collectiveCommand(const Request& request);
Report trafficCommand(const Request& request);
/// Needs a QGuiApplication, for its fonts.
Report briefCommand(const Request& request);

} // namespace planner
