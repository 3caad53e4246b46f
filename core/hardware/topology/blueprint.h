#pragma once

#include "base/ids.h"
#include "hardware/topology/switch_model.h"

#include <vector>

namespace planner {

enum class Tier { Leaf, Spine, Core };
inline constexpr std::array kTiers{Tier::Leaf, Tier::Spine, Tier::Core};

struct SwitchCounts {
    int leaves = 0;
    int spines = 0;
    int cores = 0;

    bool hangOnOne() const { return spines == 1 || leaves == 1; }
};

/// The server that all of a cluster is made of. A rack of trays counts as several servers in one domain.
struct ServerModel {
    QString key;
    GpuSpec gpu;
    int gpus = 0;
    int adapters = 0;
    /// Servers that share NVLink.
    int serversPerDomain = 1;
    /// Empty for the server's usual one.
    QString adapter = {};

    bool operator==(const ServerModel&) const = default;
};

ServerModel modelOf(const ServerSpec& spec);

struct Switch {
    Tier tier = Tier::Leaf;
    int model = 0;
    /// It has lost its PFC, ECN and trimming.
    bool hasDefaultSettings = false;
};

/// A cabled outlet of an adapter. An adapter that is split over planes has an outlet for each.
struct Port {
    ServerId server;
    int adapter = 0;
    int outlet = 0;
};

/// From the best to the worst. A link at half speed has half its rate instead.
enum class LinkHealth { Sound, BitErrors, Flapping, Down };

/// `lower` is the end nearer the servers, or of two switches in one tier the first.
struct Link {
    NodeId lower;
    NodeId upper;
    Rate rate;
    Length length = {};
    LinkHealth health = LinkHealth::Sound;
    /// To another hall, on top of its length within the two.
    Length distance = {};

    bool isDown() const { return health == LinkHealth::Down; }
};

constexpr Duration timeInFibre(Length length)
{
    return nanoseconds(5) * inMetres(length);
}

/// From a host without GPUs. It takes a port, and carries none of the job's traffic.
struct HostLink {
    int host = 0;
    NodeId upper;
    Rate rate;
};

struct DeviceLabel {
    DeviceId id;
    QString name;
};

/// What a drawing calls its devices. Those of a generated fabric are numbered: NVLink domains, then switches.
struct DeviceLabels {
    std::vector<DeviceLabel> domains;
    std::vector<DeviceLabel> switches;
    std::vector<DeviceLabel> otherHosts;
};

/// Servers and racks are split evenly among the halls, in order.
constexpr int hallOfDomain(int domain, int domains, int halls)
{
    return halls > 1 ? domain * halls / domains : 0;
}

/// The devices and cables of a cluster. Nodes are numbered switches first, then ports.
struct Blueprint {
    Fabric fabric = Fabric::None;
    ServerModel server;
    int servers = 0;
    int outletsPerAdapter = 1;
    std::vector<SwitchModel> switchModels;
    std::vector<Switch> switches;
    std::vector<Port> ports;
    std::vector<Link> links;
    int otherHosts = 0;
    std::vector<HostLink> hostLinks;
    DeviceLabels labels;
    OpticsChoice optics = OpticsChoice::Branded;
    int halls = 1;
    Length hallDistance;

    int hallOf(ServerId one) const
    {
        return hallOfDomain(one.index / server.serversPerDomain, servers / server.serversPerDomain, halls);
    }
};

/// For each switch, the hall of the nearest server below it.
std::vector<int> hallsOf(const Blueprint& blueprint);

/// For each switch, its plane: switches that cables join share one. Planes are numbered by their first switch.
std::vector<int> planesOf(const Blueprint& blueprint);

QString nameOf(Tier tier, int ordinal);

} // namespace planner
