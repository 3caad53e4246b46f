#pragma once

#include "purchase/acceptance/judged_run.h"

namespace planner {

/// Holds each run against the median of those like it, which no run shows by itself. A server that lags fails, and
/// any other run is pointed out.
void comparePeers(std::vector<JudgedRun>& runs);

/// Of runs on some of the hosts: those hosts that are slow wherever they take part, and are not just the partners
/// of another.
QStringList slowHostsIn(const std::vector<const JudgedRun*>& runs);

} // namespace planner
