#pragma once

#include "purchase/quotes/layout.h"
#include "purchase/quotes/quote.h"

/// The steps of `readQuote`, in their order.
namespace planner {

/// Gives each line of the table the values that merged cells show beside it. A total still counts once, and a row
/// that only carries on a tall line's text stays text.
void spreadMergedCells(Grid& grid, const TableLayout& layout);
/// Every row of one sheet, each as what it appears to be before any total is checked.
std::vector<QuoteRow> rowsOf(const Grid& grid, int sheet, const std::vector<TableLayout>& layouts,
                             const FigureReader& reader, const Bid& bid);
/// Makes a line of a row whose texts are already set: its goods, quantity, pack, price and amount.
void readLine(QuoteRow& line, const TableRow& row, const TableLayout& layout);
/// The ISO code that the lines, or else the words around them, show. Also marks the lines in another currency.
/// `chosen` overrules the file, and `otherwise` serves for a file that names none.
void settleCurrency(Quote& quote, const QString& chosen, const QString& otherwise);
/// The rows in which the vendor says whether it meets a requirement of the brief.
void readAnswers(Quote& quote);
/// Finds the sections, parents, members, multipliers and repeats under which the printed sums add up, and checks
/// those sums. Words only choose between readings that add up equally well.
void settleStructure(Quote& quote);
/// Finds the vendor, the reference and the dates, wherever they stand.
void readCover(Quote& quote, const QString& fileName);

} // namespace planner
