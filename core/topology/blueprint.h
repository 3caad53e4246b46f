#pragma once

#include "base/ids.h"
#include "base/units.h"
#include "catalog/parts.h"

#include <vector>

namespace planner {

enum class Tier { Leaf, Spine, Core };

struct SwitchCounts {
    int leaves = 0;
    int spines = 0;
    int cores = 0;
};

/// A kind of switch as it is set up in a fabric.
struct SwitchModel {
    /// The catalogue's part. For a generic switch, the part that it is scaled from.
    QString part;
    bool isGeneric = false;
    /// At the links' speed.
    int ports = 0;
    int portsPerCage = 1;
    /// The fastest module that a cage takes.
    Rate cageRate;
    bool hasTwinPortCages = false;
    /// Its size, and so its price, as a share of the part's.
    double scale = 1;
    Duration latency;
    Bytes buffer;

    bool operator==(const SwitchModel&) const = default;
};

/// The server that all of a cluster is made of. A rack of trays counts as several servers in one domain.
struct ServerModel {
    QString key;
    GpuSpec gpu;
    int gpus = 0;
    int adapters = 0;
    /// Servers that share NVLink.
    int serversPerDomain = 1;

    bool operator==(const ServerModel&) const = default;
};

struct Switch {
    Tier tier = Tier::Leaf;
    int plane = 0;
    int model = 0;
};

/// One adapter's connection to one plane.
struct Port {
    ServerId server;
    int adapter = 0;
    int plane = 0;
};

/// `lower` is the end nearer the servers.
struct Link {
    NodeId lower;
    NodeId upper;
    Rate rate;
    Length length;
};

/// The devices and cables of a cluster. Nodes are numbered switches first, then ports.
struct Blueprint {
    Fabric fabric = Fabric::None;
    ServerModel server;
    int servers = 0;
    int planes = 0;
    std::vector<SwitchModel> switchModels;
    std::vector<Switch> switches;
    std::vector<Port> ports;
    std::vector<Link> links;
};

} // namespace planner
