#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/catalog/catalog.h"

#include <algorithm>

// The catalogue's facts, read as typed parts.

namespace planner {

Brand Catalog::brandOf(const QString& part) const
{
    return {text(part, "maker"), find(part, "like") ? text(part, "like") : part};
}

Platform anyPlatform()
{
    return {Text::tr("Scale-up"), "NCCL",     "$GPU_MEMORY_OPTION", "$GPU_INVENTORY", "$GPU_LINKS",
            "$GPU_DIAGNOSTIC",    "$GPU_LOAD"};
}

Platform Catalog::readPlatform(const QString& part) const
{
    const Platform any = anyPlatform();
    const auto textOr = [&](const char* attribute, const QString& otherwise) {
        return find(part, attribute) ? text(part, attribute) : otherwise;
    };
    return {textOr("scale_up_link", any.link),
            textOr("library", any.library),
            textOr("gpu_memory_option", any.gpuMemoryOption),
            textOr("inventory_command", any.inventoryCommand),
            textOr("link_command", any.linkCommand),
            textOr("diagnostic_command", any.diagnosticCommand),
            textOr("burn_command", any.burnCommand)};
}

std::vector<Fabric> Catalog::fabricsOf(const QString& part) const
{
    const QStringList words = QString(text(part, "protocols") + u' ' + text(part, "also_runs")).split(u' ');
    std::vector<Fabric> fabrics;
    for (const Fabric fabric : kFabrics) {
        const bool plainEthernet = fabric == Fabric::Roce || fabric == Fabric::Tcp;
        if (words.contains(plainEthernet ? "ethernet" : keyOf(fabric)))
            fabrics.push_back(fabric);
    }
    return fabrics;
}

Medium Catalog::mediumOf(const QString& part) const
{
    return text(part, "medium") == "multimode" ? Medium::Multimode : Medium::SingleMode;
}

GpuSpec Catalog::readGpu(const QString& part) const
{
    // Where a datasheet is silent, these are as on B200.
    constexpr double kFlopsPerExponential = 450;
    constexpr double kReductionShare = 0.74;
    const int peak = count(part, "bf16_dense");
    const double exponentials = numberOr(part, "exponentials", 0);
    // A size that the user typed goes before the one that the maker ships.
    const int memory = count(part, "hbm");
    const Fact* shipped = find(part, "hbm_as_shipped");
    const bool isShipped = shipped && (shipped->provenance.basis == Basis::Entered ||
                                       find(part, "hbm")->provenance.basis != Basis::Entered);
    return {.name = part,
            .peaks = {teraflopsPerSecond(peak), teraflopsPerSecond(numberOr(part, "fp8_dense", 0)),
                      teraflopsPerSecond(numberOr(part, "fp4_dense", 0))},
            .exponentials = teraflopsPerSecond(exponentials > 0 ? exponentials : peak / kFlopsPerExponential),
            .power = watts(numberOr(part, "power_max", 0)),
            // What datasheets call GB here is 2^30 bytes.
            .memory = gibibytes(isShipped ? number(part, "hbm_as_shipped") : memory),
            .memoryRate = gigabytesPerSecond(1000 * number(part, "hbm_bandwidth")),
            .scaleUpRate = gigabytesPerSecond(count(part, "scale_up_bandwidth")),
            .scaleUpRatePerPeer = gigabytesPerSecond(numberOr(part, "scale_up_per_peer", 0)),
            .scaleUpReduction = text(part, "scale_up_reduction") == "1"
                                    ? std::min(1.0, numberOr(part, "scale_up_reduction_share", kReductionShare))
                                    : 0,
            .bestProduct = teraflopsPerSecond(numberOr(part, "bf16_measured", 0)),
            .platform = readPlatform(text(part, "platform"))};
}

ServerSpec Catalog::readServer(const QString& part) const
{
    return {
        .key = text(part, "key"),
        .name = part,
        .gpu = readGpu(text(part, "gpu")),
        .gpus = count(part, "gpus"),
        .trays = find(part, "compute_trays") ? count(part, "compute_trays") : 1,
        .adapters = count(part, "compute_ports"),
        .cages = count(part, "compute_cages"),
        .adapterRate = gbps(count(part, "gbps_per_port")),
        .builtInAdapter = text(part, "adapter"),
        .usualAdapter = text(part, "usual_adapter"),
        .cageForms = find(part, "cage") ? std::optional(Forms::ofCage(text(part, "cage"))) : std::nullopt,
        .usualSwitch = text(part, "usual_switch"),
        .isAnnouncedOnly = find(part, "gpus")->provenance.basis == Basis::Announced,
        .footprint = footprintOf(part),
    };
}

AdapterSpec Catalog::readAdapter(const QString& part) const
{
    const int whole = count(part, "gbps");
    const auto port = [&](const char* attribute) {
        return gbps(find(part, attribute) ? std::min(whole, count(part, attribute)) : whole);
    };
    return {.name = part,
            .fabrics = fabricsOf(part),
            .rate = gbps(whole),
            .cageForms = Forms::ofCage(text(part, "cage")),
            .infiniBandPort = port("infiniband_port"),
            .ethernetPort = port("ethernet_port")};
}

SwitchSpec Catalog::switchNamed(const QString& part) const
{
    SwitchSpec spec;
    spec.name = part;
    spec.fabrics = fabricsOf(part);
    if (find(part, "preference"))
        spec.preference = count(part, "preference");
    spec.cages = count(part, "cages");
    spec.hasTwinPortCages = text(part, "cage").contains("twin-port");
    spec.cageForms = Forms::ofCage(text(part, "cage"));
    for (const int speed : {100, 200, 400, 800, 1600}) {
        const QString attribute = QStringLiteral("ports_%1g").arg(speed);
        if (find(part, attribute))
            spec.portsByRate[gbps(speed)] = count(part, attribute);
    }
    if (spec.portsByRate.empty())
        throw Refusal(
            Text::tr("The catalogue gives the switch %1 no ports of 100 to 1,600 Gb/s.").arg(quoted(part)));
    spec.latency = nanoseconds(numberOr(part, "latency", 0));
    spec.buffer = megabytes(find(part, "latency") ? number(part, "buffer") : 0);
    spec.footprint = footprintOf(part);
    spec.maker = text(part, "maker");
    spec.lineCard = text(part, "line_card");
    if (!spec.lineCard.isEmpty())
        count(spec.lineCard, "cages");
    spec.isCoPackaged = text(part, "cage").contains("co-packaged");
    spec.isScheduled = text(part, "scheduled") == "1";
    spec.isSpineOnly = text(part, "spine_only") == "1";
    spec.uplinkCages = find(part, "uplink_cages") ? std::min(spec.cages - 1, count(part, "uplink_cages")) : 0;
    spec.spine = text(part, "spine");
    return spec;
}

void Catalog::addPart(const QString& part, const QString& kind)
{
    // Servers without a key and switches without a latency are on record, but cannot be simulated.
    if (kind == "server" && find(part, "key")) {
        const ServerSpec& server = m_servers.emplace_back(readServer(part));
        if (server.gpus % server.trays != 0 || server.adapters % server.trays != 0 ||
            server.cages % server.trays != 0)
            throw Refusal(
                Text::tr("The GPUs, ports and cages of %1 must divide evenly among its trays.").arg(quoted(part)));
    } else if (kind == "switch" && find(part, "latency")) {
        m_switches.push_back(switchNamed(part));
    } else if (kind == "nic") {
        m_adapters.push_back(readAdapter(part));
    } else if (kind == "transceiver") {
        const bool twinPort = text(part, "twin_port") == "1";
        const int usualLanes = twinPort ? 8 : 4;
        m_transceivers.push_back({part, gbps(count(part, "gbps")), twinPort, text(part, "linear") == "1",
                                  mediumOf(part), metres(number(part, "reach")),
                                  find(part, "lanes") ? count(part, "lanes") : usualLanes,
                                  footprintOf(part).typical, Forms::ofPlug(text(part, "form")),
                                  text(part, "connector") != "LC", brandOf(part)});
    } else if (kind == "aoc" || kind == "dac" || kind == "acc") {
        m_cables.push_back({part, kind != "aoc", gbps(count(part, "gbps")), text(part, "twin_port") == "1",
                            text(part, "far_ends") == "2", metres(number(part, "reach")),
                            watts(numberOr(part, "power_per_end", 0)), Forms::ofPlug(text(part, "form")),
                            brandOf(part)});
    } else if (kind == "transport" && find(part, "reach")) {
        m_transports.push_back({part, gbps(count(part, "gbps")), metres(number(part, "reach"))});
    } else if (kind == "maker") {
        m_makers.push_back({text(part, "key"), part, switchNamed(text(part, "front_end_switch")).name,
                            switchNamed(text(part, "out_of_band_switch")).name, text(part, "fabric_manager"),
                            text(part, "manager_licence")});
    } else if (kind == "fibre") {
        const double reach = number(part, "reach");
        m_fibres.push_back({part, mediumOf(part), metres(reach), metres(numberOr(part, "splitter_reach", reach))});
    }
}

} // namespace planner
