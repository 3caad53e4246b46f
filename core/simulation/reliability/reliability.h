#pragma once

#include "base/random.h"
#include "base/units.h"
#include "simulation/depth.h"

#include <QString>

#include <array>
#include <map>
#include <vector>

namespace planner {

/// What can go wrong. The last two raise no alarm.
enum class Cause { Gpu, Server, Software, Nic, Optic, Link, Switch, SlowLink, Drift };
inline constexpr std::array kCauses{Cause::Gpu,  Cause::Server, Cause::Software, Cause::Nic,  Cause::Optic,
                                    Cause::Link, Cause::Switch, Cause::SlowLink, Cause::Drift};

constexpr bool isOfNetwork(Cause cause)
{
    return cause >= Cause::Nic;
}

/// Like parts that fail at random, with the same effect.
struct Hazard {
    Cause cause = Cause::Gpu;
    double parts = 0;
    /// Of one part.
    double failuresPerYear = 0;
    /// Until it is mended.
    Duration outage = {};
    /// Where it does not stop the job, what it adds to the step: one of these, drawn evenly.
    std::vector<double> slowdowns = {};
    /// Where it does: the GPUs that are out meanwhile.
    int gpusOut = 0;

    bool operator==(const Hazard&) const = default;
    bool interrupts() const { return slowdowns.empty(); }
    double perDay() const { return parts * failuresPerYear / 365; }
    /// Only a server's own parts are mended by putting another server in its place.
    bool takesSpare() const { return gpusOut > 0 && cause <= Cause::Nic; }
};

/// All that a long run depends on.
struct RunConditions {
    std::vector<Hazard> hazards;
    /// The job stands still for `stall` after each `interval` of compute. A checkpoint counts once `lag` more has
    /// passed.
    Duration interval;
    Duration stall;
    Duration lag = {};
    /// From a failure until the job computes again.
    Duration restart;
    int gpus = 1;
    /// The job shrinks and grows by a grain of whole replicas of the model. For each grain, the speed of its
    /// layout. The job takes whichever gets the most done.
    std::map<int, double> speedOfGrain = {{1, 1.0}};
    /// These stand in first.
    int idleGpus = 0;
    int spareServers = 0;
    Duration swap = {};
    /// The share of time in which flapping links hold the job up.
    double flapShare = 0;
    /// Of one run, with no loss at all.
    Duration work;

    bool operator==(const RunConditions&) const = default;
    double interruptionsPerDay() const;
};

enum class Loss { Checkpoints, Redone, Restarts, ServersOut, SlowFabric };
inline constexpr std::array kLosses{Loss::Checkpoints, Loss::Redone, Loss::Restarts, Loss::ServersOut,
                                    Loss::SlowFabric};

/// How a job fares over a long time. Goodput and the losses are shares of that time, and add up to 1.
struct Reliability {
    double goodput = 1;
    std::array<double, kLosses.size()> losses{};
    /// Their part that the network causes.
    double networkLoss = 0;
    /// A day, by cause.
    std::array<double, kCauses.size()> interruptions{};
    /// Of single runs, shortest first.
    std::vector<Duration> runTimes;

    double lossTo(Loss loss) const { return losses.at(static_cast<size_t>(loss)); }
    double interruptionsPerDay() const;
    double networkShareOfInterruptions() const;
    double networkShareOfLoss() const { return goodput < 1 ? networkLoss / (1 - goodput) : 0; }
};

/// A seeded Monte Carlo of one job that trains on and on, cut into runs. Each hazard draws from a stream of its
/// own, so designs with the same servers meet the same failures of them.
Reliability simulateLongRun(const RunConditions& conditions, Seed seed, Depth depth = Depth::Full);

QString keyOf(Cause cause);
QString labelOf(Cause cause);
QString keyOf(Loss loss);
QString labelOf(Loss loss);

} // namespace planner
