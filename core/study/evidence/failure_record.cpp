#include "study/evidence/failure_record.h"

#include "base/text.h"
#include "design/fields.h"

namespace planner {

FailureRecord checkFailureRecord(const std::shared_ptr<const Catalog>& catalog, Evaluator& evaluator,
                                 const CancelToken& cancel)
{
    constexpr double kDays = 54;
    // The run took two thirds of a cluster of 24,000 GPUs, so spare servers never ran out.
    Plan plan{{}, {}, catalog};
    applySettings(plan, {{"gpus", "16384"},
                         {"model", "llama-3-405b"},
                         {"fabric", "roce"},
                         {"tp", "8"},
                         {"pp", "16"},
                         {"team", "lossless-ethernet"},
                         {"spare-servers", "1000"},
                         {"storage-gbytes-per-s", "2000"}});
    const Evaluation evaluation = evaluator.evaluate(plan, cancel);
    const auto predicted = [&](std::initializer_list<Cause> causes) {
        double perDay = 0;
        for (const Cause cause : causes)
            perDay += evaluation.reliability->interruptions.at(static_cast<size_t>(cause));
        return perDay * kDays;
    };
    FailureRecord record{{{Text::tr("GPUs and their memory"), 268, predicted({Cause::Gpu}), true},
                          {Text::tr("Other server parts, maintenance"), 46, predicted({Cause::Server}), true},
                          {Text::tr("Software"), 63, predicted({Cause::Software}), true},
                          {Text::tr("Adapters"), 7, predicted({Cause::Nic}), true},
                          {Text::tr("Switches, cables and optics"), 35,
                           predicted({Cause::Optic, Cause::Link, Cause::Switch}), false}},
                         evaluation.reliability->networkShareOfInterruptions(),
                         0,
                         evaluation.reliability->goodput};
    RecordLine all{Text::tr("All")};
    for (const RecordLine& line : record.lines) {
        all.published += line.published;
        all.predicted += line.predicted;
    }
    record.publishedNetworkShare = (record.lines[3].published + record.lines[4].published) / all.published;
    record.lines.push_back(all);
    return record;
}

} // namespace planner
