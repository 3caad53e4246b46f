#pragma once

#include "base/units.h"

#include <QStringList>

#include <optional>
#include <set>
#include <vector>

namespace planner {

/// The programs of nccl-tests and rccl-tests, and then those that test two adapters.
enum class Program {
    AllReduce,
    AllGather,
    ReduceScatter,
    AllToAll,
    SendReceive,
    Broadcast,
    Reduce,
    Gather,
    Scatter,
    Hypercube,
    /// Such as the uneven alltoallv.
    OtherCollective,
    /// It ended before anything showed which it is.
    SomeCollective,
    RdmaBandwidth,
    TcpBandwidth,
    RdmaLatency,
    RdmaRoundTrip
};

constexpr bool isCollective(Program program)
{
    return program <= Program::SomeCollective;
}

constexpr bool isLatency(Program program)
{
    return program >= Program::RdmaLatency;
}

/// One row of results. Of a collective it is that out of place, and `rate` is the bus bandwidth.
struct Sample {
    Bytes size;
    Duration time;
    Rate rate = {};
    /// The 99th percentile of a latency, where it is printed.
    Duration tail = {};
};

/// The errors that end a run, the most telling first.
enum class StopCause { Retries, Connection, LockedMemory, OutOfMemory, Gpu, TimeLimit, Network, Library };

struct Stop {
    StopCause cause = StopCause::Library;
    /// The words by which it was known. They name no host.
    QString words;
};

/// What debug lines and echoed commands say of how the traffic went. An empty value is not stated.
struct LogHints {
    std::optional<bool> usesSockets;
    std::optional<bool> usesGpuDirect;
    std::optional<bool> switchesReduce;
    /// The fewest that any server's library lists.
    std::optional<int> adapters;
    /// Those that NCCL_IB_HCA allows, and those that a connection uses.
    std::optional<int> allowedAdapters;
    std::set<int> adaptersInUse;
    /// It holds, whatever channels were planned.
    bool sharpFailed = false;
    std::optional<Stop> stop;
    bool namesBond = false;
    /// The value of NCCL_ALGO.
    QString algorithms;
    bool disablesNvls = false;
    /// The library made no channel that reduces in the NVLink switches.
    bool lacksNvls = false;
};

/// One start of one test program, as its log tells it.
struct LoggedRun {
    Program program = Program::SomeCollective;
    /// The rows of an all-gather and an all-to-all can look alike.
    bool mayBeAllToAll = false;
    /// Where it starts in its file.
    int line = 0;
    std::vector<Sample> samples;
    /// Its closing lines are there.
    bool isComplete = false;
    bool hasWrongValues = false;
    bool checksValues = true;
    LogHints hints;

    /// Zero where the log does not show them.
    int ranks = 0;
    int nodes = 0;
    /// What the rounded bandwidths allow, where only they give the ranks.
    std::pair<int, int> possibleRanks;
    /// Collectives side by side, which share the ranks out.
    int groups = 1;
    QStringList hosts;
    QString gpu;

    /// As in "mlx5_0".
    QString device;
    /// What the log says before the run or its lines, which is usually the host.
    QString label;
    /// Of the adapter that printed it.
    QString address;
    /// Of the adapter at the other end.
    QString peer;
    /// Both ends are in one host.
    bool isLoopback = false;
    std::optional<bool> isEthernet;
    /// Its rates are the sum of two ports.
    bool isDualPort = false;
    int streams = 1;
    /// Its rates have been halved.
    bool isTwoWay = false;

    Rate peak() const;
    /// Rows that take far longer than a larger size does. The first is often just cold.
    int stalls() const;
    /// That of the largest size, or for a latency the smallest. Of several such rows, the middle one.
    std::optional<Sample> deciding() const;
};

/// Collectives as the `collective` command names them, and the others by their usual program.
QString keyOf(Program program);
QString labelOf(Program program);

} // namespace planner
