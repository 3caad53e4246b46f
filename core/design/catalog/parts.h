#pragma once

#include "base/units.h"
#include "design/catalog/fabric.h"

#include <QString>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace planner {

/// How sure a figure is.
enum class Basis {
    Datasheet,
    Announced,
    ListPrice,
    StreetPrice,
    Estimate,
    Recalled,
    Convention,
    Entered,
    Measured
};

QString keyOf(Basis basis);
QString labelOf(Basis basis);
std::optional<Basis> basisFromKey(const QString& key);

struct Provenance {
    QString source;
    Basis basis = Basis::Estimate;
    /// The year of a price, or the month in which a datasheet figure was taken down.
    QString date;

    bool operator==(const Provenance&) const = default;
};

/// One line of the catalogue.
struct Fact {
    QString part;
    QString kind;
    QString attribute;
    QString value;
    QString unit;
    Provenance provenance;

    bool operator==(const Fact&) const = default;
};

struct Price {
    Money amount;
    Provenance provenance;
};

/// The shape of a plug, or those that a cage takes. Where the catalogue names none, it is taken to be any.
class Forms {
public:
    Forms() = default;
    /// From words such as "OSFP or QSFP112".
    static Forms ofPlug(const QString& text);
    /// With the older plugs that also fit.
    static Forms ofCage(const QString& text);

    bool runs(Forms plug) const { return (m_bits & plug.m_bits) != 0; }
    auto operator<=>(const Forms&) const = default;

private:
    unsigned m_bits = ~0U;
};

/// What a device takes of a rack.
struct Footprint {
    int rackUnits = 1;
    /// A switch's typical power is without its optics, and its most with them.
    Power typical;
    Power most;
    bool needsLiquid = false;

    bool operator==(const Footprint&) const = default;
};

/// Of the linear layers. Everything else stays in 16 bits.
enum class Precision { Bf16, Fp8, Fp4 };

QString keyOf(Precision precision);

/// What goes with a maker's GPUs: the link between those of a server, the collective library and the tools.
struct Platform {
    QString link;
    QString library;
    /// With which perftest sends from a GPU's memory.
    QString gpuMemoryOption;
    /// Lines for a shell.
    QString inventoryCommand;
    QString linkCommand;
    QString diagnosticCommand;
    QString burnCommand;

    bool operator==(const Platform&) const = default;
};

/// In words that are true of any GPU.
Platform anyPlatform();

/// A maker of switches, with what it supplies for the networks beside the compute fabric.
struct MakerSpec {
    QString key;
    QString name;
    QString frontEndSwitch;
    QString outOfBandSwitch;
    /// Of its InfiniBand fabrics: the appliance that manages one, and the licence for each adapter.
    QString fabricManager;
    QString managerLicence;
};

/// Whose a module or cable is.
struct Brand {
    /// Empty for one that anybody sells.
    QString maker;
    /// The part of which it is another maker's version, or else its own name.
    QString type;
};

struct GpuSpec {
    QString name;
    /// Dense, in the order of Precision. Zero for one that it lacks.
    std::array<FlopRate, 3> peaks{};
    /// Of the units that softmax waits for.
    FlopRate exponentials;
    /// Zero where it is not known.
    Power power;
    Bytes memory;
    Rate memoryRate;
    /// Of the platform's link, one way.
    Rate scaleUpRate;
    /// Zero where a switch joins the GPUs. Otherwise each has a link of its own to every other.
    Rate scaleUpRatePerPeer;
    /// The share of its rate at which the scale-up switch adds up. Zero where it cannot.
    double scaleUpReduction = 0;
    /// The fastest 16-bit matrix product that was measured on it. Zero where none is published.
    FlopRate bestProduct = {};
    Platform platform = {};

    FlopRate peak(Precision precision = Precision::Bf16) const { return peaks.at(static_cast<size_t>(precision)); }
    bool operator==(const GpuSpec&) const = default;
};

/// What is bought as one unit and shares one scale-up domain: a server, or a rack of compute trays.
struct ServerSpec {
    QString key;
    QString name;
    GpuSpec gpu;
    int gpus = 0;
    int trays = 1;
    int adapters = 0;
    int cages = 0;
    /// The most that the host's bus feeds to one adapter.
    Rate adapterRate;
    /// Empty where adapters are bought apart.
    QString builtInAdapter;
    /// Of those that are bought apart: the one that it is usually sold with, and the one that a design asks for.
    QString usualAdapter;
    QString chosenAdapter = {};
    /// Where the maker fits only one of the adapter's kinds of cage.
    std::optional<Forms> cageForms;
    QString usualSwitch;
    bool isAnnouncedOnly = false;
    Footprint footprint;
};

struct SwitchSpec {
    QString name;
    std::vector<Fabric> fabrics;
    /// Lower goes first; switches without one are used only when asked for.
    std::optional<int> preference;
    int cages = 0;
    bool hasTwinPortCages = false;
    Forms cageForms;
    /// Alternative ways to split the cages, not a sum.
    std::map<Rate, int> portsByRate;
    Duration latency;
    Bytes buffer;

    Footprint footprint;
    QString maker;
    /// Of a chassis: the part that holds its cages.
    QString lineCard;
    /// Its optics sit beside the chip, so it takes fibres and no modules.
    bool isCoPackaged = false;
    /// It cuts packets into cells, sprays those over all links, and sends only against the receiving port's
    /// credits.
    bool isScheduled = false;
    bool isSpineOnly = false;
    /// Where only these cages lead up, and only to this spine.
    int uplinkCages = 0;
    QString spine;

    bool operator==(const SwitchSpec&) const = default;
    /// It changes more than the price, so it is used only where a design names it.
    bool isSpecial() const { return !lineCard.isEmpty() || isCoPackaged || isScheduled; }

    bool runs(Fabric fabric) const;
    /// Faster ports also run slower. Zero where the switch does not reach the rate.
    int portsAt(Rate rate) const;
    Rate fastestPort() const { return portsByRate.rbegin()->first; }
    /// The fastest module that a cage takes.
    Rate cageRate() const { return fastestPort() * portsByRate.rbegin()->second / cages; }
    /// OSFP and QSFP-DD cages have eight lanes, and the QSFP ones before them four.
    int cageLanes() const { return cageRate() >= gbps(400) ? 8 : 4; }
    Rate laneRate() const { return cageRate() / cageLanes(); }
    int linksPerCage(Rate rate) const;
    /// Whether an adapter's four lanes are fast enough for links that share a cage's lanes with others.
    bool suitsAdapter(Rate linkRate, Rate adapterRate) const;
};

struct AdapterSpec {
    QString name;
    std::vector<Fabric> fabrics;
    /// Over all its ports.
    Rate rate;
    Forms cageForms;
    Rate infiniBandPort;
    Rate ethernetPort;

    bool runs(Fabric fabric) const;
    Rate fastestPort(Fabric fabric) const { return fabric == Fabric::InfiniBand ? infiniBandPort : ethernetPort; }
};

enum class Medium { Multimode, SingleMode };

struct TransceiverSpec {
    QString name;
    Rate rate;
    bool twinPort = false;
    bool isLinear = false;
    Medium medium = Medium::Multimode;
    Length reach;
    int lanes = 4;
    Power power;
    Forms form;
    /// False where its lanes are wavelengths on one pair of fibres.
    bool takesMpo = true;
    Brand brand = {};

    /// On the fibre. A module runs at no other.
    Rate laneRate() const { return rate / lanes; }
};

/// A cable that includes its ends: passive or active copper, or an active optical one.
struct CableSpec {
    QString name;
    bool isCopper = false;
    Rate rate;
    bool twinPort = false;
    /// Its far end is two plugs of half the rate.
    bool splits = false;
    Length reach;
    Power powerPerEnd;
    /// Of its plugs, or of a splitter's far ends.
    Forms form;
    Brand brand = {};
};

/// What carries a link to another hall. It is priced for each end and each `rate` of the links.
struct TransportSpec {
    QString name;
    Rate rate;
    Length reach;
};

struct FibreSpec {
    QString name;
    Medium medium = Medium::Multimode;
    Length reach;
    Length splitterReach;
};

} // namespace planner
