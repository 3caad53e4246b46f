#pragma once

#include "base/refusal.h"
#include "table/numbers.h"

#include <QStringList>

#include <vector>

namespace planner {

/// A table in a CSV file as people save it: any common separator and encoding, titles above the header,
/// empty rows, columns in any order and letter case.
class Table {
public:
    struct Row {
        int line = 0;
        QStringList cells;
    };

    /// The header is the first row that names every one of the required columns.
    static Table read(const QString& path, const QStringList& requiredColumns);

    const std::vector<Row>& rows() const { return m_rows; }
    bool hasColumn(const QString& column) const { return indexOf(column) >= 0; }
    /// Empty where the table has no such column.
    QString text(const Row& row, const QString& column) const;
    double number(const Row& row, const QString& column) const;
    double wholeNumber(const Row& row, const QString& column) const;
    /// A refusal that names the file, the line, the column and its value.
    Refusal fault(const Row& row, const QString& column, const QString& expected) const;

private:
    qsizetype indexOf(const QString& column) const;
    void inferDecimalMark(QChar separator);

    QString m_path;
    QStringList m_header;
    std::vector<Row> m_rows;
    /// Unknown where nothing in the file tells "1.234" from "1,234".
    std::optional<DecimalMark> m_mark;
};

} // namespace planner
