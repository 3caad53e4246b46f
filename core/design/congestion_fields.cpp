
#include "base/text.h"
#include "design/field_builders.h"

#include <cmath>

namespace planner {
namespace {

constexpr Field::Topic kTopic = Field::Topic::Congestion;

Field presetField()
{
    constexpr std::array kKeys{"tuned", "factory-default", "pfc-alone", "no-pfc"};
    std::vector<Choice> choices;
    choices.reserve(kRocePresets.size() + 1);
    for (const RocePreset preset : kRocePresets)
        choices.push_back({kKeys.at(static_cast<size_t>(preset)), labelOf(preset)});
    choices.push_back({"other", Text::tr("Other")});
    constexpr int kOther = static_cast<int>(kRocePresets.size());
    return indexField(
        {"roce-preset", Text::tr("RoCE preset"),
         Text::tr("Sets flow control and congestion control to one of the common ways of running RoCE."), kTopic},
        choices,
        [](const Plan& plan) {
            const std::optional<RocePreset> preset = presetOf(plan.design.tuning);
            return preset ? static_cast<int>(*preset) : kOther;
        },
        [](Plan& plan, int index) {
            if (index != kOther)
                applyPreset(plan.design.tuning, kRocePresets.at(index));
        });
}

double percent(double value)
{
    return value / 100;
}

Rate mbps(double value)
{
    return gbps(value / 1000);
}

/// A whole number of a unit. `of` finds the setting in a tuning, constant or not.
template <class Amount, class Find>
Field amountField(const FieldName& name, const NumberRange& range, Amount (*unit)(double), Find of)
{
    return numberField(
        name, range, [=](const Plan& plan) { return std::optional(std::round(of(plan.design.tuning) / unit(1))); },
        [=](Plan& plan, std::optional<double> value) { of(plan.design.tuning) = unit(*value); });
}

template <class Find>
Field sizeField(const FieldName& name, NumberRange range, Bytes unit, Find of)
{
    range.kind = NumberRange::Kind::WholeOrAutomatic;
    return numberField(
        name, range,
        [=](const Plan& plan) {
            const std::optional<Bytes> size = of(plan.design.tuning);
            return size ? std::optional(*size / unit) : std::nullopt;
        },
        [=](Plan& plan, std::optional<double> value) {
            of(plan.design.tuning) = value ? std::optional(unit * *value) : std::nullopt;
        });
}

std::vector<Field> dcqcnFields()
{
    return {
        amountField(
            {"ecn-from-kb", Text::tr("ECN marking starts (kB)"),
             Text::tr("The queue length at which a switch starts to mark packets (Kmin in DCQCN)."), kTopic},
            {1, 1e6, {5, 150, 400, 1600}}, kilobytes,
            [](auto& tuning) -> auto& { return tuning.dcqcn.marking.from; }),
        amountField(
            {"ecn-until-kb", Text::tr("ECN marks all above (kB)"),
             Text::tr("The queue length above which a switch marks every packet (Kmax in DCQCN)."), kTopic},
            {1, 1e6, {200, 1500, 3000, 6400}}, kilobytes,
            [](auto& tuning) -> auto& { return tuning.dcqcn.marking.until; }),
        amountField(
            {"ecn-percent", Text::tr("ECN marking probability (%)"),
             Text::tr("The share of packets that a switch marks just before it starts to mark them all (Pmax in "
                      "DCQCN)."),
             kTopic},
            {1, 100, {1, 5, 20, 100}}, percent,
            [](auto& tuning) -> auto& { return tuning.dcqcn.marking.mostProbability; }),
        amountField(
            {"dcqcn-cut-percent", Text::tr("First rate cut (%)"),
             Text::tr("The share of its rate that a sender gives up at the first sign of congestion (half the "
                      "initial alpha in DCQCN)."),
             kTopic},
            {1, 50, {10, 25, 45, 50}}, percent, [](auto& tuning) -> auto& { return tuning.dcqcn.firstCut; }),
        amountField(
            {"dcqcn-cut-us", Text::tr("Time between rate cuts (µs)"),
             Text::tr("The shortest time between two cuts of a sender's rate in DCQCN."), kTopic},
            {1, 10'000, {4, 15, 50}}, microseconds, [](auto& tuning) -> auto& { return tuning.dcqcn.cutPeriod; }),
        amountField(
            {"dcqcn-raise-us", Text::tr("Time between rate rises (µs)"),
             Text::tr("In DCQCN, a sender raises its rate after this much time without a cut."), kTopic},
            {1, 100'000, {30, 55, 300}}, microseconds,
            [](auto& tuning) -> auto& { return tuning.dcqcn.raisePeriod; }),
        amountField(
            {"dcqcn-step-mbps", Text::tr("Size of a rate rise (Mb/s)"),
             Text::tr("The amount by which a sender raises its target rate each time in DCQCN."), kTopic},
            {1, 100'000, {5, 40, 500, 2000}}, mbps, [](auto& tuning) -> auto& { return tuning.dcqcn.step; }),
    };
}

} // namespace

std::vector<Field> congestionFields()
{
    std::vector<Field> fields{
        presetField(),
        enumField({"flow-control", Text::tr("Flow control"),
                   Text::tr("How neighbouring switches keep each other's buffers from overflowing."), kTopic},
                  {{"credits", labelOf(FlowControl::Credits)},
                   {"pfc", labelOf(FlowControl::Pfc)},
                   {"none", labelOf(FlowControl::None)}},
                  &Tuning::flowControl),
        enumField({"congestion-control", Text::tr("Congestion control"),
                   Text::tr("How the senders are slowed down when a queue grows in the network."), kTopic},
                  {{"none", labelOf(CongestionControl::None)},
                   {"dcqcn", labelOf(CongestionControl::Dcqcn)},
                   {"telemetry", labelOf(CongestionControl::Telemetry)},
                   {"nscc", labelOf(CongestionControl::Nscc)},
                   {"receiver-credits", labelOf(CongestionControl::ReceiverCredits)},
                   {"tcp", labelOf(CongestionControl::Tcp)}},
                  &Tuning::congestionControl),
        sizeField(
            {"buffer-mb", Text::tr("Switch buffer (MB)"),
             Text::tr("Simulates every switch with a packet buffer of this size. The price of the switches does "
                      "not change."),
             kTopic},
            {1, 100'000, {16, 32, 64, 160}}, megabytes(1), [](auto& tuning) -> auto& { return tuning.buffer; }),
        enumField({"link-retry", Text::tr("Link retry"),
                   Text::tr("A link resends a corrupted packet itself, so the sender never misses it."), kTopic},
                  {{"off", Text::tr("Off")}, {"on", Text::tr("On")}}, &Tuning::retriesOnLinks),
        sizeField(
            {"pfc-threshold-kb", Text::tr("PFC pause threshold (kB)"),
             Text::tr("How much data a switch holds from one port before it pauses that port. Automatic is an "
                      "eighth of the free buffer."),
             kTopic},
            {10, 1e6, {256, 1000, 4000}}, kilobytes(1), [](auto& tuning) -> auto& { return tuning.pfc.threshold; }),
        sizeField(
            {"pfc-headroom-kb", Text::tr("PFC headroom (kB)"),
             Text::tr("The buffer that is reserved for data that still arrives after a pause. If it is too small, "
                      "packets are lost."),
             kTopic},
            {0, 1e5, {32, 128, 256}}, kilobytes(1), [](auto& tuning) -> auto& { return tuning.pfc.headroom; }),
    };
    std::ranges::move(dcqcnFields(), std::back_inserter(fields));
    return fields;
}

} // namespace planner
