#pragma once

#include "purchase/quotes/quote.h"

namespace planner {

/// The ISO code that the lines, or else the words around them, show. Also marks the lines in another currency.
/// `chosen` overrules the file, and `otherwise` serves for a file that names none.
void settleCurrency(Quote& quote, const QString& chosen, const QString& otherwise);

/// Finds the vendor, the reference and the dates, wherever they stand.
void readCover(Quote& quote, const QString& fileName);

/// The rows in which the vendor says whether it meets a requirement of the brief.
void readAnswers(Quote& quote);

} // namespace planner
