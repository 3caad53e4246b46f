#pragma once

#include "purchase/acceptance/assessment.h"
#include "purchase/acceptance/suspects.h"

namespace planner {

constexpr int kMostGpusDiagnosed = 32'768;

/// From the likeliest down.
enum class SuspectFit { StatedByLog, Fits, Misses, RuledOut };

QString keyOf(SuspectFit fit);
QString labelOf(SuspectFit fit);

/// Why a suspect stands where it does.
enum class Grounds {
    StatedAndFits,
    StatedOnly,
    Denied,
    TooSlight,
    OtherFigures,
    Widespread,
    FasterRun,
    FasterSize,
    NamesBond,
    Fits
};

/// A suspect in the form that comes closest to the logs.
struct RankedSuspect {
    Suspect suspect = Suspect::Sockets;
    SuspectForm form;
    SuspectFit fit = SuspectFit::Misses;
    Grounds grounds = Grounds::OtherFigures;
    /// What it would make of the diagnosis's figure, and of its run's curve if that is a collective's.
    Rate rate;
    std::vector<Sample> curve;
    /// About the share by which it misses the measurements.
    double misfit = 0;
    /// The place of the run that was too fast for it, if that is the ground.
    int fasterRun = 0;
};

/// The usual suspects, simulated and held against one test that falls short.
struct Diagnosis {
    TestId test = TestId::AllReduce;
    /// The place of its worst run.
    int run = 0;
    /// That run's deciding figure, or across leaves the mean of all.
    Rate measured;
    /// Empty for a test within one server, and for a cluster past the limit.
    std::vector<RankedSuspect> suspects;
    /// Those that fit best. The logs cannot tell several apart.
    std::vector<Suspect> likeliest;
};

/// One for each test that falls short. The design and topology are those that were assessed.
std::vector<Diagnosis> diagnose(const Assessment& assessment, const Plan& plan, const Topology& topology,
                                const CancelToken& cancel = {});

} // namespace planner
