#include "report/charts/search_charts.h"

#include "base/arithmetic.h"
#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"
#include "report/results/figure_text.h"

namespace planner {
namespace {

using Look = Series::Look;

constexpr std::array kTailBounds{microseconds(10), microseconds(100)};

/// Slower is further along the heat scale.
Colour colourOfBand(int band)
{
    return band == 0 ? colour::series(1) : Colour{Colour::Role::Heat, 2 * band - 1};
}

QString labelOfBand(int band)
{
    return (band < countOf(kTailBounds) ? Text::tr("up to %1 µs") : Text::tr("over %1 µs"))
        .arg(inMicroseconds(kTailBounds.at(std::min(band, countOf(kTailBounds) - 1))));
}

/// The unit in which a measure's values are plotted.
struct Unit {
    double size = 1;
    QString pattern;
};

Unit unitOf(const FigureSpec& measure, double most)
{
    const auto scaled = [&](double size, const QString& pattern) {
        return most / size >= 1e6   ? Unit{size * 1e6, pattern.arg(Text::tr("%1M"))}
               : most / size >= 1e4 ? Unit{size * 1e3, pattern.arg(Text::tr("%1k"))}
                                    : Unit{size, pattern};
    };
    if (measure.isMoney())
        return scaled(1 / shownCurrency().perDollar, shownCurrency().pattern());
    if (measure.unit == FigureUnit::Share)
        return {0.01, Text::tr("%1%")};
    if (measure.unit == FigureUnit::Factor)
        return {1, Text::tr("×%1")};
    if (measure.unit == FigureUnit::Number || measure.unit == FigureUnit::TokenRate)
        return scaled(1, "%1");
    return most >= inSeconds(hours(48))  ? Unit{inSeconds(hours(24)), Text::tr("%1 days")}
           : most >= inSeconds(hours(1)) ? Unit{inSeconds(hours(1)), Text::tr("%1 h")}
           : most >= 0.01                ? Unit{1, Text::tr("%1 s")}
                                         : Unit{1e-6, Text::tr("%1 µs")};
}

} // namespace

FrontierChart frontierChart(const Exploration& found, int ringed)
{
    const std::vector<Candidate>& all = found.candidates;
    if (all.empty())
        return {};
    const auto priceOf = [](const Candidate& one) { return inDollars(one.figures[figure::kPrice]); };
    const auto speedOf = [](const Candidate& one) { return one.figures[figure::kThroughput]; };
    const auto [cheapest, dearest] = std::ranges::minmax_element(all, {}, priceOf);
    const auto [slowest, fastest] = std::ranges::minmax_element(all, {}, speedOf);
    const Unit across = unitOf(specOf(figure::kPrice), priceOf(*dearest));
    const Unit up = unitOf(specOf(figure::kThroughput), speedOf(*fastest));
    const auto pointOf = [&](int place) {
        return QPointF(priceOf(all[place]) / across.size, speedOf(all[place]) / up.size);
    };

    // The late ones, three bands of the rest, the line, and three bands on it.
    constexpr int kBands = countOf(kTailBounds) + 1;
    FrontierChart chart{
        {Axis::between(priceOf(*cheapest) / across.size, priceOf(*dearest) / across.size, across.pattern, 7),
         Axis::between(speedOf(*slowest) / up.size, speedOf(*fastest) / up.size, up.pattern, 6),
         {}},
        {}};
    std::vector<Series>& series = chart.spec.series;
    series.push_back({Look::Cloud, colour::kIdleLink, {}, 0, {}, Text::tr("Does not meet the need")});
    for (int band = 0; band < kBands; ++band)
        series.push_back({Look::Cloud, colourOfBand(band), {}, 0, {}, labelOfBand(band)});
    series.push_back({Look::Guide, colour::kText, {}, 0, {}});
    for (int band = 0; band < kBands; ++band)
        series.push_back({Look::Marks,
                          colourOfBand(band),
                          {},
                          0,
                          {},
                          Text::tr("Best for the price, %1").arg(labelOfBand(band))});
    chart.candidates.resize(series.size());
    for (int place = 0; place < countOf(all); ++place) {
        const Figures& figures = all[place].figures;
        const auto band =
            std::ranges::lower_bound(kTailBounds, figures[figure::kTailLatency]) - kTailBounds.begin();
        const bool isOnFrontier = std::ranges::find(found.frontier, place) != found.frontier.end();
        const auto index = !all[place].meetsNeed ? 0 : 1 + band + (isOnFrontier ? kBands + 1 : 0);
        chart.candidates[index].push_back(place);
        series[index].points.push_back(pointOf(place));
        series[index].hints +=
            figures.serves()
                ? Text::tr("%1: %2, %3 requests a second")
                      .arg(all[place].plan.design.name, formatMoney(figures[figure::kPrice]),
                           formatFigures(figures[figure::kCapacity]))
                : Text::tr("%1: %2, MFU %3, p99 %4")
                      .arg(all[place].plan.design.name, formatMoney(figures[figure::kPrice]),
                           formatPercent(figures[figure::kMfu]), formatDuration(figures[figure::kTailLatency]));
    }
    for (const int place : found.frontier)
        series[kBands + 1].points.push_back(pointOf(place));
    if (ringed >= 0)
        series.push_back({Look::Ring, colour::kAccent, {pointOf(ringed)}, 0, {}});
    return chart;
}

ChartSpec inputSweepChart(const InputSweep& sweep, const FigureSpec& measure, bool isNumeric)
{
    QStringList labels;
    Series dots{isNumeric ? Look::Dots : Look::Bars, colour::series(0), {}, 0.6, {}, measure.label};
    double most = 0;
    for (const InputSweep::Point& point : sweep.points) {
        if (const std::optional<double> value = point.figures ? measure.shownValue(*point.figures) : std::nullopt) {
            dots.points.emplace_back(countOf(labels), *value);
            dots.hints += Text::tr("%1: %2").arg(point.label, valueOf(measure, *point.figures));
            most = std::max(most, *value);
        }
        labels += point.label;
    }
    if (dots.points.empty())
        return {};
    const Unit unit = unitOf(measure, most);
    for (QPointF& point : dots.points)
        point = isNumeric ? QPointF(point.x(), point.y() / unit.size)
                          : QPointF(point.y() / unit.size, countOf(labels) - 1 - point.x());
    const Axis values = Axis::fromZero(most / unit.size * 1.02, unit.pattern, 5);
    if (isNumeric)
        return {Axis::categories(labels), values, {{Look::Guide, colour::series(0), dots.points, 0, {}}, dots}};
    std::ranges::reverse(labels);
    return {Axis::upTo(most / unit.size * 1.08, unit.pattern, 5), Axis::categories(labels), {dots}};
}

std::vector<std::pair<Colour, QString>> frontierKey()
{
    std::vector<std::pair<Colour, QString>> key;
    for (int band = 0; band <= countOf(kTailBounds); ++band)
        key.emplace_back(colourOfBand(band), labelOfBand(band));
    key.emplace_back(colour::kIdleLink, Text::tr("does not meet the need"));
    return key;
}

} // namespace planner
