#include "design/catalog/calibration.h"

#include "base/table/table.h"

#include <map>
#include <stdexcept>
#include <variant>

namespace planner {
namespace {

using Slot = std::variant<double*, Duration*, Rate*>;

std::map<QString, Slot> slotsOf(Calibration& all)
{
    return {
        {"matmul_efficiency", &all.matmulEfficiency},
        {"power_exponent", &all.powerExponent},
        {"energy_exponent", &all.energyExponent},
        {"narrow_exponent", &all.narrowExponent},
        {"idle_outputs", &all.idleOutputs},
        {"idle_outputs_exponent", &all.idleOutputsExponent},
        {"operand_exposure", &all.operandExposure},
        {"kernel_overhead_us", &all.kernelOverhead},
        {"memory_efficiency", &all.memoryEfficiency},
        {"cast_passes", &all.castPasses},
        {"score_passes", &all.scorePasses},
        {"portable_softmax", &all.portableSoftmax},
        {"loss_passes", &all.lossPasses},
        {"split_loss_passes", &all.splitLossPasses},
        {"passes_eager", &all.passes[0]},
        {"passes_hand_fused", &all.passes[1]},
        {"passes_fused", &all.passes[2]},
        {"accumulation_passes", &all.accumulationPasses},
        {"shard_copy_passes", &all.shardCopyPasses},
        {"sorting_passes_looped", &all.sortingPasses[0]},
        {"sorting_passes_grouped", &all.sortingPasses[1]},
        {"sorting_passes_fused", &all.sortingPasses[2]},
        {"expert_padding", &all.expertPadding},
        {"dispatch_eager_us", &all.dispatch[0]},
        {"dispatch_hand_fused_us", &all.dispatch[1]},
        {"dispatch_fused_us", &all.dispatch[2]},
        {"graph_dispatch_us", &all.graphDispatch},
        {"expert_dispatch_us", &all.expertDispatch},
        {"dispatch_overlap", &all.dispatchOverlap},
        {"selective_share", &all.selectiveShare},
        {"step_overhead_us", &all.stepOverhead},
        {"speed_spread", &all.speedSpread},
        {"host_jitter_us", &all.hostJitter},
        {"transfer_overlap", &all.transferOverlap},
        {"interference", &all.interference},
        {"shard_interference", &all.shardInterference},
        {"tensor_exposure", &all.tensorExposure},
        {"expert_exchange_slowdown", &all.expertExchangeSlowdown},
        {"per_tensor_efficiency", &all.perTensorEfficiency},
        {"library_efficiency", &all.libraryEfficiency},
        {"direct_efficiency", &all.directEfficiency},
        {"switch_reduction_efficiency", &all.switchReductionEfficiency},
        {"reduction_spread", &all.reductionSpread},
        {"scale_up_efficiency", &all.scaleUpEfficiency},
        {"mesh_efficiency", &all.meshEfficiency},
        {"scale_up_reduction_efficiency", &all.scaleUpReductionEfficiency},
        {"low_latency_share", &all.lowLatencyShare},
        {"ring_overlap", &all.ringOverlap},
        {"ring_hiding", &all.ringHiding},
        {"pipeline_fill", &all.pipelineFill},
        {"most_pipeline_fill", &all.mostPipelineFill},
        {"proxy_latency_us", &all.proxyLatency},
        {"multicast_latency_us", &all.multicastLatency},
        {"pool_efficiency", &all.poolEfficiency},
        {"send_gbps", &all.sendRate},
        {"slow_restart_us", &all.slowRestart},
        {"tcp_connection_limit_gbps", &all.tcpConnectionLimit},
        {"tcp_host_limit_gbps", &all.tcpHostLimit},
        {"buffer_share", &all.bufferShare},
        {"dcqcn_undershoot", &all.dcqcnUndershoot},
        {"dcqcn_ripple", &all.dcqcnRipple},
        {"loss_timeouts", &all.lossTimeouts},
        {"spray_wait", &all.sprayWait},
        {"usable_memory", &all.usableMemory},
        {"quoted_price_spread", &all.quotedPriceSpread},
        {"listed_price_spread", &all.listedPriceSpread},
        {"estimated_price_spread", &all.estimatedPriceSpread},
        {"fabric_wait_spread", &all.fabricWaitSpread},
        {"unmeasured_spread", &all.unmeasuredSpread},
        {"failure_spread", &all.failureSpread},
    };
}

std::vector<Constant> readConstants()
{
    const Table table = Table::read(":/data/calibration.csv", {"name", "value", "expected", "least", "most"});
    std::vector<Constant> constants;
    for (const Table::Row& row : table.rows()) {
        constants.push_back({table.text(row, "name"), table.number(row, "value"), table.number(row, "expected"),
                             table.number(row, "least"), table.number(row, "most"), table.text(row, "meaning")});
    }
    return constants;
}

} // namespace

const std::vector<Constant>& builtInConstants()
{
    static const std::vector<Constant> constants = readConstants();
    return constants;
}

Calibration calibrationOf(const std::vector<Constant>& constants)
{
    Calibration all;
    std::map<QString, Slot> unset = slotsOf(all);
    for (const Constant& constant : constants) {
        const Slot slot = unset.at(constant.name);
        if (Duration* const* time = std::get_if<Duration*>(&slot))
            **time = microseconds(constant.value);
        else if (Rate* const* rate = std::get_if<Rate*>(&slot))
            **rate = gbps(constant.value);
        else
            *std::get<double*>(slot) = constant.value;
        unset.erase(constant.name);
    }
    if (!unset.empty())
        throw std::logic_error("no value for the constant " + unset.begin()->first.toStdString());
    return all;
}

const Calibration& calibration()
{
    static const Calibration builtIn = calibrationOf(builtInConstants());
    return builtIn;
}

} // namespace planner
