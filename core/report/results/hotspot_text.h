#pragma once

#include "study/hotspots.h"

namespace planner {

struct Fix;

/// As in "Leaf 3 → Spine 7".
QString placeOf(const Lane& lane, const Topology& topology);

/// As in "5 flows hashed onto one link".
QString summaryOf(HotspotCause cause, int flows);

/// Why it happens, in a sentence or two.
QString explanationOf(HotspotCause cause, Balancing balancing);

/// As in "Server 12 → 87, GPU 3".
QString describeLeg(const Leg& leg, const Topology& topology);

/// For the button that applies it.
QString labelOf(const Fix& fix);

} // namespace planner
