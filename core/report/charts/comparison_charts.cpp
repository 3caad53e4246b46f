#include "report/charts/comparison_charts.h"

#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"
#include "report/decision/assumption_text.h"
#include "report/results/figure_text.h"
#include "study/evidence/run_outlook.h"

namespace planner {
namespace {

/// One design's row.
struct Reading {
    double value = 0;
    QString text;
    /// Drawn darker, from zero.
    double part = 0;
    std::optional<Span<double>> range = {};
};

Reading workCostOf(const Contender& one)
{
    if (!one.meetsNeed())
        return {0, Text::tr("Does not meet the need")};
    // Serving is priced by the million tokens.
    const double each = one.figures.serves() ? 1000 : 1;
    const auto amountOf = [&](Money billion) { return shownCurrency().amountOf(billion) / each; };
    const FigureSpec& spec = specOf(one.figures.serves() ? figure::kTokenCost : figure::kWorkCost);
    const Span<Money> range = one.costSpan();
    return {amountOf(one.cost()),
            orMore(formatFigure(spec, inDollars(one.cost()) / each), one.figures[figure::kMissingPrices]), 0,
            Span<double>{amountOf(range.low), amountOf(range.high)}};
}

Reading readingOf(const Contender& one, const FigureSpec& spec)
{
    if (spec.id == figure::kWorkCost)
        return workCostOf(one);
    Reading reading{plottedValue(spec, one.figures), valueOf(spec, one.figures)};
    if (spec.id == figure::kOwnership)
        reading.part = plottedValue(specOf(figure::kPrice), one.figures);
    if (spec.id == figure::kRunTime && !one.figures.serves()) {
        const RunOutlook outlook(one.evaluation);
        reading.range = {inDays(outlook.low()), inDays(outlook.high())};
    }
    return reading;
}

/// The title and the note. A chart has less room than the row's label may need.
std::pair<QString, QString> headingOf(const FigureSpec& spec, bool serves)
{
    if (spec.id == figure::kWorkCost && serves)
        return {Text::tr("Cost of a million tokens"), {}};
    const std::vector<std::tuple<FigureId, QString, QString>> shorter{
        {figure::kWorkCost, spec.label, Text::tr("line: likely range")},
        {figure::kOwnership, Text::tr("Cost of ownership"), Text::tr("solid: purchase price")},
        {figure::kMfu, Text::tr("Useful compute (MFU)"), whichIsBetter(spec)},
        {figure::kRunTime, spec.label, Text::tr("failures included")},
        {figure::kGoodput, Text::tr("Time left for work"), Text::tr("after failures")},
        {figure::kFirstToken, Text::tr("First token (p99)"), whichIsBetter(spec)},
        {figure::kPerToken, Text::tr("Per token (p99)"), whichIsBetter(spec)},
        {figure::kCapacity, Text::tr("Requests a second"), Text::tr("within the target")}};
    for (const auto& [id, title, note] : shorter) {
        if (id == spec.id)
            return {title, note};
    }
    return {spec.label, whichIsBetter(spec)};
}

} // namespace

ChartSpec barChartOf(const Comparison& comparison, FigureId id, const QStringList& names)
{
    using Look = Series::Look;
    const FigureSpec& spec = specOf(id);
    ChartSpec chart{{0, 1e-12, {}, false, plottedUnitOf(spec)}, Axis::categories(names), {}};
    std::tie(chart.title, chart.note) = headingOf(spec, comparison.serves());
    chart.y.title = Text::tr("Design");
    for (int place = 0; place < countOf(names); ++place) {
        const auto [value, text, part, range] = readingOf(comparison.contenders[place], spec);
        const double row = countOf(names) - 1 - place;
        chart.y.ticks[countOf(names) - 1 - place] = {row, names[place], text, colour::kText, place};
        chart.x.most = std::max(chart.x.most, range ? range->high : value);
        chart.series.push_back({Look::Bars,
                                colour::ofPlace(place, part > 0 || range ? 0.5 : 1),
                                {{value, row}},
                                0.6,
                                {},
                                chart.title});
        if (part > 0)
            chart.series.push_back(
                {Look::Bars, colour::ofPlace(place), {{part, row}}, 0.6, {}, specOf(figure::kPrice).label});
        if (range)
            chart.series.push_back({Look::Whiskers, colour::kText, {{range->low, row}, {range->high, row}}, 0, {}});
    }
    return chart;
}

ChartSpec differenceChartOf(const Comparison& comparison, FigureId id, const QStringList& names, int against)
{
    const FigureSpec& spec = specOf(id);
    const std::vector<Contender>& all = comparison.contenders;
    const auto isKnown = [&](const Contender& one) {
        return spec.shownValue(one.figures) && !(spec.isMoney() && one.lacksPrices()) &&
               (id != figure::kWorkCost || (one.meetsNeed() && !one.figures.serves()));
    };
    ChartSpec chart = barChartOf(comparison, id, names);
    if (!isKnown(all[against]) || all.size() < 2 || !comparison.hasOneWorkload())
        return chart;
    chart.series.clear();
    chart.x.least = -1e-12;
    chart.x.most = 1e-12;
    chart.note = Text::tr("compared with %1; %2").arg(letterOf(against), whichIsBetter(spec));
    for (int place = 0; place < countOf(all); ++place) {
        Tick& row = chart.y.ticks[countOf(all) - 1 - place];
        double more = 0;
        if (place != against && isKnown(all[place])) {
            more = plottedValue(spec, all[place].figures) - plottedValue(spec, all[against].figures);
            const double size = std::abs(spec.shownValue(all[place].figures).value_or(0) -
                                         spec.shownValue(all[against].figures).value_or(0));
            // A few metres of cable move a packet's latency by this much.
            const bool isSame = more == 0 || (spec.unit == FigureUnit::Microseconds &&
                                              size < 0.01 * spec.shownValue(all[against].figures).value_or(0));
            row.reading =
                isSame ? Text::tr("the same")
                       : (more > 0 ? Text::tr("%1 more") : Text::tr("%1 less")).arg(formatDifference(spec, size));
        }
        chart.series.push_back(
            {Series::Look::Bars, colour::ofPlace(place), {{more, row.value}}, 0.6, {}, chart.title});
        chart.x.least = std::min(chart.x.least, more);
        chart.x.most = std::max(chart.x.most, more);
    }
    return chart;
}

ChartSpec chartOf(const Tornado& tornado)
{
    using Look = Series::Look;
    const int count = countOf(tornado.assumptions);
    ChartSpec chart{{std::min(tornado.margin * 100, -0.1),
                     0.1,
                     {},
                     false,
                     Text::tr("%1%"),
                     Text::tr("Cost of the same work on %1, compared with %2")
                         .arg(quoted(tornado.favoured), quoted(tornado.rival))},
                    Axis::categories(QStringList(count)),
                    {},
                    Text::tr("Assumption"),
                    Text::tr("The winner changes at")};
    chart.y.title = Text::tr("Assumption");
    Series spans{Look::Spans, {Colour::Role::Series, 4, 0.75}, {}, 0.56, {}};
    for (int index = 0; index < count; ++index) {
        const Assumption& assumption = tornado.assumptions[index];
        const double row = count - 1 - index;
        chart.y.ticks[count - 1 - index] = {row, nameOf(assumption),
                                            assumption.flip ? describeFlip(assumption) : Text::tr("no change"),
                                            assumption.flipIsPlausible ? colour::kWorse : colour::kMutedText};
        for (const Assumption::End& end : {assumption.least, assumption.most}) {
            spans.points.emplace_back(end.margin * 100, row);
            spans.hints += describe(assumption, end.value);
            chart.x.least = std::min(chart.x.least, end.margin * 100);
            chart.x.most = std::max(chart.x.most, end.margin * 100);
        }
    }
    chart.series = {spans,
                    {Look::Guide,
                     colour::kText,
                     {{tornado.margin * 100, 0}},
                     0,
                     {},
                     Text::tr("as assumed, the winner is %1 cheaper").arg(formatPercent(-tornado.margin))},
                    {Look::Guide, colour::kWorse, {{0, 0}}, 0, {}, Text::tr("the winner changes here")}};
    return chart;
}

} // namespace planner
