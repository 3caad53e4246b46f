#pragma once

#include "purchase/topology/survey.h"

namespace planner {

/// Turns memberships into cables, and adds what that assumes to the notes.
Survey withAssumedCables(Survey survey, int adaptersPerHost, double oversubscription);

} // namespace planner
