#include "report/quotes/finding_text.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "purchase/quotes/checks.h"

#include <algorithm>

namespace planner {
namespace {

using Topic = QuoteFinding::Topic;

/// As in "item 2.5 (“MPO-12 fibre”)", for use inside a sentence.
QString citeRow(const Quote& quote, int row)
{
    const QuoteRow& line = quote.rows[row];
    const QString name = line.description.isEmpty() ? line.partNumber : line.description;
    return name.isEmpty() ? quote.placeOf(line) : Text::tr("%1 (%2)").arg(quote.placeOf(line), quoted(name));
}

/// As in "768 link ends", for so many units of the count.
QString describeUnits(const GoodsCount& count, double units)
{
    QString figure = formatQuantity(units);
    if (units == 1 || (count.goods <= Goods::Adapter && !count.isInPorts))
        return figure;
    return (count.isInPorts         ? Text::tr("%1 ports")
            : isModule(count.goods) ? Text::tr("%1 link ends")
                                    : Text::tr("%1 links"))
        .arg(figure);
}

struct ValueText {
    QString operator()(double number) const { return formatQuantity(number); }
    QString operator()(Rate rate) const { return formatRate(rate); }
    QString operator()(Length length) const { return formatLength(length); }
    QString operator()(Goods goods) const { return labelOf(goods); }
    QString operator()(Fabric fabric) const { return labelOf(fabric); }
    QString operator()(Medium medium) const
    {
        return medium == Medium::Multimode ? Text::tr("multimode") : Text::tr("single-mode");
    }
    QString operator()(const QString& text) const { return text; }
};

/// The vendor is told the finding, and then asked.
FindingText asking(const QString& text, const QString& request)
{
    return {text, text + u' ' + request};
}

class FindingWriter {
public:
    FindingWriter(const QuoteFinding& finding, const Review& review)
        : m_finding(finding), m_review(review), m_quote(review.quote),
          m_line(finding.rows.empty() ? QString() : citeRow(m_quote, finding.rows.front())),
          m_pieces(formatCount(finding.quantity.value_or(0))), m_found(std::visit(ValueText(), finding.found)),
          m_wanted(std::visit(ValueText(), finding.wanted))
    {
    }

    FindingText ofWholeBid() const
    {
        const auto first = [this] {
            return Text::tr("The first is %1: %2").arg(row().position, quoted(row().description));
        };
        const int count = m_finding.quantity.value_or(0);
        switch (m_finding.topic) {
        case Topic::FailedMust:
            return asking(Text::tr("The reply is no to %Ln requirement(s) that must be met.", nullptr, count) +
                              u' ' + first(),
                          Text::tr("Please confirm that this is meant."));
        case Topic::PartlyMet:
            return asking(Text::tr("The reply is partly to %Ln requirement(s) that must be met.", nullptr, count) +
                              u' ' + first(),
                          Text::tr("Please say what it takes to meet them in full."));
        case Topic::Unanswered:
            return asking(Text::tr("There is no reply to %Ln requirement(s) that must be met.", nullptr, count) +
                              u' ' + first(),
                          Text::tr("Please answer each with yes, partly or no."));
        case Topic::OtherGpu:
            return asking(Text::tr("The design has %1 GPUs, but %2 offers %3.").arg(m_wanted, m_line, m_found),
                          Text::tr("Please quote the GPU that was asked for, or explain."));
        case Topic::FewGpus:
            return asking(Text::tr("%1: %2 missing.").arg(labelOf(row().item.goods), m_pieces) + u' ' +
                              Text::tr("The design has %1 GPUs, and the quote covers %2.").arg(m_wanted, m_found),
                          Text::tr("Please add them, or show where the quote includes them."));
        default:
            return {Text::tr("The design has %1 GPUs, and the quote covers %2.").arg(m_wanted, m_found)};
        }
    }

    FindingText ofCounts() const
    {
        const Goods goods = m_finding.goods.value_or(Goods::Switch);
        const QString whoSupplies = Text::tr("%1 have no firm line in your quote. Who supplies the %2 that the "
                                             "design needs, and which model do your parts assume?")
                                        .arg(labelOf(goods), m_pieces);
        switch (m_finding.topic) {
        case Topic::WrongEnd:
            return asking(wrongEnd(), Text::tr("Please quote the right module for each end."));
        case Topic::LeftOut:
            return {Text::tr("%1 are expressly left out. The design needs %2 from elsewhere.")
                        .arg(labelOf(goods), m_pieces),
                    whoSupplies};
        case Topic::InServers:
            return {
                Text::tr("%1 have no line of their own. The servers must hold %2.").arg(labelOf(goods), m_pieces),
                whoSupplies};
        case Topic::Missing:
            return asking(missing(goods), Text::tr("Please add them, or show where the quote includes them."));
        case Topic::Repeated:
            return asking(Text::tr("The quote has %1 on top of %2, and the design needs only one of them.")
                              .arg(m_line, placeOf(m_finding.rows.back())),
                          Text::tr("Please remove it, or say what it is for."));
        case Topic::OwnAdapters:
            return asking(Text::tr("Adapters: %1 are quoted, but the servers come with their own.")
                              .arg(formatQuantity(m_review.coverage.of(goods).pieces())),
                          Text::tr("Please remove them, or say what they are for."));
        case Topic::Surplus:
            return asking(Text::tr("%1: %2 more than the design needs.").arg(m_found, m_pieces) + u' ' +
                              gapIn(std::get<Goods>(m_finding.found)),
                          Text::tr("Are the others spares, or for another network?"));
        case Topic::OneSwitch:
            return {Text::tr("One larger switch takes the place of the design's leaves and spines. It is a single "
                             "point of failure.")};
        case Topic::OtherSwitchSize:
            return {Text::tr("Its switches are of another size than the design's, so their ports were counted.") +
                        u' ' + gapIn(Goods::Switch),
                    Text::tr("Please send a diagram that shows how the switches are cabled.")};
        default:
            return {Text::tr("The design has no fabric, so no quantity was checked.")};
        }
    }

    FindingText ofFit() const
    {
        if (m_finding.topic != Topic::ShortCables)
            return asking(mismatch(), Text::tr("Please quote a part that fits, or explain."));
        return {
            Text::tr("Its longest cable is %1, and the planned floor has links of up to %2.")
                .arg(m_found, m_wanted),
            Text::tr("We expect links of up to %1. Which floor plan do your cable lengths assume?").arg(m_wanted)};
    }

    FindingText ofSums() const
    {
        const QString rows = formatCount(countOf(m_finding.rows));
        switch (m_finding.topic) {
        case Topic::WrongLine:
            return asking(wrongLine(), Text::tr("Please correct the line and the total."));
        case Topic::WrongTotal:
            return m_finding.isAlarm() ? asking(wrongTotal(), Text::tr("Which is right?"))
                                       : FindingText{wrongTotal()};
        case Topic::OddDiscount:
            return asking(
                Text::tr("The discount in %1 is %2, which is not %3 of any run of the lines.")
                    .arg(m_line, m_quote.format(-row().amount), formatPercent(std::get<double>(m_finding.found))),
                Text::tr("What does it apply to?"));
        case Topic::Unpriced:
            return {Text::tr("There is no price for %1, so the total leaves it out.").arg(m_line),
                    Text::tr("Please give a firm price for %1.").arg(m_line)};
        case Topic::NoPrices:
            return asking(Text::tr("It is a list of parts without any price."),
                          Text::tr("Please send the prices."));
        case Topic::OtherCurrency:
            return {Text::tr("The price of %1 is in %2, so the total in %3 leaves it out.")
                        .arg(m_line, row().currency, m_quote.currency),
                    Text::tr("Please price %1 in %2, like the rest.").arg(m_line, m_quote.currency)};
        case Topic::Free:
            return {Text::tr("The price of %1 is zero.").arg(m_line),
                    Text::tr("Please confirm that %1 comes at no charge.").arg(m_line)};
        case Topic::Hidden:
            return {Text::tr("The total includes %1, which is hidden.").arg(m_line),
                    Text::tr("Is %1, which is hidden in the file, meant to be part of the offer?").arg(m_line)};
        case Topic::NotUnderstood:
            return {
                Text::tr("Rows not understood, and so not in the total: %1. The first is %2.").arg(rows, m_line)};
        case Topic::Unmatched:
            return {
                Text::tr("Lines in the total that match no kind of part: %1. The first is %2.").arg(rows, m_line)};
        default:
            return {m_found};
        }
    }

    FindingText ofTerms() const
    {
        const QString date = m_quote.validUntil.toString(Qt::ISODate);
        const QString priceSupport =
            Text::tr("Please price support for %1 months, and state its hours and replacement times.")
                .arg(m_wanted);
        switch (m_finding.topic) {
        case Topic::NoValidity:
            return {Text::tr("It does not say until when its prices hold."),
                    Text::tr("Until which date do your prices hold?")};
        case Topic::Lapsed:
            return {Text::tr("The offer lapsed after %1.").arg(date),
                    Text::tr("Your offer lapsed after %1. Please renew it.").arg(date)};
        case Topic::LapsesSoon:
            return {Text::tr("The offer lapses soon, after %1.").arg(date),
                    Text::tr("Can you extend your offer beyond %1?").arg(date)};
        case Topic::NoSupport:
            return {Text::tr("It has no line for support."), priceSupport};
        case Topic::ShortSupport:
            return asking(shortSupport(), priceSupport);
        case Topic::AcceptedByLapse:
            return {
                Text::tr("The goods count as accepted once some time has passed, whatever the tests show."),
                Text::tr("Please strike out acceptance by lapse of time. Acceptance follows the agreed tests.")};
        case Topic::PaidBeforeAcceptance:
            return {Text::tr("No payment depends on the acceptance tests."),
                    Text::tr("Will you tie the last payment to the acceptance tests?")};
        case Topic::NoFreight:
            return {Text::tr("Freight is not in the total."),
                    Text::tr("What will freight, insurance and duties cost?")};
        case Topic::NoSpares:
            return {Text::tr("It has no line for spares."),
                    Text::tr("Which spares do you advise keeping on site, and what do they cost?")};
        case Topic::SideNetworksUnchecked:
            return {Text::tr("Lines for storage or management networks are in the total, but their quantities are "
                             "not checked.")};
        case Topic::NoSideNetworks:
            return {Text::tr("It has no lines for storage or management networks.")};
        default:
            return {noManager(), Text::tr("Where does the subnet manager run, and on which port?")};
        }
    }

private:
    const QuoteRow& row() const { return m_quote.rows[m_finding.rows.front()]; }
    QString placeOf(int row) const { return m_quote.placeOf(m_quote.rows[row]); }

    QString gapIn(Goods goods) const
    {
        const GoodsCount& count = m_review.coverage.of(goods);
        return Text::tr("The design needs %1, and the quote covers %2.")
            .arg(describeUnits(count, count.needed), formatQuantity(count.quoted()));
    }

    QString wrongEnd() const
    {
        const GoodsCount& count = m_review.coverage.of(std::get<Goods>(m_finding.wanted));
        QString text =
            (count.goods == Goods::ServerModule
                 ? Text::tr("%1 at the servers have no transceiver, while there are too many for the switches.")
                 : Text::tr("%1 at the switches have no transceiver, while there are too many for the servers."))
                .arg(describeUnits(count, count.needed - count.quoted()));
        if (std::ranges::any_of(m_review.coverage.of(std::get<Goods>(m_finding.found)).supplies,
                                [](const Supply& supply) { return supply.item.top.has_value(); }))
            text += u' ' + Text::tr("A finned module fits only a switch, and a flat one only an adapter.");
        return text;
    }

    QString missing(Goods goods) const
    {
        QString text = Text::tr("%1: %2 missing.").arg(labelOf(goods), m_pieces) + u' ' + gapIn(goods);
        if (const double each = m_review.coverage.of(goods).each; each > 1 && isCabling(goods))
            text += u' ' + Text::tr("Each serves %1.").arg(formatQuantity(each));
        if (m_finding.related)
            text +=
                u' ' + Text::tr("There is an option in %1, which is not counted.").arg(placeOf(*m_finding.related));
        return text;
    }

    QString mismatch() const
    {
        const auto with = [&](const QString& pattern) { return pattern.arg(m_line, m_found, m_wanted); };
        switch (m_finding.topic) {
        case Topic::OtherFabric:
            return Text::tr("The design is %2, but %1 is for %3.")
                .arg(m_line, m_wanted,
                     std::get<Fabric>(m_finding.found) == Fabric::InfiniBand ? m_found : Text::tr("Ethernet"));
        case Topic::TooSlow:
            return Text::tr("The design's links run at %2, but %1 reaches only %3.").arg(m_line, m_wanted, m_found);
        case Topic::Finned:
            return Text::tr("The module in %1 is finned, and an adapter takes only a flat one.").arg(m_line);
        case Topic::SwitchCage:
            return with(Text::tr("The plug of %1 is %2, and the switches' cages are %3."));
        case Topic::ServerCage:
            return m_wanted.isEmpty() ? Text::tr("The plug of %1 is %2, which the servers' adapters do not take.")
                                            .arg(m_line, m_found)
                                      : with(Text::tr("The plug of %1 is %2, and the adapters' cages are %3."));
        case Topic::FewCages:
            return Text::tr(
                       "The switches have %2 cages for several ports each, and the module in %1 serves only one.")
                .arg(m_line, m_found);
        case Topic::OtherMedium:
            return with(Text::tr("The optics in %1 are %2, and those that they must meet are %3."));
        case Topic::FastLanes:
            return with(Text::tr("The module in %1 has lanes of %2, and its cage runs at most %3 a lane."));
        case Topic::OtherLanes:
            return with(Text::tr("The module in %1 has lanes of %2, and those that it must meet have lanes of %3. "
                                 "Neither can change its speed."));
        case Topic::OtherConnector:
            return with(Text::tr("The fibre in %1 has %2 connectors, and the modules take %3."));
        case Topic::OldFibre:
            return Text::tr("The fibre in %1 is OM%2, and these speeds need OM3 or better.").arg(m_line, m_found);
        default:
            return with(Text::tr("The fibre in %1 is %2 long, and on such a fibre the modules reach %3."));
        }
    }

    QString wrongLine() const
    {
        const QuoteRow& line = row();
        const auto format = [&](double amount) { return formatAmount(amount, line.currency); };
        return Text::tr("In %1, %2 × %3 is %4, but %5 is printed.")
            .arg(m_line, formatQuantity(line.quantity / line.times),
                 format(line.quantity != 0 ? line.amount / line.quantity : 0), format(line.amount / line.times),
                 format(line.printed.value_or(0) / line.times));
    }

    QString wrongTotal() const
    {
        QString text =
            Text::tr("The total in %1 is printed as %2, but its lines add up to %3.")
                .arg(m_line, m_quote.format(row().printed.value_or(0)), m_quote.format(row().expected.value_or(0)));
        if (m_finding.related)
            text += u' ' + Text::tr("The difference is the amount of %1.").arg(placeOf(*m_finding.related));
        return text;
    }

    QString shortSupport() const
    {
        const int promised = promisedMonths(m_quote);
        const QString place = m_quote.placeOf(row());
        return promised > row().item.months
                   ? Text::tr("The support in %1 lasts %2 months, though the quote speaks of %3.")
                         .arg(place, m_found, QString::number(promised))
                   : Text::tr("The support in %1 lasts %2 months, where %3 are usual.")
                         .arg(place, m_found, m_wanted);
    }

    QString noManager() const
    {
        QString text = m_finding.topic == Topic::Unmanaged
                           ? Text::tr("The switches are externally managed, and no fabric manager is firm.")
                           : Text::tr("It has no fabric manager.");
        if (m_review.demand.freePorts == 0)
            text += u' ' + Text::tr("Every switch port is in use.");
        return text;
    }

    const QuoteFinding& m_finding;
    const Review& m_review;
    const Quote& m_quote;
    QString m_line;
    QString m_pieces;
    QString m_found;
    QString m_wanted;
};

} // namespace

FindingText describe(const QuoteFinding& finding, const Review& review)
{
    const FindingWriter writer(finding, review);
    return finding.topic < Topic::NoFabric      ? writer.ofWholeBid()
           : finding.topic < Topic::OtherFabric ? writer.ofCounts()
           : finding.topic < Topic::WrongLine   ? writer.ofFit()
           : finding.topic < Topic::NoValidity  ? writer.ofSums()
                                                : writer.ofTerms();
}

} // namespace planner
