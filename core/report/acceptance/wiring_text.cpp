#include "report/acceptance/wiring_text.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"

#include <QLocale>
#include <span>

namespace planner {
namespace {

QString describeEnd(const WiringFault::End& end)
{
    return end.port.isEmpty() ? end.device : Text::tr("%1 (%2)").arg(end.device, end.port);
}

QString describeRepair(const WiringFault& fault)
{
    switch (fault.kind) {
    case WiringFault::Kind::Missing:
        return Text::tr("Connect it to %1. If the cable is there, its link is down.")
            .arg(describeEnd(fault.wanted));
    case WiringFault::Kind::Extra:
        return Text::tr("The design has no such link to %1. Remove it, or have it agreed.")
            .arg(describeEnd(fault.found));
    case WiringFault::Kind::Misplaced:
        return Text::tr("Move its far end from %1 to %2.").arg(describeEnd(fault.found), describeEnd(fault.wanted));
    case WiringFault::Kind::Slow:
        break;
    }
    return Text::tr("Its link to %1 runs at %2, not %3. Clean, reseat or replace the cable and its modules.")
        .arg(describeEnd(fault.found), formatRate(fault.rate), formatRate(fault.wantedRate));
}

} // namespace

QString labelOf(WiringFault::Kind kind)
{
    return std::array{Text::tr("Missing"), Text::tr("Extra"), Text::tr("Misplaced"), Text::tr("Slow")}.at(
        static_cast<size_t>(kind));
}

QString describeWiring(const WiringCheck& check)
{
    using enum WiringFault::Kind;
    if (check.faults.empty())
        return Text::tr("All %1 links are cabled as designed.").arg(formatCount(check.plannedLinks));
    QStringList counts;
    for (const auto& [kind, text] :
         {std::pair(Missing, Text::tr("%Ln link(s) are missing", nullptr, check.count(Missing))),
          {Misplaced, Text::tr("%Ln link(s) are misplaced", nullptr, check.count(Misplaced))},
          {Slow, Text::tr("%Ln link(s) are slow", nullptr, check.count(Slow))},
          {Extra, Text::tr("%Ln link(s) are extra", nullptr, check.count(Extra))}}) {
        if (check.count(kind) > 0)
            counts += text;
    }
    return Text::tr("The design has %1 links, and %2.")
        .arg(formatCount(check.plannedLinks), QLocale().createSeparatedList(counts));
}

QString describeWiringCost(const WiringCheck& check)
{
    constexpr double kLeastShare = 0.0005;
    if (!check.lostShare)
        return check.problem.isEmpty()
                   ? QString()
                   : Text::tr("The cost of these faults cannot be simulated.") + u' ' + check.problem;
    return *check.lostShare < kLeastShare
               ? Text::tr("In the simulation, these faults do not slow down the design's job.")
               : Text::tr("If they are not fixed, these faults waste about %1 over the term, because the design's "
                          "job does %2 less work in the simulation.")
                     .arg(formatMoney(check.lostValue), formatPercent(*check.lostShare));
}

QString describeWiringBasis(const WiringCheck& check)
{
    const QString matched =
        check.comparesPorts ? Text::tr("Devices and ports were compared by their names in the cable schedule.")
        : check.isByName
            ? Text::tr("Devices were compared by name. Which port of a switch a cable takes was not compared.")
            : Text::tr("The devices have other names than in the design, so they were recognized by their cables. "
                       "Which port of a switch a cable takes was not compared.");
    return check.comparesSpeeds
               ? matched
               : matched + u' ' + Text::tr("The file gives no speeds, so slow links cannot be detected.");
}

TextTable repairTable(const WiringCheck& check, int most)
{
    TextTable table{{0.07, 0.13, 0.27, 0.53},
                    {Text::tr("No."), Text::tr("Fault"), Text::tr("Cable at"), Text::tr("What to do")},
                    {}};
    for (const WiringFault& fault : std::span(check.faults).first(std::min(most, countOf(check.faults))))
        table.add({formatCount(countOf(table.rows) + 1), labelOf(fault.kind), describeEnd(fault.from),
                   describeRepair(fault)});
    return table;
}

Document repairList(const WiringCheck& check, QDate date)
{
    constexpr int kMostListed = 2'000;
    Document document{
        Text::tr("Cables to put right"),
        formatDate(date),
        {Paragraph{describeWiring(check), Paragraph::Style::Lead}, Paragraph{describeWiringBasis(check)}}};
    if (!check.faults.empty())
        document.add({repairTable(check, kMostListed), Signatures{{Text::tr("Done by"), Text::tr("Date")}}});
    if (countOf(check.faults) > kMostListed)
        document.add({Paragraph{
            Text::tr("Only the first %1 are listed. With so many faults, check that this is the right design.")
                .arg(formatCount(kMostListed)),
            Paragraph::Style::Caution}});
    return document;
}

} // namespace planner
