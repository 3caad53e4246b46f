#pragma once

#include "base/table/workbook.h"
#include "purchase/quotes/tender.h"

namespace planner {

/// One row of the quotes side by side, as the window, the command and the spreadsheet show it.
struct LevellingRow {
    QString label;
    /// One for each quote. Empty where the row does not apply to it, or it has no price.
    std::vector<std::optional<double>> amounts;
    /// The same as text: "≥" marks a total that lacks a price, and words stand where there is no figure.
    QStringList texts;
    /// Where the price comes from.
    QString source = {};
    bool isTotal = false;
};

std::vector<LevellingRow> rowsOf(const Levelling& levelling);
/// Who is lowest and by how much, the term, the rates, and what could not be levelled.
QStringList describe(const Levelling& levelling);
/// For the buyer's own use: it names every vendor and price.
Sheet sheetOf(const Levelling& levelling, const QString& name);
/// Every row of the quote, with what became of it.
Sheet sheetOf(const Review& review);

/// Each round, and then each quote's rows.
std::vector<Sheet> sheetsOf(const Tender& tender, const Project& project);

/// As in "Switches: 4 missing".
QString describeCause(const Adjustment& adjustment, const Levelling& levelling);
/// As in "The price of Acme".
QString describeSource(const Adjustment& adjustment);
QStringList describeRates(const Levelling& levelling);

} // namespace planner
