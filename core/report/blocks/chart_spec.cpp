#include "report/blocks/chart_spec.h"

#include "base/arithmetic.h"
#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"

#include <QLocale>

#include <cmath>

namespace planner {
namespace {

Tick tickAt(double value, const QString& unit)
{
    const double rounded = std::round(value * 1e6) / 1e6;
    // Nobody writes half a dollar as $0.5.
    const bool showsCents = unit == shownCurrency().pattern() && rounded != std::floor(rounded) && rounded >= 0.1;
    return {value, unit.arg(QLocale().toString(rounded, 'f', showsCents ? 2 : QLocale::FloatingPointShortest))};
}

QString headingOf(const Axis& axis, const QString& name)
{
    return axis.unit.isEmpty() || axis.unit == "%1"
               ? name
               : Text::tr("%1, %2").arg(name, axis.unit.arg(QString()).trimmed());
}

/// The top row first. Series of one name share their columns.
TextTable numbersByRow(const ChartSpec& spec)
{
    using Look = Series::Look;
    QStringList header{spec.y.title};
    std::vector<QStringList> rows(spec.y.ticks.size());
    std::ranges::transform(spec.y.ticks, rows.begin(), [](const Tick& tick) { return QStringList{tick.text}; });
    const auto set = [&](int row, const QString& heading, const QString& cell) {
        if (!header.contains(heading))
            header += heading;
        rows[row].resize(header.size());
        rows[row][header.indexOf(heading)] = cell;
    };
    for (const Series& series : spec.series) {
        for (int i = 0; series.look != Look::Guide && i < countOf(series.points); ++i) {
            const bool isPaired = series.look == Look::Spans || series.look == Look::Whiskers;
            const QString name = isPaired                ? (i % 2 == 0 ? Text::tr("Low") : Text::tr("High"))
                                 : series.name.isEmpty() ? Text::tr("Value")
                                                         : series.name;
            const int row = qRound(series.points[i].y());
            set(row, headingOf(spec.x, name), numberCell(series.points[i].x()));
            if (series.look == Look::Spans)
                set(row, Text::tr("%1 at").arg(name), series.hints.value(i));
        }
    }
    for (int row = 0; row < countOf(rows); ++row) {
        if (const QString& reading = spec.y.ticks[row].reading; !reading.isEmpty())
            set(row, Text::tr("Note"), reading);
    }
    TextTable table = tableUnder(header);
    table.rows.assign(rows.rbegin(), rows.rend());
    return table;
}

} // namespace

QString letterOf(int place)
{
    return QChar(u'A' + place);
}

Axis Axis::fromZero(double most, const QString& unit, int intervals)
{
    const double rough = (most > 0 ? most : 1) / intervals;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = power;
    for (const double multiple : {2.0, 2.5, 5.0, 10.0}) {
        if (step < rough)
            step = power * multiple;
    }
    Axis axis;
    axis.unit = unit;
    for (int i = 0; axis.ticks.size() < 2 || axis.ticks.back().value < most; ++i)
        axis.ticks.push_back(tickAt(i * step, unit));
    axis.most = axis.ticks.back().value;
    return axis;
}

Axis Axis::upTo(double most, const QString& unit, int intervals)
{
    Axis axis = fromZero(most, unit, intervals);
    axis.most = most;
    std::erase_if(axis.ticks, [&](const Tick& tick) { return tick.value > most; });
    return axis;
}

Axis Axis::between(double least, double most, const QString& unit, int intervals)
{
    const double room = std::max(most - least, most * 0.01) * 0.06;
    const double step = fromZero(most - least + 2 * room, unit, intervals).ticks[1].value;
    Axis axis{std::max(0.0, least - room), most + room, {}, false, unit};
    for (auto i = static_cast<qint64>(std::ceil(axis.least / step)); static_cast<double>(i) * step <= axis.most;
         ++i)
        axis.ticks.push_back(tickAt(static_cast<double>(i) * step, unit));
    return axis;
}

Axis Axis::logarithmic(double least, double most, const QString& unit)
{
    Axis axis;
    axis.isLogarithmic = true;
    axis.unit = unit;
    axis.least = std::pow(10, std::floor(std::log10(least)));
    const bool hasRoom = most / axis.least < 100;
    for (int half = 0; axis.ticks.size() < 2 || axis.ticks.back().value < most; half += hasRoom ? 1 : 2) {
        const int decades = half / 2;
        axis.ticks.push_back(tickAt(axis.least * std::pow(10, decades) * (half % 2 == 1 ? 3 : 1), unit));
    }
    axis.most = axis.ticks.back().value;
    return axis;
}

Axis Axis::messageSizes()
{
    Axis axis{4, inBytes(gibibytes(48)), {}, true, Text::tr("%1 B")};
    for (Bytes size = bytes(32); size <= gibibytes(1); size = size * 32)
        axis.ticks.push_back({inBytes(size), formatBinarySize(size)});
    return axis;
}

Axis Axis::categories(const QStringList& names)
{
    Axis axis{-0.5, static_cast<double>(names.size()) - 0.5, {}};
    for (const QString& name : names)
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), name});
    return axis;
}

ChartSpec barChart(const std::vector<Bar>& bars, const QString& unit)
{
    ChartSpec spec;
    QStringList names;
    double longest = 0;
    for (const Bar& bar : bars) {
        names.prepend(bar.name);
        spec.series.push_back(
            {Series::Look::Bars, bar.colour, {QPointF(bar.value, countOf(bars) - countOf(names))}, 0.62, {}});
        longest = std::max(longest, bar.value);
    }
    spec.x = Axis::upTo(longest * 1.08, unit, 4);
    spec.y = Axis::categories(names);
    return spec;
}

TextTable numbersOf(const ChartSpec& spec)
{
    if (spec.liesDown())
        return numbersByRow(spec);
    const auto cellOf = [](const Axis& axis, double value) {
        const bool isNamed = axis.unit.isEmpty() && !axis.ticks.empty();
        return isNamed ? axis.ticks[std::clamp<size_t>(std::max(0, qRound(value)), 0, axis.ticks.size() - 1)].text
                       : numberCell(value);
    };
    TextTable table = tableUnder({Text::tr("Series"), headingOf(spec.x, Text::tr("Horizontal axis")),
                                  headingOf(spec.y, Text::tr("Vertical axis")), Text::tr("Note")});
    for (const Series& series : spec.series) {
        if (series.look == Series::Look::Guide || series.look == Series::Look::Ring)
            continue;
        for (int i = 0; i < countOf(series.points); ++i)
            table.add({series.name, cellOf(spec.x, series.points[i].x()), cellOf(spec.y, series.points[i].y()),
                       series.hints.value(i)});
    }
    return table;
}

} // namespace planner
