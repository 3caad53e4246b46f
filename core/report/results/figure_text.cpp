#include "report/results/figure_text.h"

#include "base/currency.h"
#include "base/format.h"
#include "base/text.h"
#include "hardware/cost/totals.h"

#include <QLocale>
#include <cmath>

namespace planner {
namespace {

int missingPricesIn(const FigureSpec& spec, const Figures& figures)
{
    return spec.isMoney() ? figures[figure::kMissingPrices] : 0;
}

} // namespace

QString formatFigure(const FigureSpec& spec, double value)
{
    switch (spec.unit) {
    case FigureUnit::Share:
        return formatPercent(value);
    case FigureUnit::Factor:
        return formatPercent(value - 1);
    case FigureUnit::Number:
        return formatFigures(value);
    case FigureUnit::TokenRate:
        return value >= 1e6   ? Text::tr("%1M").arg(formatFigures(value / 1e6))
               : value >= 1e3 ? Text::tr("%1k").arg(formatFigures(value / 1e3))
                              : formatFigures(value);
    case FigureUnit::Days:
        return formatLongDuration(seconds(value));
    case FigureUnit::Kilowatts:
        return formatPower(watts(value));
    case FigureUnit::Money:
        return formatMoney(dollars(value));
    case FigureUnit::SmallMoney:
        return formatPrice(dollars(value), value < 0.1 ? 3 : 2);
    case FigureUnit::Seconds:
    case FigureUnit::Milliseconds:
    case FigureUnit::Microseconds:
        break;
    }
    return formatDuration(seconds(value));
}

QString formatDifference(const FigureSpec& spec, double difference)
{
    if (spec.unit != FigureUnit::Share && spec.unit != FigureUnit::Factor)
        return formatFigure(spec, difference);
    return difference < 0.00005
               ? Text::tr("<%1 points").arg(formatFigures(0.01, 1))
               : Text::tr("%1 points").arg(QLocale().toString(difference * 100, 'f', difference < 0.001 ? 2 : 1));
}

QString valueOf(const FigureSpec& spec, const Figures& figures)
{
    if (const std::optional<double> value = spec.shownValue(figures))
        return orMore(formatFigure(spec, *value), missingPricesIn(spec, figures));
    return spec.whyZero && figures.find(spec.id) ? spec.whyZero(figures) : QStringLiteral("–");
}

FigureChange changeOf(const FigureSpec& spec, const Figures& before, const Figures& after)
{
    using Trend = FigureChange::Trend;
    // A few metres of cable move a packet's latency in its fourth figure.
    const double rounding = spec.unit == FigureUnit::Microseconds ? 2e-3 : 1e-6;
    const std::optional<double> from = spec.shownValue(before);
    const std::optional<double> to = spec.shownValue(after);
    if (missingPricesIn(spec, after) > 0)
        return {Text::tr("incomplete"), Trend::Worse};
    if (!from || !to || missingPricesIn(spec, before) > 0)
        return {};
    if (std::abs(*to - *from) <= rounding * *from)
        return {Text::tr("same")};
    const bool rose = *to > *from;
    // A longer cable or two is no reason for alarm, and nor is a part of a per cent of anything but money.
    const bool isSlight =
        !spec.isMoney() && std::abs(*to - *from) < (spec.unit == FigureUnit::Microseconds ? 0.05 : 0.005) * *from;
    return {(rose ? Text::tr("▲ %1") : Text::tr("▼ %1")).arg(formatDifference(spec, std::abs(*to - *from))),
            isSlight                                  ? Trend::None
            : rose == (spec.better == Better::Higher) ? Trend::Better
                                                      : Trend::Worse};
}

double plottedValue(const FigureSpec& spec, const Figures& figures)
{
    const double value = spec.shownValue(figures).value_or(0);
    return spec.isMoney()                   ? shownCurrency().amountOf(dollars(value))
           : spec.unit == FigureUnit::Share ? value * 100
                                            : spec.inUnit(value);
}

QString plottedUnitOf(const FigureSpec& spec)
{
    const std::map<FigureUnit, QString> patterns{{FigureUnit::Share, Text::tr("%1%")},
                                                 {FigureUnit::Seconds, Text::tr("%1 s")},
                                                 {FigureUnit::Milliseconds, Text::tr("%1 ms")},
                                                 {FigureUnit::Microseconds, Text::tr("%1 µs")},
                                                 {FigureUnit::Days, Text::tr("%1 days")}};
    return spec.isMoney()                 ? shownCurrency().pattern()
           : patterns.contains(spec.unit) ? patterns.at(spec.unit)
                                          : QStringLiteral("%1");
}

QString whichIsBetter(const FigureSpec& spec)
{
    return spec.better == Better::Higher ? Text::tr("higher is better") : Text::tr("lower is better");
}

} // namespace planner
