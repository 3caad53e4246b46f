#include "simulation/network/remembering_engine.h"

#include <bit>

namespace planner {
namespace {

std::uint64_t hashOf(const std::vector<Transfer>& transfers, const RunOptions& options)
{
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    std::uint64_t hash = mix(mix(bits(options.tolerance), options.findsOnlyDuration ? 1 : 0), options.paths);
    for (const Transfer& transfer : transfers) {
        hash = mix(mix(mix(hash, static_cast<std::uint64_t>(transfer.kind)), transfer.job),
                   bits(transfer.start.base()));
        hash = mix(mix(hash, transfer.connections), bits(transfer.limit.value_or(Rate()).base()));
        for (const Leg& leg : transfer.legs)
            hash = mix(mix(mix(hash, leg.from.index), leg.to.index), bits(leg.size.base()));
    }
    return hash;
}

} // namespace

RunResult RememberingEngine::run(const std::vector<Transfer>& transfers, const RunOptions& options)
{
    const std::uint64_t hash = hashOf(transfers, options);
    std::unique_lock lock(m_mutex);
    if (const auto known = m_results.find(hash); known != m_results.end())
        return known->second;
    lock.unlock();
    RunResult result = m_engine.run(
        transfers,
        {.tolerance = options.tolerance, .findsOnlyDuration = options.findsOnlyDuration, .paths = options.paths});
    result.transfers = std::vector<TransferTimes>();
    lock.lock();
    return m_results.try_emplace(hash, std::move(result)).first->second;
}

} // namespace planner
