#include "workload/schedule.h"

#include "base/calibration.h"

#include <algorithm>

namespace planner {
namespace {

enum class FabricSpeed { Real, Perfect };

Duration instanceTime(const PhaseModel& phase, double scale, const GpuSpec& gpu, FabricSpeed speed)
{
    std::optional<FabricTiming> fabric;
    if (speed == FabricSpeed::Real)
        fabric = {phase.fabric.wire * scale, phase.fabric.pathLatency};
    Duration longest;
    for (CollectiveShape shape : phase.shapes) {
        shape.size = shape.size * scale;
        longest = std::max(longest, collectiveTime(shape, gpu, fabric));
    }
    return longest;
}

/// What communication adds beside `cover` of compute. `tail` is the part that has nothing left to hide behind.
Duration exposedBeside(Duration time, Duration cover, Duration tail)
{
    const Duration exposed = std::max(time - cover, tail);
    return exposed + (time - exposed) * calibration::kOverlapInterference;
}

class Pipeline {
public:
    Pipeline(const Workload& workload, const Layout& layout, const StageWork& work)
        : m_layout(layout), m_work(work), m_microBatches(layout.microBatches(workload)),
          m_idleSlots((layout.split.pipeline - 1.0) / layout.chunks),
          m_expertShare(1.0 * workload.model.expertLayers() / workload.model.layers)
    {
    }

    double idleSlots() const { return m_idleSlots; }
    double microBatches() const { return m_microBatches; }

    double repeats(Phase phase) const
    {
        const double passes = m_work.layers * (m_layout.recomputes ? 3 : 2) * m_microBatches;
        switch (phase) {
        case Phase::TensorExchange:
            // A gather and a scatter around attention, and around a dense feed-forward block.
            return passes * (4 - 2 * m_expertShare);
        case Phase::ExpertExchange:
            return passes * 2 * m_expertShare;
        case Phase::ActivationHandOff:
        case Phase::GradientHandOff:
            return m_microBatches * m_layout.chunks;
        case Phase::WeightGather:
        case Phase::GradientSum:
            break;
        }
        return 1;
    }

    /// What a phase adds to the step if each instance takes `time`. Work inside a stage lengthens the
    /// pipeline's idle slots too.
    Duration added(Phase phase, Duration time) const
    {
        const double turns = m_microBatches + m_idleSlots;
        const Duration perMicroBatch = time * (repeats(phase) / m_microBatches);
        const bool isForward = phase == Phase::WeightGather || phase == Phase::ActivationHandOff;
        const Duration pass = isForward ? m_work.forward : m_work.backward;
        switch (phase) {
        case Phase::TensorExchange:
            return std::max(perMicroBatch * calibration::kTensorExchangeExposure,
                            perMicroBatch - m_work.forward - m_work.backward) *
                   turns;
        case Phase::ExpertExchange:
            return perMicroBatch * turns;
        case Phase::ActivationHandOff:
        case Phase::GradientHandOff:
            // Only an interleaved stage has another chunk to work on while it sends.
            return time * (m_layout.split.pipeline - 1) +
                   (m_layout.split.interleaved ? exposedBeside(perMicroBatch, pass, {}) : perMicroBatch) *
                       m_microBatches;
        case Phase::WeightGather:
        case Phase::GradientSum:
            break;
        }
        // Weights arrive layer by layer beside the first forward passes; gradients leave beside the last backward
        // ones.
        const double ahead = std::min(1.0 * m_layout.split.pipeline, m_microBatches);
        const double passesBeside = std::max(1.0, ahead * (m_layout.chunks - 1) / m_layout.chunks);
        return exposedBeside(time, pass * passesBeside, time / std::max(1, m_work.layers));
    }

private:
    const Layout& m_layout;
    const StageWork& m_work;
    double m_microBatches;
    double m_idleSlots;
    double m_expertShare;
};

} // namespace

StepSchedule scheduleStep(const Workload& workload, const Layout& layout, const StageWork& work,
                          const PerPhase<PhaseModel>& phases)
{
    const Pipeline pipeline(workload, layout, work);
    StepSchedule schedule{work, {}, {}};
    schedule.breakdown.compute = (work.forward + work.backward) * pipeline.microBatches() + work.update;
    schedule.breakdown.bubble = (work.forward + work.backward) * pipeline.idleSlots();
    for (const Phase phase : kPhases) {
        if (phases[phase].shapes.empty())
            continue;
        const double scale = messageScale(phase, layout);
        const Duration real = instanceTime(phases[phase], scale, workload.gpu, FabricSpeed::Real);
        const Duration perfect = instanceTime(phases[phase], scale, workload.gpu, FabricSpeed::Perfect);
        const Duration unavoidable = pipeline.added(phase, perfect);
        schedule.phases[phase] = {real, pipeline.repeats(phase), pipeline.added(phase, real) - unavoidable};
        schedule.breakdown.scaleUp += unavoidable;
        schedule.breakdown.fabric += schedule.phases[phase].exposed;
    }
    return schedule;
}

} // namespace planner
