#pragma once

#include "base/refusal.h"
#include "design/catalog/fabric.h"
#include "design/drawing.h"

namespace planner {

/// More than a drawing holds, because the trays of a rack become one device.
constexpr int kMostSurveyedDevices = 100'000;
constexpr int kMostSwitchPorts = 1'000'000;

enum class DeviceRole {
    Switch,
    Host,
    /// A router, or an adapter whose host has no name. It takes a switch port, but counts as no host.
    Endpoint,
    /// Out-of-band equipment, or a placeholder for uncabled ports.
    Outside,
};

struct SurveyedDevice {
    QString name;
    DeviceRole role = DeviceRole::Host;
    /// Text that may name a switch's model.
    QString description = {};
    std::optional<int> ports = {};
    /// Of a switch, from 1 at the leaves.
    std::optional<int> level = {};
    /// Of a host: a server or not, where the file leaves no doubt.
    std::optional<bool> hasGpus = {};
    /// The Slurm block or NVLink rack that a host belongs to.
    QString block = {};
    /// Zero where the file does not count them.
    int gpus = 0;
};

struct LinkEnd {
    /// A position in the survey's devices.
    int device = 0;
    QString adapter = {};
    /// Tells apart the ports of one adapter.
    int outlet = 0;
    /// The host's port from 0, where the file numbers it as a drawing does.
    std::optional<int> port = {};

    /// As the file calls it.
    QString name() const { return outlet > 0 && adapter.isEmpty() ? QString::number(outlet) : adapter; }
};

struct SurveyedLink {
    LinkEnd from;
    LinkEnd to;
    std::optional<Rate> rate = {};
};

/// A link is one cable, or says only that its first end is somewhere under its second.
enum class LinkMeaning { Cable, Membership };

/// All that a topology file says, whatever its format.
struct Survey {
    QString formatName;
    LinkMeaning meaning = LinkMeaning::Cable;
    std::optional<Fabric> fabric = {};
    /// A catalogue key, which only this program's own plans give.
    QString server = {};
    std::vector<SurveyedDevice> devices = {};
    std::vector<SurveyedLink> links = {};
    /// Faults of the file and what was passed over, in sentences.
    QStringList notes = {};

    int switchCount() const;
    int hostCount() const;
    int linkCount() const;

    bool isSwitch(int device) const { return devices[device].role == DeviceRole::Switch; }
    /// Whether a drawing can hold it: it joins a switch to another device of the fabric.
    bool isDrawable(const SurveyedLink& link) const;
    /// For each device, its drawable links.
    std::vector<int> cableCounts() const;
    /// The cables of the kind of host that has most of them, so that many small hosts do not outvote the servers.
    int usualHostCables() const;
};

/// Where a reader is in its file.
struct FilePlace {
    QString path;
    int line = 0;

    Refusal fault(const QString& cause) const;
    Refusal expected(const QString& what, const QString& found) const;
    /// Refuses a file that would hold this many.
    void checkLimits(qint64 devices, qint64 links) const;
};

/// Adds a sentence whose %1 lists the first few of the names, unless there are none.
void noteNames(QStringList& notes, const QString& sentence, const QStringList& names);
/// Adds a sentence whose %1 is the count, unless that is zero.
void noteCount(QStringList& notes, const QString& sentence, int count);

} // namespace planner
