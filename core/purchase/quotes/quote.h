#pragma once

#include "base/table/row_source.h"
#include "design/bids.h"
#include "purchase/quotes/item.h"

#include <QDate>
#include <QStringList>

#include <functional>

namespace planner {

/// A recap repeats the sum of other rows. Lines that are left out are those that the vendor does not offer.
enum class RowKind {
    Item,
    Credit,
    Tax,
    Total,
    Recap,
    Header,
    Section,
    Continuation,
    LeftOut,
    Answer,
    Text,
    Unclear
};
enum class RowStatus { Counted, Ignored, NotUnderstood };
enum class Pricing { Priced, Included, Unpriced, OtherCurrency };
/// Rows that count only if the printed total needs them: hidden ones, those outside a table, those after the total,
/// and those under a heading that speaks of options. Freight and discounts there are decided apart, since they
/// often just close the table.
enum class Doubt { None, Hidden, Loose, Trailing, AmongOptions, ChargeAmongOptions };

template <class Items, class Measure>
double sumOver(const Items& items, Measure measure)
{
    double sum = 0;
    for (const auto& item : items)
        sum += std::invoke(measure, item);
    return sum;
}

/// Amounts are in the quote's currency.
struct QuoteRow {
    RowPlace place;
    QStringList cells;
    PagePlace onPage = {};
    RowKind kind = RowKind::Text;
    /// Why it is ignored or not understood, or else anything unusual in how it is counted.
    QString reason = {};
    QString position = {};
    QString partNumber = {};
    /// Of a row that is no line, all of its words.
    QString description = {};
    QString remark = {};
    /// The heading that it stands under, or what its group column says.
    QString section = {};
    Standing standing = Standing::Firm;
    Doubt doubt = Doubt::None;
    bool isInTable = false;
    bool isCorrected = false;
    RowCorrection correction = {};

    double quantity = 0;
    int pack = 1;
    /// How often its section is delivered. The quantity and the amounts include that.
    double times = 1;
    Pricing pricing = Pricing::Priced;
    QString currency = {};
    /// Quantity × net price, and the figure that the file gives for that.
    double amount = 0;
    std::optional<double> printed = {};
    /// What its discount takes off the list price.
    double saving = 0;
    /// Of a total that does not add up, the sum that it should be.
    std::optional<double> expected = {};
    bool isMiscalculated = false;
    QuotedItem item = {};
    std::vector<BundleContent> contents = {};

    bool isLine() const { return kind == RowKind::Item || kind == RowKind::Credit; }
    bool isCounted() const { return isLine() && standing == Standing::Firm; }
    bool isOption() const { return kind == RowKind::Item && standing == Standing::Optional; }
    RowStatus status() const;
    double pieces() const { return quantity * pack; }
    /// Zero for a line without a price in the quote's currency.
    double value() const { return pricing == Pricing::Priced ? amount : 0; }
    /// Without a reason, it gets the usual one of that kind.
    void takeAs(RowKind newKind, const QString& why = {});
    /// Makes it a line for one piece of those goods, which for a discount is a credit.
    void takeAsLump(Goods goods, double lump);
};

struct QuoteColumn {
    ColumnPlace place;
    QString heading;
    QString example;
    ColumnRole role = ColumnRole::Unused;
};

/// A vendor's reply to one of the brief's requirements.
struct RequirementAnswer {
    enum class Met { Yes, Partly, No, Unanswered };

    int row = 0;
    bool isMust = false;
    Met met = Met::Unanswered;
};

/// A file as it was understood.
struct Quote {
    QString vendor;
    QString reference;
    /// An ISO code.
    QString currency;
    QDate issued;
    QDate validUntil;
    /// The longest that it states.
    std::optional<Duration> leadTime;
    std::vector<RequirementAnswer> answers;
    /// A text file has one sheet, without a name.
    QStringList sheets;
    std::vector<QuoteColumn> columns;
    std::vector<QuoteRow> rows;
    /// Before tax, where the file has one.
    std::optional<double> printedTotal;
    /// What the reader had to assume, in sentences.
    QStringList assumptions;

    /// The places of the rows that pass the test, and of the lines that count.
    std::vector<int> rowsWhere(const std::function<bool(const QuoteRow&)>& test) const;
    std::vector<int> firmLines() const { return rowsWhere(&QuoteRow::isCounted); }
    /// Quantity × net price over the firm lines, less discounts and credits, before tax.
    double total() const;
    double totalOf(Goods goods) const;
    /// What a lump discount leaves of every line's price.
    double keptShare() const;
    /// False where a printed sum differs from its lines, and that is not plainly the vendor's slip. The reading may
    /// then be wrong, so it is no result until the user has settled that sum.
    bool isReconciled() const;
    /// The line whose amount is what that sum is off by.
    std::optional<int> explanationOf(const QuoteRow& total) const;
    bool holds(Goods goods) const;
    /// The longest term of its firm lines of that kind.
    int monthsOf(Goods goods) const;
    int count(RowStatus status) const;
    /// As in "row 12", "item 2.5" or "Pricing, row 12", for use inside a sentence.
    QString placeOf(const QuoteRow& row) const;
    QString placeOf(int row) const { return placeOf(rows[row]); }
    QString format(double amount) const;
    /// The other lines with its part number, or with its words but for a length.
    std::vector<RowPlace> linesLike(const QuoteRow& line) const;
};

std::vector<ChoiceName> choiceNames(RowStatus);
/// As in "€1,068.00".
QString formatAmount(double amount, const QString& currency, int decimals = 2);
QString formatQuantity(double quantity);

} // namespace planner
