#pragma once

#include <QStringList>

#include <limits>
#include <vector>

namespace planner {

/// Text stays text in every format, whatever it starts with.
struct Cell {
    enum class Kind { Empty, Text, Count, Number, Price, Share };

    Kind kind = Kind::Empty;
    QString text = {};
    double value = 0;
    /// In A1 notation, without the "=". `value` or `text` is its result, for programs that do not calculate.
    QString formula = {};
    /// Tinted, for whoever gets the file.
    bool isToFillIn = false;

    static Cell ofText(const QString& text) { return {Kind::Text, text}; }
    static Cell ofCount(double count) { return {Kind::Count, {}, count}; }
    static Cell ofNumber(double number) { return {Kind::Number, {}, number}; }
    static Cell ofPrice(double amount) { return {Kind::Price, {}, amount}; }
    static Cell ofShare(double share) { return {Kind::Share, {}, share}; }
    /// Empty, but ready to show a price.
    static Cell noPrice() { return ofPrice(std::numeric_limits<double>::quiet_NaN()); }

    Cell toFillIn() const { return {kind, text, value, formula, true}; }
    Cell calculatedBy(const QString& expression) const { return {kind, text, value, expression}; }
};

struct SheetRow {
    std::vector<Cell> cells;
    bool isTotal = false;
};

SheetRow textRow(const QStringList& texts);

/// One of the spreadsheet's own, which follows its cells. Ranges are written as in a formula.
struct SheetChart {
    enum class Kind { Lines, Columns };

    Kind kind = Kind::Lines;
    /// Never starts with a user's text.
    QString title;
    QString categories;
    /// The cell with each one's name, and its values.
    std::vector<std::pair<QString, QString>> series = {};
    /// Of lines, whose categories are numbers: from one label to the next.
    int labelInterval = 1;
};

/// Its first row is row 1 in formulas.
struct Sheet {
    QString name;
    std::vector<SheetRow> rows;
    size_t headerRow = 0;
    /// Long text wraps.
    bool isForm = false;
    /// Under the rows, one below the other.
    std::vector<SheetChart> charts = {};
    /// Rows of one text run across the columns, and leave their widths alone.
    bool hasNotes = false;
};

/// By the file's ending: .xlsx with all sheets and their formulas, or .csv with the values of the first sheet.
/// Refuses any other ending. Replaces the file only once all of it is on disk.
void writeSheets(const QString& path, const std::vector<Sheet>& sheets);

} // namespace planner
