#include "report/quotes/finding_text.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"

#include <QRegularExpression>

namespace planner {
namespace {

using Topic = QuoteFinding::Topic;

/// By topic, the finding and what the vendor is then asked. In all of them, %1 cites the first row, %2 is what was
/// found, %3 what was wanted, %4 the quantity and %5 the kind of goods.
using Wordings = std::map<Topic, FindingText>;

Wordings wordsOnCounts(int rows)
{
    using enum Topic;
    const QString add = Text::tr("Please add them, or show where the quote includes them.");
    const QString whoSupplies = Text::tr("Who supplies them, and which model do your parts assume?");
    return {{FailedMust,
             {Text::tr("The bid does not meet %Ln mandatory requirement(s).", nullptr, rows),
              Text::tr("Please confirm that this is correct.")}},
            {PartlyMet,
             {Text::tr("The bid only partly meets %Ln mandatory requirement(s).", nullptr, rows),
              Text::tr("Please say what it takes to meet them in full.")}},
            {Unanswered,
             {Text::tr("The bid gives no answer to %Ln mandatory requirement(s).", nullptr, rows),
              Text::tr("Please answer each with yes, partly or no.")}},
            {FewGpus, {Text::tr("%5: %4 missing. The design has %3 GPUs, and the quote covers %2."), add}},
            {MoreGpus, {Text::tr("The design has %3 GPUs, and the quote covers %2.")}},
            {OtherGpu,
             {Text::tr("The design has %3 GPUs, but %1 offers %2."),
              Text::tr("Please quote the GPU that was asked for, or explain.")}},
            {NoFabric, {Text::tr("The design has no fabric, so no quantity was checked.")}},
            {WrongEnd,
             {Text::tr("%3: %4 missing, because the quoted ones are made for the other end of the cable."),
              Text::tr("Please quote the right transceiver for each end.")}},
            {LeftOut, {Text::tr("%5 are not part of the offer, and the design needs %4."), whoSupplies}},
            {InServers, {Text::tr("%5 are not listed separately, so the servers must come with %4."), whoSupplies}},
            {Missing, {Text::tr("%5: %4 missing."), add}},
            {Repeated,
             {Text::tr("The design does not need %1."), Text::tr("Please remove it, or say what it is for.")}},
            {OwnAdapters,
             {Text::tr("The quote has %4 adapters, but the servers come with their own."),
              Text::tr("Please remove them, or say what they are for.")}},
            {Surplus,
             {Text::tr("%2: the quote has %4 more than the design needs."),
              Text::tr("Are the others spares, or for another network?")}},
            {OneSwitch,
             {Text::tr("One larger switch replaces the design's leaf and spine switches. If it fails, the whole "
                       "network stops.")}},
            {OtherSwitchSize,
             {Text::tr("The quoted switches differ in size from the design's, so their ports were counted."),
              Text::tr("Please send a diagram that shows how the switches are cabled.")}}};
}

Wordings wordsOnFit()
{
    using enum Topic;
    const QString fit = Text::tr("Please quote a part that fits, or explain.");
    return {
        {OtherFabric, {Text::tr("The design uses %3, but %1 is for %2."), fit}},
        {TooSlow, {Text::tr("The design's links run at %3, but %1 reaches only %2."), fit}},
        {Finned, {Text::tr("The transceiver in %1 has cooling fins, and only a flat one fits an adapter."), fit}},
        {SwitchCage, {Text::tr("The plug of %1 is %2, but the switches take %3."), fit}},
        {ServerCage, {Text::tr("The plug of %1 is %2, but the adapters take %3."), fit}},
        {OwnAdapterCage, {Text::tr("The plug of %1 is %2, which the servers' adapters do not take."), fit}},
        {FewCages,
         {Text::tr("The switches have only %2 sockets, and each must carry several links. The transceiver in %1 "
                   "carries only one."),
          fit}},
        {OtherMedium, {Text::tr("The optics in %1 are %2, but those that they connect to are %3."), fit}},
        {FastLanes, {Text::tr("The transceiver in %1 runs at %2 per lane, but its socket supports only %3."), fit}},
        {OtherLanes,
         {Text::tr("The transceiver in %1 runs at %2 per lane, but those at the other end run at %3. Neither can "
                   "change its speed."),
          fit}},
        {OtherConnector, {Text::tr("The fibre in %1 has %2 connectors, but the transceivers take %3."), fit}},
        {OldFibre, {Text::tr("The fibre in %1 is OM%2, but these speeds need OM3 or better."), fit}},
        {OutOfReach,
         {Text::tr("The fibre in %1 is %2 long, but the transceivers reach only %3 on such a fibre."), fit}},
        {ShortCables,
         {Text::tr("The longest quoted cable is %2, but the floor plan needs up to %3."),
          Text::tr("Which floor plan do your cable lengths assume?")}}};
}

Wordings wordsOnSums(int rows)
{
    using enum Topic;
    return {
        {WrongLine,
         {Text::tr("The amount of %1 is printed as %2, but should be %3."),
          Text::tr("Please correct the line and the total.")}},
        {WrongTotal,
         {Text::tr("The total in %1 is printed as %2, but its lines add up to %3."), Text::tr("Which is right?")}},
        {OddDiscount,
         {Text::tr("The discount in %1 is %2, which is not %3 of the total or of any group of lines."),
          Text::tr("What does it apply to?")}},
        {Unpriced,
         {Text::tr("There is no price for %1, so the total leaves it out."),
          Text::tr("Please give a firm price.")}},
        {OtherCurrency,
         {Text::tr("The price of %1 is in %2, so the total in %3 leaves it out."),
          Text::tr("Please price it in %3, like the rest.")}},
        {Free, {Text::tr("The price of %1 is zero."), Text::tr("Please confirm that it comes at no charge.")}},
        {Hidden,
         {Text::tr("The total includes %1, which is hidden."), Text::tr("Is it meant to be part of the offer?")}},
        {NotUnderstood,
         {Text::tr("The total leaves out %Ln row(s) that could not be read, starting with %1.", nullptr, rows)}},
        {Unmatched,
         {Text::tr("The total includes %Ln line(s) for goods that were not recognised, starting with %1.", nullptr,
                   rows)}},
        {Assumed, {"%2"}},
        {NoPrices, {Text::tr("The quote lists parts, but gives no prices."), Text::tr("Please send the prices.")}}};
}

Wordings wordsOnTerms()
{
    using enum Topic;
    const QString support =
        Text::tr("Please price support for %3 months, and state its hours and replacement times.");
    const QString manager = Text::tr("Where does the subnet manager run, and on which port?");
    return {
        {NoValidity,
         {Text::tr("The quote gives no expiry date."), Text::tr("Until which date do your prices hold?")}},
        {Lapsed, {Text::tr("The offer was valid only until %2."), Text::tr("Please renew it.")}},
        {LapsesSoon, {Text::tr("The offer is valid only until %2."), Text::tr("Can you extend it?")}},
        {NoSupport, {Text::tr("The quote includes no support."), support}},
        {ShortSupport, {Text::tr("The support in %1 lasts %2 months, but %3 are usual."), support}},
        {ShorterThanPromised,
         {Text::tr("The support in %1 lasts %2 months, but the quote promises %3 elsewhere."), support}},
        {AcceptedByLapse,
         {Text::tr("The goods count as accepted once some time has passed, whatever the tests show."),
          Text::tr("Please remove this clause, so that acceptance depends on the agreed tests.")}},
        {PaidBeforeAcceptance,
         {Text::tr("No payment depends on the acceptance tests."),
          Text::tr("Will you tie the last payment to the acceptance tests?")}},
        {NoFreight,
         {Text::tr("Freight is not in the total."), Text::tr("What will freight, insurance and duties cost?")}},
        {NoSpares,
         {Text::tr("The quote includes no spares."),
          Text::tr("Which spares do you advise keeping on site, and what do they cost?")}},
        {SideNetworksUnchecked,
         {Text::tr(
             "Lines for storage or management networks are in the total, but their quantities are not checked.")}},
        {NoSideNetworks, {Text::tr("The quote includes no storage or management network.")}},
        {NoManager, {Text::tr("The quote includes no fabric manager."), manager}},
        {Unmanaged,
         {Text::tr("The switches need a separate fabric manager, and the total includes none."), manager}}};
}

struct ValueText {
    QString operator()(double number) const { return formatQuantity(number); }
    QString operator()(Rate rate) const { return formatRate(rate); }
    QString operator()(Length length) const { return formatLength(length); }
    QString operator()(Goods goods) const { return labelOf(goods); }
    QString operator()(Medium medium) const
    {
        return medium == Medium::Multimode ? Text::tr("multimode") : Text::tr("single-mode");
    }
    QString operator()(const QString& text) const { return text; }
};

/// As in "item 2.5 (“MPO-12 fibre”)", for use inside a sentence.
QString citeRow(const Quote& quote, const QuoteRow& row)
{
    const QString name = row.description.isEmpty() ? row.partNumber : row.description;
    const QString place =
        row.kind == RowKind::Answer && !row.position.isEmpty() ? row.position : quote.placeOf(row);
    return name.isEmpty() ? place : Text::tr("%1 (%2)").arg(place, quoted(name));
}

/// Unlike `QString::arg`, it lets a sentence skip a number.
QString filledIn(const QString& sentence, const QStringList& values)
{
    static const QRegularExpression beforePlaceholder(R"((?=%[1-5]))");
    QStringList parts = sentence.split(beforePlaceholder);
    for (QString& part : parts) {
        if (part.contains(beforePlaceholder))
            part = values[part[1].digitValue() - 1] + part.mid(2);
    }
    return parts.join(QString());
}

QString gapIn(const GoodsCount& count)
{
    const QString sentence =
        count.isInPorts          ? Text::tr("The design needs %1 ports, and the quote covers %2.")
        : isModule(count.goods)  ? Text::tr("The design has %1 ports to fill, and the quote covers %2.")
        : isCabling(count.goods) ? Text::tr("The design has %1 links to connect, and the quote covers %2.")
                                 : Text::tr("The design needs %1, and the quote covers %2.");
    return sentence.arg(formatQuantity(count.needed), formatQuantity(count.quoted()));
}

/// The sentences that follow some findings, with the figures behind them.
QStringList detailsOf(const QuoteFinding& finding, const Review& review, const QuoteRow& row)
{
    using enum Topic;
    const Quote& quote = review.quote;
    const Topic topic = finding.topic;
    QStringList details;
    if (row.kind == RowKind::Answer)
        details += Text::tr("The first is %1.").arg(citeRow(quote, row));
    if (topic == Missing || topic == Surplus || topic == OtherSwitchSize) {
        const GoodsCount& count =
            review.coverage.of(finding.goods ? *finding.goods : std::get<Goods>(finding.found));
        details += gapIn(count);
        if (topic == Missing && count.each > 1 && isCabling(count.goods))
            details += Text::tr("Each piece serves %1 of them.").arg(formatQuantity(count.each));
    }
    if (topic == WrongLine && row.quantity != 0)
        details += Text::tr("The quantity is %1, and the net price is %2.")
                       .arg(formatQuantity(row.quantity / row.times),
                            formatAmount(row.amount / row.quantity, row.currency));
    if (finding.related)
        details +=
            topic == WrongTotal
                ? Text::tr("The difference is the amount of %1.").arg(quote.placeOf(*finding.related))
                : Text::tr("There is an option in %1, which is not counted.").arg(quote.placeOf(*finding.related));
    if (topic == Repeated)
        details += Text::tr("It repeats %1.").arg(quote.placeOf(finding.rows.back()));
    if (topic >= NoManager && review.demand.freePorts == 0)
        details += Text::tr("Every switch port is in use.");
    return details;
}

} // namespace

FindingText describe(const QuoteFinding& finding, const Review& review)
{
    const Topic topic = finding.topic;
    const int rows = countOf(finding.rows);
    const FindingText words = (topic < Topic::OtherFabric  ? wordsOnCounts(rows)
                               : topic < Topic::WrongLine  ? wordsOnFit()
                               : topic < Topic::NoValidity ? wordsOnSums(rows)
                                                           : wordsOnTerms())
                                  .at(topic);
    const QuoteRow row = rows > 0 ? review.quote.rows[finding.rows.front()] : QuoteRow();
    const QStringList values{citeRow(review.quote, row), std::visit(ValueText(), finding.found),
                             std::visit(ValueText(), finding.wanted), formatCount(finding.quantity.value_or(0)),
                             labelOf(finding.goods.value_or(row.item.goods))};
    const QString text = (QStringList(filledIn(words.text, values)) + detailsOf(finding, review, row)).join(u' ');
    // A total that may have been misread is not the vendor's to explain.
    const bool isAsked = !words.question.isEmpty() && (finding.isAlarm() || topic != Topic::WrongTotal);
    return {text, isAsked ? text + u' ' + filledIn(words.question, values) : QString()};
}

} // namespace planner
