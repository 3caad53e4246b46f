#pragma once

#include "network/flow/flows.h"

namespace planner {

/// Traffic as fluid on real routes. Rates are max-min fair and change only when a transfer starts or ends.
/// A lane has no queue to speak of until its demand exceeds its line rate; then it has its mechanism's
/// standing queue. Pauses that spread upstream, drops and resends are not modelled.
class FlowEngine final : public Engine {
public:
    FlowEngine(const Topology& topology, const Mechanisms& mechanisms, Seed seed, CancelToken cancel = {});

    const Lanes& lanes() const override { return m_lanes; }
    RunResult run(const std::vector<Transfer>& transfers, const RunOptions& options) override;

private:
    Mechanisms m_mechanisms;
    Lanes m_lanes;
    FlowBuilder m_builder;
    CancelToken m_cancel;
};

} // namespace planner
