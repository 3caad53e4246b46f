#pragma once

#include <QString>
#include <vector>

namespace planner {

/// A fabric's hosts and switches, and the cables between them.
struct CabledFabric {
    struct Device {
        QString name;
        /// 0 for a host, 1 for a leaf, and so on.
        int level = 0;
    };

    struct Cable {
        /// Places among the devices.
        int lower = 0;
        int upper = 0;
        /// Of a host, from 0.
        int port = 0;
        QString lowerPort = {};
        QString upperPort = {};
    };

    /// In the order in which they stand.
    std::vector<Device> devices;
    std::vector<Cable> cables;
};

struct DeviceMatch {
    /// For each device as built, its place in the design, or -1.
    std::vector<int> planned;
    /// Nearly all bear the design's names. Otherwise they are known by their cables.
    bool isByName = false;
};

DeviceMatch matchDevices(const CabledFabric& built, const CabledFabric& design);

/// For each port of the built hosts, the design's port that most of them have cabled like it.
std::vector<int> matchHostPorts(const CabledFabric& built, const CabledFabric& design, const DeviceMatch& match);

} // namespace planner
