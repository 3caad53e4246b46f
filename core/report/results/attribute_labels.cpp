#include "report/results/attribute_labels.h"

#include "base/format.h"
#include "base/text.h"

#include <map>

namespace planner {
namespace {

using Labels = std::map<QString, QString>;

Labels labelsOfHardware()
{
    return {
        {"adapter", Text::tr("Built-in adapter")},
        {"also_runs", Text::tr("Also runs")},
        {"asic", Text::tr("Chip")},
        {"behind_processor", Text::tr("Linked to the processor (1 or 0)")},
        {"data_direct", Text::tr("Data Direct (1 or 0)")},
        {"bf16_dense", Text::tr("Peak, dense bf16")},
        {"buffer", Text::tr("Packet buffer")},
        {"busy_share", Text::tr("Draw while busy")},
        {"cage", Text::tr("Kind of cage")},
        {"cages", Text::tr("Cages")},
        {"compute_cages", Text::tr("Compute cages")},
        {"compute_ports", Text::tr("Compute ports")},
        {"compute_trays", Text::tr("Compute trays")},
        {"connector", Text::tr("Connector")},
        {"ethernet_port", Text::tr("Fastest Ethernet port")},
        {"bf16_measured", Text::tr("Best measured product (bf16)")},
        {"exponentials", Text::tr("Exponentials (softmax)")},
        {"far_ends", Text::tr("Plugs at the far end")},
        {"form", Text::tr("Form factor")},
        {"fp4_dense", Text::tr("Peak, dense fp4")},
        {"fp8_dense", Text::tr("Peak, dense fp8")},
        {"gbps", Text::tr("Speed")},
        {"gbps_per_port", Text::tr("Speed of a port")},
        {"gpu", Text::tr("GPU")},
        {"gpus", Text::tr("GPUs")},
        {"hbm", Text::tr("Memory")},
        {"hbm_as_shipped", Text::tr("Memory as shipped")},
        {"hbm_bandwidth", Text::tr("Memory bandwidth")},
        {"host_bus", Text::tr("Host bus")},
        {"idle_share", Text::tr("Draw while idle")},
        {"included", Text::tr("Included in the price")},
        {"infiniband_port", Text::tr("Fastest InfiniBand port")},
        {"key", Text::tr("Name in commands")},
        {"lanes", Text::tr("Lanes")},
        {"latency", Text::tr("Latency")},
        {"licence", Text::tr("Licence")},
        {"linear", Text::tr("Linear (1 or 0)")},
        {"manager_port", Text::tr("Own manager port (1 or 0)")},
        {"medium", Text::tr("Fibre")},
        {"network", Text::tr("Networks")},
        {"power_far_end", Text::tr("Power at the far end")},
        {"power_max", Text::tr("Most power")},
        {"power_per_end", Text::tr("Power at each end")},
        {"power_typical", Text::tr("Typical power")},
        {"power_with_optics", Text::tr("Power with optics")},
        {"preference", Text::tr("Rank as the usual switch")},
        {"price", Text::tr("Price")},
        {"price_commercial", Text::tr("Commercial price")},
        {"price_europe", Text::tr("Price in Europe")},
        {"price_high", Text::tr("Highest price seen")},
        {"price_list", Text::tr("List price")},
        {"price_low", Text::tr("Lowest price seen")},
        {"price_per_metre", Text::tr("Price of each further metre")},
        {"price_turnkey", Text::tr("Turnkey price")},
        {"protocols", Text::tr("Protocols")},
        {"rack_units", Text::tr("Height")},
        {"reach", Text::tr("Reach")},
        {"scale_up_bandwidth", Text::tr("Scale-up bandwidth")},
        {"scale_up_per_peer", Text::tr("Scale-up to each peer")},
        {"scale_up_reduction", Text::tr("Scale-up reduces (1 or 0)")},
        {"scale_up_reduction_share", Text::tr("Scale-up reduction, share of its rate")},
        {"servers", Text::tr("Servers")},
        {"share", Text::tr("Share")},
        {"splitter_reach", Text::tr("Reach as a splitter")},
        {"support", Text::tr("Support")},
        {"twin_port", Text::tr("Twin-port (1 or 0)")},
        {"usual_switch", Text::tr("Usual switch")},
    };
}

Labels labelsOfSupply()
{
    return {
        {"burn_command", Text::tr("Command to load the GPUs")},
        {"channels", Text::tr("Channels on a pair of fibres")},
        {"colocation", Text::tr("Space and cooling")},
        {"cooling", Text::tr("Cooling")},
        {"currency", Text::tr("Currency")},
        {"diagnostic_command", Text::tr("Command for the diagnostic")},
        {"electricity", Text::tr("Electricity")},
        {"engineer", Text::tr("An engineer, with overheads")},
        {"fabric_manager", Text::tr("Fabric manager")},
        {"fibre_lease", Text::tr("Lease of a pair of fibres")},
        {"front_end_switch", Text::tr("Front-end switch")},
        {"gpu_memory_option", Text::tr("Option of perftest for GPU memory")},
        {"inventory_command", Text::tr("Command to list the GPUs")},
        {"lead_time", Text::tr("Lead time")},
        {"lead_time_nic", Text::tr("Adapters")},
        {"lead_time_other", Text::tr("Other parts")},
        {"lead_time_server", Text::tr("Servers")},
        {"lead_time_switch", Text::tr("Switches")},
        {"library", Text::tr("Collective library")},
        {"like", Text::tr("Otherwise like")},
        {"line_card", Text::tr("Line card")},
        {"link_command", Text::tr("Command to check its links")},
        {"maker", Text::tr("Maker")},
        {"manager_licence", Text::tr("Manager's licence")},
        {"out_of_band_switch", Text::tr("Out-of-band switch")},
        {"platform", Text::tr("Platform")},
        {"scale_up_link", Text::tr("Link between its GPUs")},
        {"scheduled", Text::tr("Scheduled (1 or 0)")},
        {"spine", Text::tr("Its spine")},
        {"spine_only", Text::tr("Only a spine (1 or 0)")},
        {"uplink_cages", Text::tr("Cages that lead only up")},
        {"usual_adapter", Text::tr("Usual adapter")},
    };
}

Labels labelsOfOperation()
{
    return {
        {"air_cooled", Text::tr("Air-cooled hall")},
        {"base", Text::tr("Least staff")},
        {"checkpoint_size", Text::tr("Size of a checkpoint")},
        {"checkpoint_stall", Text::tr("Pause for a checkpoint")},
        {"discount_rate", Text::tr("Discount rate")},
        {"drift_skilled", Text::tr("Settings lost, with the skills")},
        {"drift_unskilled", Text::tr("Settings lost, without the skills")},
        {"flaps", Text::tr("Links that flap")},
        {"gpu_failures", Text::tr("GPUs that fail")},
        {"hyperscale", Text::tr("Hyperscale hall")},
        {"industry_average", Text::tr("Industry average")},
        {"link_failures", Text::tr("Links that fail")},
        {"liquid_cooled", Text::tr("Liquid-cooled hall")},
        {"loaded_cost", Text::tr("Cost with overheads")},
        {"lossless_tuning", Text::tr("To tune lossless Ethernet")},
        {"new_skill", Text::tr("For a fabric new to the team")},
        {"nic_failures", Text::tr("NICs that fail")},
        {"notice_skilled", Text::tr("Time to find a fault, with the skills")},
        {"notice_unskilled", Text::tr("Time to find a fault, without the skills")},
        {"optic_failures", Text::tr("Optics that fail")},
        {"rental", Text::tr("Rent on demand")},
        {"rental_high", Text::tr("Highest rent seen")},
        {"rental_reserved", Text::tr("Rent, reserved")},
        {"salary", Text::tr("Salary")},
        {"server_failures", Text::tr("Servers that fail")},
        {"slow_links", Text::tr("Links that turn slow")},
        {"software_failures", Text::tr("Software that fails")},
        {"swap", Text::tr("Putting a spare in")},
        {"switch_failures", Text::tr("Switches that fail")},
        {"switches_each", Text::tr("Switches for each person")},
    };
}

} // namespace

QString labelOfAttribute(const QString& attribute)
{
    static const Labels labels = [] {
        Labels all = labelsOfHardware();
        all.merge(labelsOfSupply());
        all.merge(labelsOfOperation());
        return all;
    }();
    if (const int speed = attribute.section(u'_', 1).remove(u'g').toInt();
        attribute.startsWith("ports_") && speed > 0)
        return Text::tr("Ports at %1").arg(formatRate(gbps(speed)));
    const auto label = labels.find(attribute);
    return label == labels.end() ? attribute : label->second;
}

} // namespace planner
