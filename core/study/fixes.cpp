#include "study/fixes.h"

#include "base/refusal.h"

#include <bit>
#include <cmath>

namespace planner {

std::vector<Fix> fixesFor(HotspotCause cause, const Plan& plan)
{
    std::vector<Fix> fixes;
    const auto offer = [&](Fix::Kind kind) -> Plan& { return fixes.emplace_back(Fix{kind, plan}).plan; };
    if (cause == HotspotCause::Fault) {
        if (!plan.design.faults.isEmpty())
            offer(Fix::Kind::Repair).design.faults = {};
        return fixes;
    }
    if (cause == HotspotCause::HashCollision || cause == HotspotCause::PinnedCollision) {
        if (plan.fabric().kind == Fabric::Roce && plan.design.tuning.balancing != Balancing::EnhancedEcmp)
            setBalancing(offer(Fix::Kind::EnhancedEcmp).design.tuning, Balancing::EnhancedEcmp);
        else
            setBalancing(offer(Fix::Kind::AdaptiveRouting).design.tuning, Balancing::Adaptive);
    }
    if (cause == HotspotCause::ThinUplinks && !plan.hardware().drawing &&
        std::max(plan.fabric().oversubscription, plan.fabric().spineOversubscription) > 1) {
        FabricSpec& spec = offer(Fix::Kind::FullUplinks).fabric();
        spec.oversubscription = spec.spineOversubscription = 1;
    }
    if (const double ratio = plan.fabric().hallOversubscription;
        cause == HotspotCause::BetweenHalls && !plan.hardware().drawing && ratio > 1)
        offer(Fix::Kind::HallLinks).fabric().hallOversubscription = std::max(1.0, (ratio - 1) / 2);
    if (cause != HotspotCause::ManyToOne && plan.setup().placement == Placement::Scattered)
        offer(Fix::Kind::Pack).setup().placement = Placement::Packed;
    else if (cause != HotspotCause::ManyToOne && !plan.hardware().drawing &&
             plan.fabric().wiring == Wiring::TopOfRack)
        offer(Fix::Kind::Rails).fabric().wiring = Wiring::RailOptimized;
    return fixes;
}

std::optional<Fix> nearestHotCase(const Plan& plan, const std::function<bool(const Plan&)>& isHot)
{
    // Each step keeps those before it.
    Plan next = plan;
    for (const Fix::Kind step : {Fix::Kind::Scatter, Fix::Kind::PlainEcmp, Fix::Kind::ThinUplinks}) {
        const Plan before = next;
        if (step == Fix::Kind::Scatter)
            next.setup().placement = Placement::Scattered;
        else if (step == Fix::Kind::PlainEcmp && plan.fabric().kind == Fabric::Roce)
            setBalancing(next.design.tuning, Balancing::Ecmp);
        else if (step == Fix::Kind::ThinUplinks && !plan.hardware().drawing)
            next.fabric().oversubscription = std::max(3.0, plan.fabric().oversubscription);
        try {
            if (next != before && isHot(next))
                return Fix{step, next};
        } catch (const Refusal&) {
            next = before;
        }
    }
    return std::nullopt;
}

std::vector<Fix> fixesForHostLimit(const Plan& plan)
{
    if (!mechanismsOf(plan.fabric().kind, plan.design.tuning).hostLimit)
        return {};
    Fix fix{Fix::Kind::Roce, plan};
    setFabric(fix.plan, Fabric::Roce);
    return {fix};
}

std::optional<Fix> fixForSmallBatch(const Evaluation& evaluation)
{
    constexpr double kLeastBusyShare = 0.85;
    if (evaluation.serving())
        return std::nullopt;
    const JobStep& step = *evaluation.step;
    const int gpus = gpusOfJob(evaluation.plan.jobSpec(), evaluation.inService());
    const double busyShare = (step.schedule.breakdown.compute + step.schedule.breakdown.slowest) / step.duration() *
                             step.layout.split.ranks() / gpus;
    // Published runs mostly have a sequence for every two to eight GPUs.
    const int usual = static_cast<int>(std::bit_floor(static_cast<unsigned>(gpus))) / 2;
    if (busyShare >= kLeastBusyShare || evaluation.plan.job().globalBatch > usual / 4)
        return std::nullopt;
    Fix fix{Fix::Kind::Batch, evaluation.plan};
    fix.plan.job().globalBatch = usual;
    return fix;
}

std::optional<Fix> fixForOverload(const Evaluation& evaluation)
{
    const Serving* serving = evaluation.serving();
    const double asked = evaluation.plan.job().service.requestsPerSecond;
    if (!serving || serving->offered.requestsPerSecond >= asked)
        return std::nullopt;
    const double most = serving->capacity > 0 ? serving->capacity : serving->pools->saturation() / 2;
    const int copy = std::max(serving->deployment().layout.gpus(), evaluation.topology().gpusPerDomain());
    const double gpus = std::ceil(evaluation.gpusAtWork() * asked / most / copy) * copy;
    Fix fix{Fix::Kind::Gpus, evaluation.plan};
    if (!fix.plan.hardware().drawing && gpus <= kMostGpus) {
        fix.plan.group().gpus = static_cast<int>(gpus);
        return fix;
    }
    fix.plan.job().service.requestsPerSecond = std::max(0.001, std::floor(most * 1000) / 1000);
    fix.kind = Fix::Kind::Load;
    return fix;
}

} // namespace planner
