#pragma once

#include "base/units.h"

#include <QString>

#include <array>
#include <vector>

namespace planner {

/// Every constant that is fitted to measurements or estimated, rather than read off a datasheet or a standard.
/// resources/calibration.csv holds their values and meanings. Arrays follow the enumerations in stacks.h.
struct Calibration {
    double matmulEfficiency = 0;
    double powerExponent = 0;
    double energyExponent = 0;
    double narrowExponent = 0;
    double idleOutputs = 0;
    double idleOutputsExponent = 0;
    double operandExposure = 0;
    Duration kernelOverhead;
    double memoryEfficiency = 0;
    double castPasses = 0;
    double scorePasses = 0;
    double portableSoftmax = 0;
    double lossPasses = 0;
    double splitLossPasses = 0;
    std::array<double, 3> passes{};
    double accumulationPasses = 0;
    double shardCopyPasses = 0;
    std::array<double, 3> sortingPasses{};
    double expertPadding = 0;
    std::array<Duration, 3> dispatch{};
    Duration graphDispatch;
    Duration expertDispatch;
    double dispatchOverlap = 0;
    double selectiveShare = 0;
    Duration stepOverhead;
    double speedSpread = 0;
    Duration hostJitter;
    double transferOverlap = 0;
    double interference = 0;
    double shardInterference = 0;
    double tensorExposure = 0;
    double expertExchangeSlowdown = 0;
    double perTensorEfficiency = 0;
    double libraryEfficiency = 0;
    double directEfficiency = 0;
    double switchReductionEfficiency = 0;
    double reductionSpread = 0;
    double scaleUpEfficiency = 0;
    double meshEfficiency = 0;
    double scaleUpReductionEfficiency = 0;
    double lowLatencyShare = 0;
    double ringOverlap = 0;
    double ringHiding = 0;
    double pipelineFill = 0;
    double mostPipelineFill = 0;
    Duration proxyLatency;
    Duration multicastLatency;
    double poolEfficiency = 0;
    Rate sendRate;
    Duration slowRestart;
    Rate tcpConnectionLimit;
    Rate tcpHostLimit;
    double bufferShare = 0;
    double dcqcnUndershoot = 0;
    double dcqcnRipple = 0;
    double lossTimeouts = 0;
    double sprayWait = 0;
    double usableMemory = 0;
    double quotedPriceSpread = 0;
    double listedPriceSpread = 0;
    double estimatedPriceSpread = 0;
    double fabricWaitSpread = 0;
    double unmeasuredSpread = 0;
    double failureSpread = 0;
};

/// One line of that file, in the unit that its name ends in.
struct Constant {
    QString name;
    double value = 0;
    /// What physics or the literature would suggest. The fit starts there, and is drawn gently back to it.
    double expected = 0;
    double least = 0;
    double most = 0;
    QString meaning;

    bool isFitted() const { return least < most; }
};

const std::vector<Constant>& builtInConstants();
Calibration calibrationOf(const std::vector<Constant>& constants);
/// From the built-in constants.
const Calibration& calibration();

} // namespace planner
