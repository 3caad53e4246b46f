#pragma once

#include "ui/state/playback.h"

namespace planner {

/// The state behind one window, which all its pages share.
struct Workspace {
    Scheduler scheduler;
    ProjectDocument document;
    Simulation simulation{document, scheduler};
    Playback playback{simulation};
};

} // namespace planner
