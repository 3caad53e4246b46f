#include "purchase/quotes/reading.h"

#include "base/arithmetic.h"
#include "base/table/currencies.h"
#include "base/table/dates.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/words.h"

#include <QFileInfo>

#include <algorithm>
#include <span>

namespace planner {
namespace {

constexpr int kLongestVendorName = 60;

/// A cell, with the one to its right, the one below and the rest of its row: any of them may hold its value.
struct Passage {
    QString cell;
    QString beside;
    QString below;
    bool isHeading = false;
};

std::vector<Passage> passagesOf(const Quote& quote)
{
    constexpr int kLongest = 2'000;
    std::vector<Passage> passages;
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        if ((row.isLine() && row.isInTable) || row.kind == RowKind::Answer)
            continue;
        const QStringList below = at + 1 < countOf(quote.rows) ? quote.rows[at + 1].cells : QStringList();
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (row.cells[column].isEmpty())
                continue;
            QStringList rest = row.cells.mid(column + 1, 8);
            rest.removeAll(QString());
            const bool isHeading = row.kind == RowKind::Header;
            passages.push_back({row.cells[column].left(kLongest),
                                isHeading ? QString() : rest.value(0).left(kLongest),
                                below.value(column).left(kLongest), isHeading});
        }
    }
    return passages;
}

/// What follows a label such as "Vendor:", in its own cell or the next.
QString valueOf(const std::vector<Passage>& passages, const char* label)
{
    for (const Passage& passage : passages) {
        if (!says(folded(passage.cell.section(u':', 0, 0)), label))
            continue;
        const QString own = passage.cell.section(u':', 1).trimmed();
        const QString value = passage.isHeading ? passage.below : own.isEmpty() ? passage.beside : own;
        if (!value.isEmpty())
            return value.section(u'\n', 0, 0).simplified().left(kLongestVendorName);
    }
    return {};
}

QString vendorOf(const std::vector<Passage>& passages)
{
    if (QString named = valueOf(passages, "vendor-of.label"); !named.isEmpty())
        return named;
    for (size_t at = 0; at < passages.size(); ++at) {
        const QString before =
            at > 0 && passages[at - 1].beside == passages[at].cell ? passages[at - 1].cell : QString();
        const QRegularExpressionMatch match = wordsFor("company").match(passages[at].cell);
        if (match.hasMatch() &&
            !folded(before + u' ' + passages[at].cell.left(match.capturedEnd())).contains(wordsFor("buyer")))
            return match.captured().left(kLongestVendorName);
    }
    if (passages.empty() || passages.front().isHeading)
        return {};
    const QString first = QString(passages.front().cell).remove(wordsFor("title")).simplified();
    return first.size() <= kLongestVendorName && !first.contains(u':') && passages.front().beside.isEmpty()
               ? first
               : QString();
}

QString referenceOf(const std::vector<Passage>& passages)
{
    static const QRegularExpression digit(R"(\d)");
    if (QString value = valueOf(passages, "reference-label"); value.contains(digit))
        return value;
    for (const Passage& passage : passages) {
        if (const QRegularExpressionMatch match = wordsFor("reference").match(passage.cell); match.hasMatch())
            return match.captured(1).left(kLongestVendorName);
    }
    return {};
}

std::vector<WrittenDate> datesIn(const QString& text)
{
    std::vector<WrittenDate> dates;
    for (const QRegularExpressionMatch& match : wordsFor("date").globalMatch(text)) {
        if (const WrittenDate date = parseDate(match.captured());
            date.dayFirst.isValid() || date.monthFirst.isValid())
            dates.push_back(date);
    }
    return dates;
}

/// The texts that may hold the value of each mention of the label.
QStringList textsAfter(const std::vector<Passage>& passages, const char* label)
{
    constexpr int kReach = 60;
    QStringList texts;
    for (const Passage& passage : passages) {
        const QString text = folded(passage.cell);
        for (const QRegularExpressionMatch& match : wordsFor(label).globalMatch(text)) {
            texts += text.mid(match.capturedEnd(), kReach);
            if (text.size() < kReach)
                texts += {folded(passage.beside), folded(passage.below)};
        }
    }
    return texts;
}

WrittenDate firstDate(const QStringList& texts)
{
    for (const QString& text : texts) {
        if (const std::vector<WrittenDate> dates = datesIn(text); !dates.empty())
            return dates.front();
    }
    return {};
}

int daysIn(const QString& text)
{
    const QRegularExpressionMatch match = wordsFor("period").match(text);
    return match.captured(1).toInt() * (!match.captured(2).isEmpty() ? 1 : !match.captured(3).isEmpty() ? 7 : 30);
}

void readDates(Quote& quote, const std::vector<Passage>& passages)
{
    int lead = 0;
    for (const Passage& passage : passages) {
        for (const WrittenDate& date : datesIn(folded(passage.cell)))
            lead += (date.dayFirst.isValid() ? 1 : 0) - (date.monthFirst.isValid() ? 1 : 0);
    }
    const QStringList afterValidity = textsAfter(passages, "validity");
    const WrittenDate issued = firstDate(textsAfter(passages, "issue"));
    const auto withPeriod = std::ranges::find_if(
        afterValidity, [](const QString& text) { return daysIn(text) > 0 || !datesIn(text).empty(); });
    const int days = withPeriod == afterValidity.end() ? 0 : daysIn(*withPeriod);
    const WrittenDate until = days > 0 ? firstDate({*withPeriod}) : firstDate(afterValidity);
    // An offer ends after it is made, and within months.
    const auto isLikely = [](QDate from, QDate to) { return from.daysTo(to) > 0 && from.daysTo(to) < 125; };
    if (lead == 0)
        lead = (isLikely(issued.dayFirst, until.dayFirst) ? 1 : 0) -
               (isLikely(issued.monthFirst, until.monthFirst) ? 1 : 0);
    const bool isDayFirst = lead != 0 ? lead > 0 : quote.currency != u"USD";
    const auto pick = [&](const WrittenDate& date) {
        return date.dayFirst.isValid() && (isDayFirst || !date.monthFirst.isValid()) ? date.dayFirst
                                                                                     : date.monthFirst;
    };
    quote.issued = pick(issued);
    quote.validUntil = days > 0 && !(pick(until) > quote.issued) ? quote.issued.addDays(days) : pick(until);
    const WrittenDate& deciding = pick(until).isValid() ? until : issued;
    if (lead == 0 && quote.validUntil.isValid() && deciding.dayFirst != deciding.monthFirst) {
        quote.assumptions +=
            isDayFirst ? Text::tr("The quote's dates can be read in two ways. They were read as day, then month.")
                       : Text::tr("The quote's dates can be read in two ways. They were read as month, then day.");
    }
}

void readLeadTime(Quote& quote, const std::vector<Passage>& passages)
{
    int longest = 0;
    for (const QString& text : textsAfter(passages, "lead-time")) {
        const WrittenDate date = firstDate({text});
        const qint64 toDate = date.dayFirst == date.monthFirst ? quote.issued.daysTo(date.dayFirst) : 0;
        if (!says(text, "validity"))
            longest = std::max({longest, daysIn(text.section(". ", 0, 0)), static_cast<int>(toDate)});
    }
    for (const QuoteColumn& column : quote.columns) {
        const QString heading = folded(column.heading);
        // The unit stands in the cell, or in brackets in the heading.
        for (const QuoteRow& row : says(heading, "lead-time") ? std::span(quote.rows) : std::span<QuoteRow>()) {
            if (row.isCounted() && row.place.sheet == column.place.sheet)
                longest = std::max(longest, daysIn(folded(row.cells.value(column.place.column)) + u' ' +
                                                   heading.section(u'(', 1)));
        }
    }
    if (longest > 0)
        quote.leadTime = days(longest);
}

/// In running text, only the usual codes count: many others are also words, such as TOP.
QStringList currenciesNamed(const Quote& quote)
{
    static const QHash<QString, QString> spelt{{"canadian", "CAD"}, {"australian", "AUD"}, {"singapore", "SGD"}};
    QStringList stated;
    QStringList mentioned;
    if (const QString value = currencyIn(valueOf(passagesOf(quote), "currencies-named.label")); !value.isEmpty())
        stated += currencyCode(value);
    for (const QuoteRow& row : quote.rows) {
        const QString text = row.isLine() ? QString() : row.cells.join(u' ');
        for (const QRegularExpressionMatch& match : wordsFor("named").globalMatch(text)) {
            const QString code = match.captured().contains("terling")
                                     ? "GBP"
                                     : spelt.value(match.captured(1).toLower(), currencyCode(match.captured()));
            // A bare dollar sign says least.
            const bool isStated =
                match.captured() != u"$" && (row.kind == RowKind::Total || says(folded(text), "statement"));
            (isStated ? stated : mentioned) += code;
        }
    }
    return stated + mentioned;
}

} // namespace

void settleCurrency(Quote& quote, const QString& chosen, const QString& otherwise)
{
    const QStringList named = currenciesNamed(quote);
    QStringList likely = named;
    // The crown of a quote without a code follows from its word for a quantity or a price.
    for (const char* crown : {"NOK", "DKK"}) {
        if (std::ranges::any_of(quote.columns,
                                [&](const QuoteColumn& column) { return says(folded(column.heading), crown); }))
            likely += crown;
    }
    std::map<QString, int> lines;
    for (QuoteRow& row : quote.rows) {
        row.currency = currencyCode(row.currency, likely);
        if (!row.currency.isEmpty())
            lines[row.currency] += row.isLine() ? 2 : 1;
    }
    const auto most = std::ranges::max_element(lines, {}, [](const auto& entry) { return entry.second; });
    const QString found = most != lines.end() ? most->first : named.value(0);
    quote.currency = !chosen.isEmpty() ? chosen : found.isEmpty() ? otherwise : found;
    if (found.isEmpty() && chosen.isEmpty())
        quote.assumptions +=
            Text::tr("The quote names no currency, so its prices are assumed to be in %1.").arg(otherwise);
    for (QuoteRow& row : quote.rows) {
        if (row.currency.isEmpty() || row.currency == found) {
            row.currency = quote.currency;
        } else if (row.isLine() && row.pricing == Pricing::Priced) {
            row.pricing = Pricing::OtherCurrency;
        } else if (row.kind == RowKind::Total) {
            row.takeAs(RowKind::Text, Text::tr("A total in another currency"));
        }
    }
}

void readCover(Quote& quote, const QString& fileName)
{
    const std::vector<Passage> passages = passagesOf(quote);
    quote.vendor = vendorOf(passages);
    if (quote.vendor.isEmpty())
        quote.vendor = QFileInfo(fileName).completeBaseName().left(kLongestVendorName);
    quote.reference = referenceOf(passages);
    readDates(quote, passages);
    readLeadTime(quote, passages);
}

void readAnswers(Quote& quote)
{
    using enum RequirementAnswer::Met;
    for (int at = 0; at < countOf(quote.rows); ++at) {
        QuoteRow& row = quote.rows[at];
        const QString level = folded(row.cells.value(1));
        const QString reply = folded(row.cells.value(3));
        if (row.cells.size() < 3 || (!says(level, "must") && !says(level, "should")))
            continue;
        quote.answers.push_back({at, says(level, "must"),
                                 says(reply, "partly-met") ? Partly
                                 : says(reply, "met")      ? Yes
                                 : says(reply, "not-met")  ? No
                                                           : Unanswered});
        row = {row.place,    row.cells, row.onPage,  RowKind::Answer, Text::tr("The reply to a requirement"),
               row.cells[0], {},        row.cells[2]};
    }
}

} // namespace planner
