#pragma once

#include "base/table/grid.h"
#include "base/table/numbers.h"

namespace planner {

/// A cell of a quote that holds a number, with what stands around it.
struct CellFigure {
    /// A percentage is a share: "24%" gives 0.24.
    double value = 0;
    bool isPercent = false;
    /// Its sign or code, as it is written.
    QString currency = {};
    /// Folded: the "pcs" of "256 pcs".
    QString suffix = {};
};

/// Reads all figures of one file by one decimal mark, the one that most of them show.
class FigureReader {
public:
    explicit FigureReader(const std::vector<Grid>& grids);

    std::optional<CellFigure> at(const TableRow& row, qsizetype column) const;
    /// A figure such as "1.250" that was read as thousands, with nothing in the file to confirm it.
    const QString& guess() const { return m_guess; }

private:
    std::optional<DecimalMark> m_mark;
    QString m_guess;
};

/// The first percentage in a label such as "Discount 2,5 %", as a share.
std::optional<double> percentIn(const QString& text);

/// What the figures of a discount column mean.
enum class DiscountForm { Percent, Fraction, PerUnit, PerLine };

/// The figures of one line, as they stand.
struct LineFigures {
    std::optional<double> quantity;
    std::optional<double> price;
    std::optional<CellFigure> discount;
    std::optional<double> netPrice;
    std::optional<double> total;
    DiscountForm form = DiscountForm::Percent;

    /// The price less the discount.
    std::optional<double> discounted() const;
    std::optional<double> unitPrice() const { return netPrice ? netPrice : discounted(); }
    /// Whether quantity × unit price × factor is the total, but for rounding.
    bool gives(double unitPrice, double factor = 1) const;
    bool addsUp() const { return unitPrice() && gives(unitPrice().value_or(0)); }
};

} // namespace planner
