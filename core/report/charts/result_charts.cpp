#include "report/charts/result_charts.h"

#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "report/results/description.h"
#include "report/results/figure_text.h"

#include <algorithm>

#include <QLocale>

namespace planner {
namespace {

using Look = Series::Look;

double highestOf(const std::vector<Series>& all)
{
    double highest = 0;
    for (const Series& series : all) {
        for (const QPointF& point : series.points)
            highest = std::max(highest, point.y());
    }
    return highest;
}

/// Of seconds, which a short step shows as milliseconds.
Axis timeAxisTo(double most, int intervals = 5)
{
    Axis axis = Axis::upTo(most, Text::tr("%1 s"), intervals);
    for (Tick& tick : axis.ticks)
        tick.text = most < 0.2 ? Text::tr("%1 ms").arg(QLocale().toString(tick.value * 1e3, 'g', 4)) : tick.text;
    return axis;
}

ChartSpec overTheStep(const Recording& recording, std::vector<QPointF> points, const QString& unit, Colour colour)
{
    const double step = inSeconds(recording.evaluation.step->duration());
    ChartSpec spec{timeAxisTo(step), {}, {{Look::FilledLine, colour, std::move(points), 0, {}}}};
    spec.y = Axis::fromZero(highestOf(spec.series), unit);
    return spec;
}

void addLevel(std::vector<QPointF>& points, Duration from, Duration to, double value)
{
    points.emplace_back(inSeconds(from), value);
    points.emplace_back(inSeconds(to), value);
}

QString millions()
{
    return shownCurrency().pattern().arg(Text::tr("%1M"));
}

void addMoneyBar(std::vector<Bar>& bars, const QString& name, Money amount, int missingPrices, Colour colour)
{
    if (amount > Money())
        bars.push_back({Text::tr("%1: %2").arg(name, orMore(formatMoney(amount), missingPrices)),
                        shownCurrency().amountOf(amount) / 1e6, colour});
}

} // namespace

ChartSpec tailLatencyChart(const Recording& recording)
{
    std::vector<QPointF> points;
    for (const Segment& segment : recording.segments) {
        if (!segment.phase) {
            addLevel(points, segment.start, segment.end(), 0);
            continue;
        }
        const std::vector<Frame>& frames = recording.phases[*segment.phase].series->frames;
        const Duration each = segment.length / countOf(frames);
        for (int i = 0; i < countOf(frames); ++i)
            addLevel(points, segment.start + each * i, segment.start + each * (i + 1),
                     inMicroseconds(frames[i].latencyP99));
    }
    return overTheStep(recording, points, Text::tr("%1 µs"), colour::series(1));
}

ChartSpec waitingChart(const Recording& recording)
{
    std::vector<QPointF> points;
    for (const Segment& segment : recording.segments)
        addLevel(points, segment.start, segment.end(), segment.waiting * 100);
    ChartSpec spec = overTheStep(recording, points, Text::tr("%1%"), colour::series(1));
    spec.y = Axis::fromZero(100, Text::tr("%1%"), 2);
    return spec;
}

ChartSpec mfuSoFarChart(const Recording& recording)
{
    constexpr int kSamples = 120;
    std::vector<QPointF> points;
    for (int i = 0; i <= kSamples; ++i) {
        const Duration time = recording.evaluation.step->duration() * i / kSamples;
        points.emplace_back(inSeconds(time), recording.mfuUntil(time) * 100);
    }
    return overTheStep(recording, points, Text::tr("%1%"), colour::series(1));
}

ChartSpec costSoFarChart(const Recording& recording)
{
    const Ownership& ownership = recording.evaluation.cluster.ownership;
    const Duration step = recording.evaluation.step->duration();
    const double whole = shownCurrency().amountOf(ownership.writtenOffIn(step));
    ChartSpec spec =
        overTheStep(recording, {{0, 0}, {inSeconds(step), whole}}, shownCurrency().pattern(), colour::series(1));
    Series waiting{Look::FilledLine, colour::series(5), {{0, 0}}, 0, {}, Text::tr("Waiting")};
    for (const Segment& segment : recording.segments) {
        const Duration waited = recording.waitedUntil(segment.end());
        waiting.points.emplace_back(inSeconds(segment.end()),
                                    shownCurrency().amountOf(ownership.writtenOffIn(waited)));
    }
    spec.series.push_back(waiting);
    return spec;
}

ChartSpec stepBreakdownChart(const StepBreakdown& parts, const Platform& platform)
{
    std::vector<Bar> bars;
    for (const auto& [name, time] : describeBreakdown(parts, platform)) {
        bars.push_back({Text::tr("%1: %2").arg(name, formatDuration(time)), inSeconds(time),
                        time == parts.fabric ? colour::series(0) : colour::series(4)});
    }
    ChartSpec spec = barChart(bars, Text::tr("%1 s"));
    spec.x = timeAxisTo(spec.x.most, 4);
    return spec;
}

ChartSpec costByPartChart(const BillOfMaterials& bill)
{
    std::vector<Bar> bars;
    addMoneyBar(bars, labelOf(PartKind::Servers), bill.total(PartKind::Servers),
                missingPricesIn(bill, PartKind::Servers), colour::series(4));
    addMoneyBar(bars, Text::tr("Fabric"), bill.total(Network::Compute), missingPricesIn(bill, Network::Compute),
                colour::series(0));
    addMoneyBar(bars, Text::tr("Storage network"), bill.total(Network::Storage),
                missingPricesIn(bill, Network::Storage), colour::series(3));
    addMoneyBar(bars, Text::tr("Other networks"), bill.total(Network::FrontEnd) + bill.total(Network::OutOfBand),
                missingPricesIn(bill, Network::FrontEnd) + missingPricesIn(bill, Network::OutOfBand),
                colour::series(3));
    return barChart(bars, millions());
}

ChartSpec networkCostChart(const BillOfMaterials& bill)
{
    std::vector<Bar> bars;
    for (const PartKind kind : std::span(kPartKinds).subspan(1))
        addMoneyBar(bars, labelOf(kind), bill.total(kind), missingPricesIn(bill, kind), colour::series(0));
    return barChart(bars, millions());
}

ChartSpec ownershipChart(const Ownership& ownership, const BillOfMaterials& bill)
{
    using Kind = CostItem::Kind;
    std::vector<Bar> bars;
    for (const Kind kind :
         {Kind::Hardware, Kind::Rent, Kind::Space, Kind::Electricity, Kind::Support, Kind::Licences, Kind::Staff}) {
        int missing = 0;
        for (const CostItem& item : ownership.items)
            missing += item.kind != kind ? 0 : item.amount ? missingPricesIn(bill, item) : 1;
        addMoneyBar(bars, labelOf(kind), ownership.total(kind), missing,
                    colour::series(kind == Kind::Hardware ? 4 : 0));
    }
    return barChart(bars, millions());
}

/// The share of packets that arrive within each latency.
ChartSpec latencyDistributionChart(const LatencyDistribution& latency)
{
    const std::vector<LatencyDistribution::Bin> bins = latency.bins();
    if (bins.empty())
        return {};
    ChartSpec spec{Axis::logarithmic(inMicroseconds(bins.front().latency), inMicroseconds(bins.back().latency),
                                     Text::tr("%1 µs")),
                   Axis::fromZero(100, Text::tr("%1%"), 2),
                   {}};
    // Room for the last label.
    spec.x.most *= 1.25;
    std::vector<QPointF> points{{spec.x.least, 0}};
    double arrived = 0;
    for (const LatencyDistribution::Bin& bin : bins) {
        points.emplace_back(inMicroseconds(bin.latency), arrived);
        points.emplace_back(inMicroseconds(bin.latency), arrived += bin.share * 100);
    }
    points.emplace_back(spec.x.most, arrived);
    spec.series.push_back({Look::FilledLine, colour::series(0), points, 0, {}});
    return spec;
}

Colour colourOf(Fabric fabric)
{
    return colour::series(static_cast<int>(fabric));
}

ChartSpec sweepChart(const std::vector<SweepPoint>& points, FigureId id)
{
    constexpr double kPitch = 0.825 / kFabrics.size();
    const FigureSpec& shown = specOf(id);
    const bool isTail = shown.unit == FigureUnit::Microseconds;
    ChartSpec spec;
    QStringList speeds;
    for (const Rate rate : kPortSpeeds) {
        bool isAvailable = false;
        for (const SweepPoint& point : points) {
            if (point.rate != rate || !point.figures)
                continue;
            isAvailable = true;
            const double value = plottedValue(shown, *point.figures) / (shown.isMoney() ? 1e6 : 1);
            const double x = static_cast<double>(speeds.size()) +
                             (static_cast<int>(point.fabric) - (countOf(kFabrics) - 1) / 2.0) * kPitch;
            if (value > 0) {
                spec.series.push_back(
                    {isTail ? Look::Dots : Look::Columns,
                     colourOf(point.fabric),
                     {{x, value}},
                     kPitch * 0.88,
                     {Text::tr("%1 at %2: %3")
                          .arg(labelOf(point.fabric), formatRate(rate), valueOf(shown, *point.figures))},
                     labelOf(point.fabric)});
            }
        }
        if (isAvailable)
            speeds += formatRate(rate);
    }
    spec.x = Axis::categories(speeds);
    const double highest = highestOf(spec.series);
    spec.y = isTail ? Axis::logarithmic(1, std::max(highest, 10.0), Text::tr("%1 µs"))
                    : Axis::fromZero(highest, shown.isMoney() ? millions() : plottedUnitOf(shown));
    return spec;
}

} // namespace planner
