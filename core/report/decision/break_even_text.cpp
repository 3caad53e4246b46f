#include "report/decision/break_even_text.h"

#include "base/format.h"
#include "base/text.h"

namespace planner {
namespace {

QString formatGain(double share)
{
    return formatPercent(share, share < 0.001 ? 2 : 1);
}

QString describeHeadroom(const BreakEven& breakEven, const BreakEven::Headroom& headroom)
{
    return (headroom.ofDearer > headroom.ofCheaper
                ? Text::tr("The higher price buys room to grow: %1 can answer up to %2 requests a second, and %3 "
                           "up to %4.")
                : Text::tr("The higher price buys no room to grow: %1 can answer up to %2 requests a second, and "
                           "%3 up to %4."))
        .arg(quoted(breakEven.dearer), formatFigures(headroom.ofDearer), quoted(breakEven.cheaper),
             formatFigures(headroom.ofCheaper));
}

} // namespace

QString describeBreakEven(const BreakEven& breakEven)
{
    const QString dearer = quoted(breakEven.dearer);
    const QString cheaper = quoted(breakEven.cheaper);
    if (!breakEven.unpriced.isEmpty())
        return Text::tr("Some prices of %1 are missing, so there is no break-even yet.")
            .arg(quoted(breakEven.unpriced));
    if (breakEven.premium == Money() && breakEven.worth == Money())
        return Text::tr("%1 and %2 cost the same and do the same work.").arg(dearer, cheaper);
    if (breakEven.headroom && breakEven.worth == Money())
        return Text::tr("%1 costs %2 more than %3 over the term. Both can answer the %4 requests a second that you "
                        "expect, so the higher price buys nothing.")
            .arg(dearer, formatMoney(breakEven.premium), cheaper, formatFigures(breakEven.headroom->load));
    // Less would be printed as no gain at all.
    constexpr double kLeastGain = 5e-5;
    if (breakEven.worth <= Money() || (breakEven.moreWork < kLeastGain && breakEven.worth < breakEven.premium))
        return Text::tr(
                   "%1 costs %3 more than %2 over the term, and does no more work. The higher price buys no speed.")
            .arg(dearer, cheaper, formatMoney(breakEven.premium));
    const QString facts = Text::tr("%1 costs %2 more than %3 over the term, and does %4 more work.")
                              .arg(dearer, formatMoney(breakEven.premium), cheaper, formatGain(breakEven.moreWork));
    return facts + u' ' +
           (breakEven.worth >= breakEven.premium
                ? Text::tr("That work is worth %1, so the higher price pays for itself.")
                      .arg(formatMoney(breakEven.worth))
                : Text::tr("That work is worth only %1. To pay for itself, %3 would have to do %2 more work.")
                      .arg(formatMoney(breakEven.worth),
                           formatGain(breakEven.moreWork * (breakEven.premium / breakEven.worth)), dearer));
}

QString describeMoreGpus(const BreakEven& breakEven)
{
    if (!breakEven.unpriced.isEmpty() || breakEven.premium == Money())
        return {};
    if (breakEven.headroom)
        return describeHeadroom(breakEven, *breakEven.headroom);
    const QString premium = formatMoney(breakEven.premium);
    const QString cheaper = quoted(breakEven.cheaper);
    const QString gpus = formatCount(breakEven.extraGpus);
    if (breakEven.extraGpus == 0)
        return breakEven.isCapped
                   ? Text::tr("The %1 cannot be spent on more GPUs for %2, because your limits or its network "
                              "allow no more.")
                         .arg(premium, cheaper)
                   : Text::tr("The same %1 would not pay for even one more server in %2, with its network and its "
                              "running costs.")
                         .arg(premium, cheaper);
    if (!breakEven.gain)
        return Text::tr("The same %1 would pay for %3 more GPUs in %2 over the term. That design is drawn by hand, "
                        "so add them to the drawing to see what they gain.")
            .arg(premium, cheaper, gpus);
    const QString bought =
        (breakEven.isCapped ? Text::tr("The same %1 would buy and run %3 more GPUs in %2, with their network. Your "
                                       "limits or its switches allow no more than that.")
                            : Text::tr("The same %1 would buy and run %3 more GPUs in %2, with their network."))
            .arg(premium, cheaper, gpus);
    return bought + u' ' +
           (*breakEven.gain > 0 ? Text::tr("It would then do %1 more work.").arg(formatGain(*breakEven.gain))
                                : Text::tr("This job would gain nothing from them."));
}

} // namespace planner
