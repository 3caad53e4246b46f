#pragma once

#include "design/catalog/parts.h"
#include "purchase/topology/survey.h"

/// A host is what runs one operating system: a server, or one tray of an NVLink rack.
namespace planner {

int adaptersPerHost(const ServerSpec& server);
/// How many cables each adapter has, on a host with that many.
int planesOf(int hostCables, const ServerSpec& server);

struct HostPort {
    int tray = 0;
    /// All the host's adapters' first outlets, then their second ones.
    int port = 0;
};

int serverPortOf(HostPort port, const ServerSpec& server);
HostPort hostPortOf(int serverPort, const ServerSpec& server);

/// What a device of a survey becomes.
enum class DeviceUse { Compute, OtherHost, Switch, LeftOut };

std::vector<DeviceUse> usesOf(const Survey& survey, QStringList& notes);

/// For each link, the port of the compute host at one of its ends, or zero.
std::vector<int> hostPortsOf(const Survey& survey, const std::vector<DeviceUse>& uses);

} // namespace planner
