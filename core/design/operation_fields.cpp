
#include "base/format.h"
#include "base/text.h"
#include "design/field_builders.h"

namespace planner {
namespace {

using Topic = Field::Topic;

Field backgroundField()
{
    std::vector<Choice> choices{{"none", Text::tr("They are idle")}};
    for (const CollectiveOp op : kCollectiveOps)
        choices.push_back({keyOf(op), labelOf(op)});
    return indexField(
        {"background", Text::tr("Other GPUs run"),
         Text::tr("The collective that the GPUs without a job run, without a pause."), Topic::Tenancy},
        choices,
        [](const Plan& plan) {
            const std::optional<CollectiveOp>& op = plan.job().tenancy.background;
            return op ? static_cast<int>(*op) + 1 : 0;
        },
        [](Plan& plan, int index) {
            plan.job().tenancy.background = index > 0 ? std::optional(kCollectiveOps.at(index - 1)) : std::nullopt;
        });
}

std::vector<Field> tenancyFields()
{
    return {
        numberField({"tenants", Text::tr("Jobs at once"), Text::tr("Equal jobs that divide the GPUs between them."),
                     Topic::Tenancy},
                    {1, kMostTenants, {1, 2, 4, 8, 16}}, &Tenancy::jobs),
        numberField(
            {"job-gpus", Text::tr("GPUs of a job"),
             Text::tr("Each job runs on so many GPUs, which the placement chooses. Automatic divides all of them."),
             Topic::Tenancy},
            {1, kMostGpus, {8, 64, 128, 256, 512, 1024}}, &Tenancy::gpusEach),
        backgroundField(),
        numberField({"storage-busy-percent", Text::tr("Storage read, %"),
                     Text::tr("The share of time in which storage is read at full rate. It slows jobs only where "
                              "storage is on the compute fabric."),
                     Topic::Tenancy},
                    {0, 100, {0, 10, 25, 50, 100}}, &Tenancy::storageBusyPercent),
        numberField({"offered-percent", Text::tr("Demand, %"),
                     Text::tr("The share of the servers that a stream of arriving jobs asks for, if no job waits "
                              "for the fabric."),
                     Topic::Tenancy},
                    {1, 99, {40, 60, 70, 80, 90}}, &Tenancy::offeredPercent),
        quantityField({"job-hours", Text::tr("Mean job, hours"),
                       Text::tr("How long an arriving job computes, on average."), Topic::Tenancy},
                      {1, 10'000, {1, 4, 12, 48, 168}}, hours(1), &Tenancy::meanJobLength),
    };
}

std::vector<Field> faultFields()
{
    Field listed = choiceField(
        {"faults", Text::tr("Faults"),
         Text::tr("Such as “down:Spine 3; half-speed:Leaf 2>Spine 1#3; flapping:Server 4#2; down:plane#2”. The "
                  "other kinds are bit-errors and default-settings."),
         Topic::Faults},
        [](const Catalog&) {
            return std::vector<Choice>{{textOf(std::vector<Fault>()), Text::tr("None")}};
        },
        [](const Plan& plan) { return textOf(plan.design.faults.listed); }, {});
    listed.show = [](const Plan& plan) {
        constexpr size_t kMostNamed = 3;
        const std::vector<Fault>& all = plan.design.faults.listed;
        QStringList names;
        for (size_t i = 0; i < std::min(all.size(), kMostNamed); ++i)
            names += describe(all[i]);
        if (all.size() > kMostNamed)
            names += Text::tr("and %1 more").arg(formatCount(static_cast<double>(all.size() - kMostNamed)));
        return names.isEmpty() ? Text::tr("None") : names.join("; ");
    };
    listed.write = [](Plan& plan, const QString& text) { plan.design.faults.listed = faultsFromText(text); };
    return {
        listed,
        numberField({"failed-links", Text::tr("Links down"),
                     Text::tr("So many links between switches are down, drawn from the seed."), Topic::Faults},
                    {0, 2'000'000, {0, 1, 4, 16, 64}}, &Faults::failedLinks),
        numberField({"default-switches", Text::tr("Switches reset"),
                     Text::tr("So many switches have lost their PFC and ECN settings, drawn from the seed."),
                     Topic::Faults},
                    {0, 100'000, {0, 1, 2, 4, 8}}, &Faults::defaultSwitches),
    };
}

std::vector<Field> failurePolicyFields()
{
    return {
        enumField({"checkpointing", Text::tr("Checkpoints"),
                   Text::tr("Whether the job goes on while a checkpoint is written to storage."),
                   Topic::FailurePolicy},
                  {{"background", Text::tr("In the background")}, {"blocking", Text::tr("The job waits")}},
                  &FailurePolicy::checkpointing),
        quantityField({"checkpoint-minutes", Text::tr("Interval, min"),
                       Text::tr("The time between checkpoints. Automatic is the best one."), Topic::FailurePolicy},
                      {1, 10'080, {5, 15, 30, 60, 180}}, minutes(1), &FailurePolicy::checkpointInterval),
        quantityField({"storage-gbytes-per-s", Text::tr("Storage, GB/s"),
                       Text::tr("What the storage takes and gives. Automatic is what its network is sized for."),
                       Topic::FailurePolicy},
                      {1, 1'000'000, {10, 50, 200, 2000}}, gigabytesPerSecond(1), &FailurePolicy::storageRate),
        quantityField(
            {"restart-minutes", Text::tr("Restart, min"),
             Text::tr(
                 "From a failure until the job reads its checkpoint. Published restarts take 5 to 20 minutes."),
             Topic::FailurePolicy},
            {0, 1440, {2, 5, 10, 20, 60}}, minutes(1), &FailurePolicy::restart),
        quantityField({"repair-hours", Text::tr("Repair, hours"),
                       Text::tr("Until a failed server, link or switch works again."), Topic::FailurePolicy},
                      {0, 2160, {4, 24, 72, 168}}, hours(1), &FailurePolicy::repair),
        numberField({"spare-servers", Text::tr("Spare servers"),
                     Text::tr("Bought in addition, and kept on the shelf. One takes a failed server's place."),
                     Topic::FailurePolicy},
                    {0, 10'000, {0, 1, 2, 4, 8, 16}}, &FailurePolicy::spareServers),
        quantityField({"notice-hours", Text::tr("Hours until noticed"),
                       Text::tr("Until somebody finds a slow link or a switch on default settings. Automatic "
                                "follows the team's skills."),
                       Topic::FailurePolicy},
                      {0, 8760, {1, 4, 24, 72, 336}}, hours(1), &FailurePolicy::timeToNotice),
        numberField(
            {"drift-percent", Text::tr("Drift, % a year"),
             Text::tr(
                 "The share of switches that lose their settings in a year. Automatic follows the team's skills."),
             Topic::FailurePolicy},
            {0, 1000, {0, 2, 20, 100}}, &FailurePolicy::driftPercent),
    };
}

} // namespace

std::vector<Field> operationFields()
{
    std::vector<Field> fields = tenancyFields();
    std::ranges::move(faultFields(), std::back_inserter(fields));
    std::ranges::move(failurePolicyFields(), std::back_inserter(fields));
    fields.push_back(enumField({"in-estate", Text::tr("Bought together"),
                                Text::tr("Designs that are bought together, and add up."), Topic::Estate},
                               {{"no", Text::tr("No")}, {"yes", Text::tr("Yes")}}, &Design::isInEstate));
    return fields;
}

} // namespace planner
