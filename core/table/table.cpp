#include "table/table.h"

#include "base/format.h"
#include "base/text.h"
#include "table/text_file.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr int kMostRows = 1'000'000;
constexpr int kMostColumns = 1'000;
constexpr int kMostRowsAboveHeader = 50;

/// "Start (us)" and "start_us" name the same column.
QString columnKey(const QString& name)
{
    QString key;
    for (const QChar c : name) {
        if (c.isLetterOrNumber())
            key += c == u'µ' ? QChar(u'u') : c.toLower();
    }
    return key;
}

class RowReader {
public:
    RowReader(const QString& text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    bool endedInsideQuotes() const { return m_quoted; }

    Table::Row next()
    {
        Table::Row row{m_line, {}};
        QString cell;
        while (!atEnd() && row.cells.size() <= kMostColumns) {
            const QChar c = m_text[m_at++];
            m_line += c == u'\n' ? 1 : 0;
            if (m_quoted && c == u'"') {
                m_quoted = !atEnd() && m_text[m_at] == u'"';
                if (m_quoted)
                    cell += m_text[m_at++];
            } else if (!m_quoted && c == u'"' && cell.trimmed().isEmpty()) {
                m_quoted = true;
            } else if (!m_quoted && c == u'\n') {
                break;
            } else if (!m_quoted && c == m_separator) {
                row.cells += std::exchange(cell, {}).trimmed();
            } else {
                cell += c;
            }
        }
        row.cells += cell.trimmed();
        while (!row.cells.isEmpty() && row.cells.last().isEmpty() && row.cells.size() <= kMostColumns)
            row.cells.removeLast();
        return row;
    }

private:
    const QString& m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_line = 1;
    bool m_quoted = false;
};

QStringList keysOf(const QStringList& names)
{
    QStringList keys;
    for (const QString& name : names)
        keys += columnKey(name);
    return keys;
}

std::vector<Table::Row> readBody(RowReader& reader, const QStringList& header, const QString& path)
{
    std::vector<Table::Row> rows;
    while (!reader.atEnd()) {
        Table::Row row = reader.next();
        if (reader.endedInsideQuotes())
            throw Refusal(
                Text::tr("%1, line %2: a quotation mark is never closed.").arg(path, formatCount(row.line)));
        if (row.cells.isEmpty() || row.cells == header || row.cells.first().startsWith(u'#'))
            continue;
        if (row.cells.size() > header.size()) {
            throw Refusal(Text::tr("%1, line %2: %3 values under %4 headings. Put quotation marks around a value "
                                   "that contains the separator.")
                              .arg(path, formatCount(row.line), QString::number(row.cells.size()),
                                   QString::number(header.size())));
        }
        if (rows.size() == kMostRows)
            throw Refusal(Text::tr("%1 has more than the limit of %2 rows.").arg(path, formatCount(kMostRows)));
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace

Table Table::read(const QString& path, const QStringList& requiredColumns)
{
    const QString text = readTextFile(path);
    QStringList fewestMissing = requiredColumns;
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        RowReader reader(text, separator);
        for (int skipped = 0; skipped <= kMostRowsAboveHeader && !reader.atEnd(); ++skipped) {
            const QStringList header = reader.next().cells;
            const QStringList keys = keysOf(header);
            QStringList missing = requiredColumns;
            missing.removeIf([&](const QString& column) { return keys.contains(columnKey(column)); });
            if (missing.size() < fewestMissing.size())
                fewestMissing = missing;
            if (!missing.isEmpty())
                continue;
            for (const QString& column : requiredColumns) {
                if (keys.count(columnKey(column)) > 1)
                    throw Refusal(Text::tr("%1 has two columns named %2.").arg(path, column));
            }
            Table table;
            table.m_path = path;
            table.m_header = keys;
            table.m_rows = readBody(reader, header, path);
            table.inferDecimalMark(separator);
            return table;
        }
    }
    throw Refusal(Text::tr("%1 has no column named %2. Expected a header with: %3.")
                      .arg(path, fewestMissing.first(), requiredColumns.join(", ")));
}

void Table::inferDecimalMark(QChar separator)
{
    for (const Row& row : m_rows) {
        for (const QString& cell : row.cells) {
            if (!cell.contains(u',') && !cell.contains(u'.'))
                continue;
            const bool byPoint = parseNumber(cell, DecimalMark::Point).has_value();
            if (byPoint != parseNumber(cell, DecimalMark::Comma).has_value()) {
                m_mark = byPoint ? DecimalMark::Point : DecimalMark::Comma;
                return;
            }
        }
    }
    // Spreadsheets separate by commas only where the comma is not the decimal mark.
    if (separator == u',')
        m_mark = DecimalMark::Point;
}

qsizetype Table::indexOf(const QString& column) const
{
    return m_header.indexOf(columnKey(column));
}

QString Table::text(const Row& row, const QString& column) const
{
    return row.cells.value(indexOf(column));
}

double Table::number(const Row& row, const QString& column) const
{
    const QString cell = text(row, column);
    if (!cell.contains(u',') && !cell.contains(u'.')) {
        if (const std::optional<double> value = parseNumber(cell, DecimalMark::Point))
            return *value;
    }
    const std::optional<double> byPoint = parseNumber(cell, DecimalMark::Point);
    const std::optional<double> byComma = parseNumber(cell, DecimalMark::Comma);
    if (!byPoint && !byComma)
        throw fault(row, column, Text::tr("a number"));
    if (!byPoint || !byComma)
        return byPoint ? *byPoint : *byComma;
    if (!m_mark) {
        throw fault(row, column,
                    Text::tr("a number without thousands separators, as this could be %1 or %2")
                        .arg(QString::number(*byPoint), QString::number(*byComma)));
    }
    return *m_mark == DecimalMark::Point ? *byPoint : *byComma;
}

double Table::wholeNumber(const Row& row, const QString& column) const
{
    const auto isWhole = [](std::optional<double> value) { return value && *value == std::floor(*value); };
    const QString cell = text(row, column);
    const std::optional<double> byPoint = parseNumber(cell, DecimalMark::Point);
    if (!m_mark) {
        // Only one reading of "2.048" is whole.
        const std::optional<double> byComma = parseNumber(cell, DecimalMark::Comma);
        if (isWhole(byPoint) != isWhole(byComma))
            return isWhole(byPoint) ? *byPoint : *byComma;
    }
    const double value = number(row, column);
    if (!isWhole(value))
        throw fault(row, column, Text::tr("a whole number"));
    return value;
}

Refusal Table::fault(const Row& row, const QString& column, const QString& expected) const
{
    const QString cell = text(row, column);
    return Refusal(Text::tr("%1, line %2, column %3: expected %4, found %5.")
                       .arg(m_path, QString::number(row.line), column, expected,
                            cell.isEmpty() ? Text::tr("nothing") : quoted(cell)));
}

} // namespace planner
