#include "purchase/quotes/quote_reader.h"

#include "base/arithmetic.h"
#include "base/direction.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "purchase/quotes/reading.h"

#include <QFileInfo>

#include <algorithm>

namespace planner {
namespace {

void checkSize(qint64 size, const QString& name)
{
    if (size > kLargestQuote)
        throw Refusal(Text::tr("%1 is larger than the limit of %2 for a quote.")
                          .arg(name, formatBytes(bytes(kLargestQuote))));
}

/// Those of the sheet's longest table. Without a table, its columns are still listed for the user to name.
void addColumns(Quote& quote, const Grid& grid, int sheet, const std::vector<TableLayout>& layouts)
{
    const TableLayout layout =
        layouts.empty()
            ? TableLayout{.end = countOf(grid.rows)}
            : std::ranges::max(layouts, {}, [](const TableLayout& each) { return each.end - each.body; });
    QStringList example;
    const auto filled = [](const QStringList& cells) { return cells.size() - cells.count(QString()); };
    for (int at = layout.body; at < layout.end; ++at) {
        if (filled(grid.rows[at].cells) >= filled(example) + (layouts.empty() ? 0 : 1))
            example = grid.rows[at].cells;
    }
    for (int column = 0; column < std::max(example.size(), layout.headings.size()); ++column) {
        quote.columns.push_back({{sheet, column},
                                 layout.headings.value(column).simplified(),
                                 example.value(column).simplified(),
                                 column < countOf(layout.roles) ? layout.roles[column] : ColumnRole::Unused});
    }
}

} // namespace

Bid loadBid(const QString& path)
{
    const QFileInfo file(path);
    checkSize(file.size(), path);
    Bid bid{withoutDirectionMarks(file.fileName()), readWholeFile(path)};
    checkSize(bid.content.size(), path);
    return bid;
}

Quote readQuote(const Bid& bid, const QString& defaultCurrency)
{
    checkSize(bid.content.size(), bid.fileName);
    std::vector<Grid> grids = gridsOf(bid.content, bid.fileName, kMostQuoteRows);
    for (const Grid& grid : grids) {
        if (std::ranges::any_of(grid.rows,
                                [](const TableRow& row) { return row.cells.size() > kMostQuoteColumns; }))
            throw Refusal(Text::tr("%1 has more than the limit of %2 columns.")
                              .arg(bid.fileName, formatCount(kMostQuoteColumns)));
    }
    const FigureReader reader(grids);
    Quote quote;
    for (int sheet = 0; sheet < countOf(grids); ++sheet) {
        Grid& grid = grids[sheet];
        quote.sheets += grid.name;
        if (!grid.leftOut.isEmpty())
            quote.assumptions += grid.leftOut;
        std::map<int, ColumnRole> chosen;
        for (const auto& [place, role] : bid.columns) {
            if (place.sheet == sheet)
                chosen[place.column] = role;
        }
        const std::vector<TableLayout> layouts = layoutsOf(grid, reader, chosen);
        for (const TableLayout& layout : layouts)
            spreadMergedCells(grid, layout);
        addColumns(quote, grid, sheet, layouts);
        std::ranges::move(rowsOf(grid, sheet, layouts, reader, bid), std::back_inserter(quote.rows));
    }
    if (!reader.guess().isEmpty())
        quote.assumptions +=
            Text::tr("The point in %1 could be a decimal point, but was read as a thousands separator.")
                .arg(quoted(reader.guess()));
    settleCurrency(quote, bid.currency, defaultCurrency);
    readAnswers(quote);
    settleStructure(quote);
    readCover(quote, bid.fileName);
    if (!bid.vendor.isEmpty())
        quote.vendor = bid.vendor;
    return quote;
}

void checkHasLines(const Quote& quote, const QString& fileName)
{
    const auto isPriced = [](const QuoteRow& row) {
        return row.isLine() && row.isInTable && (row.amount != 0 || isFabric(row.item.goods));
    };
    if (std::ranges::none_of(quote.rows, isPriced)) {
        throw Refusal(Text::tr("%1 has no priced lines. Expected a table with a description, a quantity and a unit "
                               "price or a line total.")
                          .arg(fileName));
    }
}

int addBid(Bids& bids, const Bid& bid)
{
    for (int place = 0; place < countOf(bids.quotes); ++place) {
        if (bids.quotes[place].content == bid.content && bids.quotes[place].design == bid.design)
            return place;
    }
    if (countOf(bids.quotes) >= kMostQuotes)
        throw Refusal(Text::tr("A project holds at most %1 quotes. Remove one first.").arg(kMostQuotes));
    bids.quotes.push_back(bid);
    return countOf(bids.quotes) - 1;
}

} // namespace planner
