#pragma once

namespace planner {

/// A first look takes the likeliest layout without trying others, says nothing of a perfect fabric, and follows
/// failures for a shorter time.
enum class Depth { Full, FirstLook };

} // namespace planner
