#pragma once

#include "design/catalog/parts.h"
#include "design/drawing.h"

namespace planner {

/// A topology.conf for Slurm: blocks for NVLink racks, and otherwise a tree. Refuses a drawing that gives neither.
QString slurmTopologyOf(const Drawing& drawing, const ServerSpec& server);

/// A Graphviz cabling plan with one edge for each cable, which readTopologyFile() reads back.
QString dotOf(const Drawing& drawing, const ServerSpec& server, Fabric fabric);

} // namespace planner
