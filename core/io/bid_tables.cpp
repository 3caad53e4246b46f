#include "io/bid_tables.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "io/database.h"
#include "purchase/award/criteria.h"
#include "purchase/quotes/levelling.h"
#include "purchase/quotes/quote_reader.h"

namespace planner {
namespace {

constexpr std::array kTables{
    "CREATE TABLE quotes (position INTEGER PRIMARY KEY, file_name TEXT NOT NULL, content BLOB NOT NULL, "
    "design INTEGER NOT NULL, vendor TEXT NOT NULL, currency TEXT NOT NULL)",
    "CREATE TABLE quote_rows (quote INTEGER NOT NULL REFERENCES quotes, sheet INTEGER NOT NULL, line INTEGER NOT "
    "NULL, "
    "goods TEXT, standing TEXT, pack INTEGER, links INTEGER, PRIMARY KEY (quote, sheet, line))",
    "CREATE TABLE quote_columns (quote INTEGER NOT NULL REFERENCES quotes, sheet INTEGER NOT NULL, "
    "position INTEGER NOT NULL, role TEXT NOT NULL, PRIMARY KEY (quote, sheet, position))",
    "CREATE TABLE quote_marks (quote INTEGER NOT NULL REFERENCES quotes, criterion TEXT NOT NULL, value REAL NOT "
    "NULL)",
    "CREATE TABLE quote_rates (currency TEXT PRIMARY KEY, per_usd REAL NOT NULL)",
    "CREATE TABLE quote_term (months INTEGER NOT NULL)"};

template <class Choice>
Choice choiceFrom(const QVariant& key, const std::vector<Choice>& choices)
{
    for (const Choice choice : choices) {
        if (keyOf(choice) == key.toString())
            return choice;
    }
    throw Refusal(Text::tr("a quote has the unknown correction %1.").arg(quoted(key.toString())));
}

int countFrom(const QVariant& value, int least, int most)
{
    bool isNumber = false;
    const qlonglong count = value.toLongLong(&isNumber);
    if (!isNumber || count < least || count > most)
        throw Refusal(Text::tr("a quote has the impossible figure %1.").arg(quoted(value.toString())));
    return static_cast<int>(count);
}

RowCorrection correctionFrom(const QVariantList& values)
{
    RowCorrection correction;
    if (!values[0].isNull())
        correction.goods = choiceFrom(values[0], allChoices<Goods>());
    if (!values[1].isNull())
        correction.standing = choiceFrom(values[1], allChoices<Standing>());
    if (!values[2].isNull())
        correction.pack = countFrom(values[2], 1, kLargestPack);
    if (!values[3].isNull())
        correction.links = countFrom(values[3], 1, kLargestPack);
    return correction;
}

} // namespace

Bids readBids(Database& database)
{
    Bids bids;

    for (const QVariantList& row :
         database.rows("SELECT file_name, content, design, vendor, currency FROM quotes ORDER BY position"))
        bids.quotes.push_back(
            {row[0].toString(), row[1].toByteArray(), {row[2].toInt()}, row[3].toString(), row[4].toString()});
    if (countOf(bids.quotes) > kMostQuotes)
        throw Refusal(Text::tr("it has more than the limit of %1 quotes.").arg(kMostQuotes));
    const auto bidOf = [&](const QVariantList& row) -> Bid& {
        return bids.quotes[countFrom(row[0], 0, countOf(bids.quotes) - 1)];
    };
    for (const QVariantList& row :
         database.rows("SELECT quote, sheet, line, goods, standing, pack, links FROM quote_rows"))
        bidOf(row).rows[{row[1].toInt(), row[2].toInt()}] = correctionFrom(row.mid(3));
    for (const QVariantList& row : database.rows("SELECT quote, sheet, position, role FROM quote_columns"))
        bidOf(row).columns[{row[1].toInt(), countFrom(row[2], 0, kMostQuoteColumns - 1)}] =
            choiceFrom(row[3], allChoices<ColumnRole>());
    for (const QVariantList& row : database.rows("SELECT quote, criterion, value FROM quote_marks"))
        enterFigure(bidOf(row), row[1].toString(), row[2].toDouble());
    for (const QVariantList& row : database.rows("SELECT currency, per_usd FROM quote_rates"))
        setExchangeRate(bids, row[0].toString(), row[1].toDouble());
    for (const QVariantList& row : database.rows("SELECT months FROM quote_term"))
        bids.termMonths = countFrom(row[0], 1, kLongestTermMonths);
    return bids;
}

void writeBids(Database& database, const Bids& bids)
{
    for (const char* table : kTables)
        database.run(table);
    const auto key = [](const auto& choice) { return choice ? QVariant(keyOf(*choice)) : QVariant(); };
    const auto count = [](std::optional<int> value) { return value ? QVariant(*value) : QVariant(); };
    for (int position = 0; position < countOf(bids.quotes); ++position) {
        const Bid& bid = bids.quotes[position];
        database.run("INSERT INTO quotes VALUES (?, ?, ?, ?, ?, ?)",
                     {position, bid.fileName, bid.content.isNull() ? QByteArray("") : bid.content, bid.design.index,
                      bid.vendor, bid.currency});
        for (const auto& [place, row] : bid.rows) {
            database.run("INSERT INTO quote_rows VALUES (?, ?, ?, ?, ?, ?, ?)",
                         {position, place.sheet, place.line, key(row.goods), key(row.standing), count(row.pack),
                          count(row.links)});
        }
        for (const auto& [criterion, value] : bid.entered)
            database.run("INSERT INTO quote_marks VALUES (?, ?, ?)", {position, criterion, value});
        for (const auto& [place, role] : bid.columns)
            database.run("INSERT INTO quote_columns VALUES (?, ?, ?, ?)",
                         {position, place.sheet, place.column, keyOf(role)});
    }
    for (const auto& [currency, perDollar] : bids.exchangeRates)
        database.run("INSERT INTO quote_rates VALUES (?, ?)", {currency, perDollar});
    if (bids.termMonths)
        database.run("INSERT INTO quote_term VALUES (?)", {*bids.termMonths});
}

} // namespace planner
