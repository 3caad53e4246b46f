#pragma once

#include "base/random.h"
#include "base/units.h"
#include "catalog/fabric.h"

#include <QString>

#include <array>
#include <optional>

namespace planner {

constexpr int kMostGpus = 262'144;
inline constexpr std::array kPortSpeeds{gbps(100), gbps(200), gbps(400), gbps(800), gbps(1600)};

enum class Wiring { RailOptimized, TopOfRack };
enum class Balancing { Ecmp, EnhancedEcmp, Pinned, Adaptive, Spray };
enum class Placement { Packed, Scattered };
enum class Separation { OwnNetwork, Shared };

/// What the generator builds a Clos network from. An empty value is left to the planner.
struct Recipe {
    int gpus = 1024;
    QString server = QStringLiteral("dgx-h100");
    Fabric fabric = Fabric::InfiniBand;
    /// Over all planes.
    Rate ratePerGpu = gbps(400);
    int planes = 1;
    std::optional<int> switchPorts;
    std::optional<int> tiers;
    /// At the leaves: capacity down over capacity up.
    double oversubscription = 1;
    Wiring wiring = Wiring::RailOptimized;

    bool operator==(const Recipe&) const = default;
};

/// The settings of a fabric that change no hardware.
struct Tuning {
    Balancing balancing = Balancing::Adaptive;
    int queuePairs = 1;
    bool inNetworkReduction = false;

    bool operator==(const Tuning&) const = default;
};

struct TrainingJob {
    QString model = QStringLiteral("llama-3-70b");
    /// Sequences in one step.
    int globalBatch = 512;
    int sequenceLength = 8192;
    /// Degrees of parallelism that the layout search must keep.
    std::optional<int> tensor;
    std::optional<int> pipeline;
    std::optional<int> expert;
    Placement placement = Placement::Packed;

    bool operator==(const TrainingJob&) const = default;
};

/// Whether storage and management get networks of their own.
struct SideNetworks {
    Separation storage = Separation::OwnNetwork;
    Separation management = Separation::OwnNetwork;

    bool operator==(const SideNetworks&) const = default;
};

/// Everything that the user chooses about one cluster. A plain value.
struct Design {
    QString name;
    Recipe recipe;
    Tuning tuning;
    TrainingJob job;
    SideNetworks sideNetworks;
    Seed seed{1};

    bool operator==(const Design&) const = default;
};

/// Choosing a fabric also chooses its usual tuning.
void setFabric(Design& design, Fabric fabric);
/// Choosing a way of balancing also chooses its usual number of queue pairs.
void setBalancing(Tuning& tuning, Balancing balancing);
/// Choosing a model also chooses its batch and sequence length, and frees the layout.
void setModel(TrainingJob& job, const QString& key);

QString labelOf(Balancing balancing);

/// The defaults, under a name.
Design newDesign();
/// The first thing that a new user sees: untuned RoCE under a scattered job.
Design workedExample();

} // namespace planner
