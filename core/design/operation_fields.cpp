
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
        {"background", Text::tr("Traffic of the other GPUs"),
         Text::tr("The traffic that the GPUs outside the job send all the time. It competes with the job for the "
                  "network."),
         Topic::Tenancy},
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
        numberField({"tenants", Text::tr("Jobs at once"),
                     Text::tr("The number of equal jobs that run at the same time and share the GPUs."),
                     Topic::Tenancy},
                    {1, kMostTenants, {1, 2, 4, 8, 16}}, &Tenancy::jobs),
        numberField(
            {"job-gpus", Text::tr("GPUs per job"),
             Text::tr("The number of GPUs that each job runs on. Automatic divides all the GPUs among the jobs."),
             Topic::Tenancy},
            {1, kMostGpus, {8, 64, 128, 256, 512, 1024}}, &Tenancy::gpusEach),
        backgroundField(),
        numberField({"storage-busy-percent", Text::tr("Time reading storage (%)"),
                     Text::tr("The share of the time in which the servers read from storage at full speed. That "
                              "slows down jobs only if storage uses the compute fabric."),
                     Topic::Tenancy},
                    {0, 100, {0, 10, 25, 50, 100}}, &Tenancy::storageBusyPercent),
        numberField({"offered-percent", Text::tr("Demand for servers (%)"),
                     Text::tr("The share of the servers that the arriving jobs would keep busy if no job had to "
                              "wait for the network."),
                     Topic::Tenancy},
                    {1, 99, {40, 60, 70, 80, 90}}, &Tenancy::offeredPercent),
        quantityField({"job-hours", Text::tr("Average job length (hours)"),
                       Text::tr("How long an arriving job computes, on average."), Topic::Tenancy},
                      {1, 10'000, {1, 4, 12, 48, 168}}, hours(1), &Tenancy::meanJobLength),
    };
}

std::vector<Field> faultFields()
{
    Field listed = choiceField(
        {"faults", Text::tr("Faults"),
         Text::tr("The parts that are broken, such as “down:Spine 3; half-speed:Leaf 2>Spine 1#3; flapping:Server "
                  "4#2; down:plane#2”. The other kinds of fault are bit-errors and default-settings."),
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
        numberField({"failed-links", Text::tr("Failed links"),
                     Text::tr("The number of links between switches that are down. They are picked at random."),
                     Topic::Faults},
                    {0, 2'000'000, {0, 1, 4, 16, 64}}, &Faults::failedLinks),
        numberField({"default-switches", Text::tr("Switches with lost settings"),
                     Text::tr("The number of switches that have lost their congestion settings (PFC and ECN). They "
                              "are picked at random."),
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
        quantityField(
            {"checkpoint-minutes", Text::tr("Minutes between checkpoints"),
             Text::tr(
                 "How often a job saves its progress. Automatic picks the interval that loses the least time."),
             Topic::FailurePolicy},
            {1, 10'080, {5, 15, 30, 60, 180}}, minutes(1), &FailurePolicy::checkpointInterval),
        quantityField({"storage-gbytes-per-s", Text::tr("Storage speed (GB/s)"),
                       Text::tr("How fast the storage can be written and read. Automatic is the speed that its "
                                "network is sized for."),
                       Topic::FailurePolicy},
                      {1, 1'000'000, {10, 50, 200, 2000}}, gigabytesPerSecond(1), &FailurePolicy::storageRate),
        quantityField({"restart-minutes", Text::tr("Minutes to restart a job"),
                       Text::tr("The time from a failure until the job starts to read its checkpoint. Published "
                                "figures are 5 to 20 minutes."),
                       Topic::FailurePolicy},
                      {0, 1440, {2, 5, 10, 20, 60}}, minutes(1), &FailurePolicy::restart),
        quantityField({"repair-hours", Text::tr("Hours to repair a part"),
                       Text::tr("The time until a failed server, link or switch works again."),
                       Topic::FailurePolicy},
                      {0, 2160, {4, 24, 72, 168}}, hours(1), &FailurePolicy::repair),
        numberField({"spare-servers", Text::tr("Spare servers"),
                     Text::tr("Extra servers that you buy and keep in reserve, to take the place of failed ones."),
                     Topic::FailurePolicy},
                    {0, 10'000, {0, 1, 2, 4, 8, 16}}, &FailurePolicy::spareServers),
        quantityField({"notice-hours", Text::tr("Hours until a slow link is noticed"),
                       Text::tr("The time until somebody notices a slow link, or a switch that has lost its "
                                "settings. Automatic depends on your team's experience."),
                       Topic::FailurePolicy},
                      {0, 8760, {1, 4, 24, 72, 336}}, hours(1), &FailurePolicy::timeToNotice),
        numberField({"drift-percent", Text::tr("Switches losing settings (% a year)"),
                     Text::tr("The share of the switches that lose their settings in a year. Automatic depends on "
                              "your team's experience."),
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
    fields.push_back(enumField(
        {"in-estate", Text::tr("Bought together"),
         Text::tr(
             "Whether this design is one of several that are bought together, so that their costs are added up."),
         Topic::Estate},
        {{"no", Text::tr("No")}, {"yes", Text::tr("Yes")}}, &Design::isInEstate));
    return fields;
}

} // namespace planner
