#include "purchase/quotes/reading.h"

#include "base/arithmetic.h"
#include "base/table/currencies.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <cmath>

namespace planner {
namespace {

constexpr int kLongestLabel = 90;

class SheetReader {
public:
    SheetReader(const Grid& grid, int sheet, const FigureReader& reader, const Bid& bid)
        : m_grid(grid), m_reader(reader), m_section(grid.name)
    {
        for (const TableRow& row : grid.rows) {
            QuoteRow& added = m_rows.emplace_back(QuoteRow{{sheet, row.line}, row.cells, row.onPage});
            added.description = wordsOf(row);
            added.reason = row.isHidden ? Text::tr("A hidden row") : Text::tr("Text");
            added.isCorrected = bid.rows.contains(added.place);
            added.correction = added.isCorrected ? bid.rows.at(added.place) : RowCorrection();
        }
    }

    std::vector<QuoteRow> read(const std::vector<TableLayout>& layouts)
    {
        for (int at = 0; at < (layouts.empty() ? countOf(m_rows) : layouts.front().header); ++at)
            readLooseRow(at);
        for (const TableLayout& layout : layouts)
            readTable(layout);
        return std::move(m_rows);
    }

private:
    using enum ColumnRole;

    QString textOf(int at, ColumnRole role) const { return m_layout.textOf(m_grid.rows[at], role); }
    bool has(int at, ColumnRole role) const { return !textOf(at, role).isEmpty(); }

    QString wordsOf(const TableRow& row) const
    {
        constexpr int kLongestText = 2'000;
        QStringList words;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const std::optional<CellFigure> figure = m_reader.at(row, column);
            const bool isWords = !figure || figure->isPercent || figure->suffix.size() > 3;
            if (!row.cells[column].isEmpty() && isWords && !row.cells[column].startsWith(u'='))
                words += figure && figure->isPercent && figure->suffix.isEmpty()
                             ? plainNumber(figure->value * 100) + u'%'
                             : row.cells[column];
        }
        return words.join(u' ').left(kLongestText).simplified();
    }

    std::optional<CellFigure> lastFigureOf(const TableRow& row, qsizetype from = 0) const
    {
        for (qsizetype column = row.cells.size() - 1; column >= from; --column) {
            if (std::optional<CellFigure> figure = m_reader.at(row, column); figure && !figure->isPercent)
                return figure;
        }
        return std::nullopt;
    }

    /// Totals, tax, and figures that are given for information.
    static bool readSum(QuoteRow& row, const CellFigure& figure)
    {
        const QString label = folded(row.description);
        if (label.size() > kLongestLabel)
            return false;
        if (says(label, "names-side-figure")) {
            row.reason = Text::tr("A figure for information");
            return true;
        }
        const bool isTotal =
            says(label, "totals") && (!says(label, "names-discount") || says(label, "read-sum.net-of-discount"));
        if (!namesTax(label) && !isTotal && !label.isEmpty())
            return false;
        row.takeAs(namesTax(label) ? RowKind::Tax : RowKind::Total);
        row.printed = figure.value;
        row.currency = figure.currency;
        return true;
    }

    /// A cover or a title may hold the total, and sometimes the discount or freight that goes into it.
    void readLooseRow(int at)
    {
        QuoteRow& row = m_rows[at];
        // Such a sheet adds up more than is offered.
        if (says(folded(m_grid.name), "read-loose-row.estimate") || m_grid.rows[at].isHidden)
            return;
        const std::optional<CellFigure> figure = lastFigureOf(m_grid.rows[at], 1);
        if (!figure || row.description.isEmpty() || readSum(row, *figure) || row.description.size() > kLongestLabel)
            return;
        const QString label = folded(row.description);
        const Goods goods = says(label, "names-discount") ? Goods::Discount : goodsNamedBy(label);
        if (!figure->suffix.isEmpty() ||
            (goods != Goods::Discount && goods != Goods::Freight && goods != Goods::Service))
            return;
        row.takeAsLump(goods, figure->value);
        row.standing = Standing::Ignored;
        row.doubt = Doubt::Loose;
    }

    void readTable(const TableLayout& layout)
    {
        m_layout = layout;
        // A table's own title.
        if (const int above = m_layout.header - 1; above >= 0 && m_rows[above].kind == RowKind::Text &&
                                                   !m_rows[above].isInTable && isSpecialHeading(above))
            m_section = m_rows[above].description;
        for (int at = m_layout.header; at < m_layout.body; ++at)
            m_rows[at].takeAs(RowKind::Header);
        for (int at = m_layout.body; at < m_layout.end; ++at) {
            m_rows[at].isInTable = true;
            if (m_rows[at].kind == RowKind::Continuation)
                continue;
            if (holdsLine(at))
                readFigures(at);
            else if (!m_grid.rows[at].isHidden)
                readWords(at);
        }
    }

    bool holdsLine(int at) const
    {
        const TableRow& row = m_grid.rows[at];
        const LineFigures figures = m_layout.figuresOf(row);
        const QString label = folded(m_rows[at].description);
        const QString prices = folded(textOf(at, Price) + textOf(at, NetPrice) + textOf(at, Total));
        return figures.quantity || figures.unitPrice() || figures.total ||
               (prices != label && prices.size() < 40 && !namesTax(label) &&
                (saysIncluded(prices) || says(prices, "says-unpriced") || says(prices, "says-left-out"))) ||
               (label.size() < kLongestLabel && (says(label, "totals") || namesTax(label)) && lastFigureOf(row, 1));
    }

    bool isSpecialHeading(int at) const
    {
        const QString text = folded(m_rows[at].description);
        return text.size() < kLongestLabel / 2 && (says(text, "is-marked-optional.label") || asideUnder(text)) &&
               !says(text, "says-left-out");
    }

    bool followsDirectly(int at) const
    {
        if (at == 0 || at >= countOf(m_rows))
            return false;
        const TableRow& above = m_grid.rows[at - 1];
        const qsizetype breaks = m_grid.name.isEmpty() ? above.cells.join(QString()).count(u'\n') : 0;
        return m_grid.rows[at].line == above.line + 1 + breaks;
    }

    /// Whether a row of words carries on the description above it, and is no heading.
    bool continues(int at) const
    {
        static const QRegularExpression numbered(R"(^(?:\d{1,2}|[A-Z]|[IVX]+)[.):]\s|^\w+ \w{1,2}\s?[:–-]\s|:$)");
        static const QRegularExpression runsOn(R"(^[\p{Ll}\d(+•*-])");
        if (!followsDirectly(at) || at >= m_layout.end || holdsLine(at) || isSpecialHeading(at))
            return false;
        const QString text = textOf(at, Description);
        if (text.isEmpty() || text != m_rows[at].description || text.contains(numbered) ||
            m_rows[at].onPage.page > 0 || has(at, Position) || has(at, RequiredQuantity))
            return false;
        const QString words = folded(text);
        return text.contains(runsOn) || textOf(at - 1, Description).endsWith(u',') ||
               (says(words, "continues.technical") && !says(words, "options") &&
                !isFabric(goodsNamedBy(words.left(30))));
    }

    void readWords(int at)
    {
        QuoteRow& row = m_rows[at];
        const QString label = folded(row.description);
        if (has(at, RequiredQuantity)) {
            row.reason = Text::tr("Asked for, but not filled in");
        } else if (says(label, "names-discount") && percentIn(label) && label.size() < kLongestLabel / 2 &&
                   !label.contains("skonto") && at > 0 && (m_rows[at - 1].isLine() || m_rows[at - 1].printed)) {
            // Reconciling works out its amount.
            row.takeAsLump(Goods::Discount, 0);
            row.pricing = Pricing::Unpriced;
        } else if (label.size() < kLongestLabel && leadsLines(at)) {
            row.takeAs(RowKind::Section);
            m_section = says(folded(m_grid.name), "is-marked-optional.label") ? m_grid.name + ": " + row.description
                                                                              : row.description;
        }
    }

    bool leadsLines(int at) const
    {
        const int next = at + 1;
        // The title or foot of a page does not end the section that runs across it.
        const auto pageOf = [&](int row) { return m_rows[std::clamp(row, 0, countOf(m_rows) - 1)].onPage.page; };
        if ((m_rows[at].description.endsWith(u'.') || pageOf(next) != pageOf(at) ||
             (next == m_layout.end && pageOf(at - 1) != pageOf(at))) &&
            !isSpecialHeading(at))
            return false;
        return next == m_layout.end ? next < countOf(m_rows) : holdsLine(next) || isSpecialHeading(at);
    }

    /// The figures may stand on the first or on the last row of a wrapped description.
    void readTexts(int at)
    {
        QuoteRow& line = m_rows[at];
        const QString words = line.description;
        line.position = textOf(at, Position);
        line.partNumber = textOf(at, PartNumber);
        line.description = textOf(at, Description);
        const auto join = [&](int other) {
            m_rows[other].takeAs(RowKind::Continuation, Text::tr("Part of a line's description"));
            return textOf(other, Description);
        };
        if (followsDirectly(at) && m_rows[at - 1].kind == RowKind::Section && line.partNumber.isEmpty() &&
            line.position.isEmpty() && has(at - 1, PartNumber) && has(at - 1, Description)) {
            line.position = textOf(at - 1, Position);
            line.partNumber = textOf(at - 1, PartNumber);
            line.description = QString(join(at - 1) + u' ' + line.description).trimmed();
            m_section = m_sectionOfLastLine;
        }
        constexpr int kMostWrappedRows = 12;
        for (int next = at + 1; next <= at + kMostWrappedRows && continues(next); ++next)
            line.description += u' ' + join(next);
        if (line.description.isEmpty() && line.partNumber.size() < words.size())
            line.description = words;
        line.remark = textOf(at, Remark);
        const QString group = textOf(at, Group);
        line.section = group.isEmpty() || says(folded(m_section), "is-marked-optional.label") ? m_section : group;
        m_sectionOfLastLine = m_section;
    }

    QString currencyOf(int at) const
    {
        if (QString stated = textOf(at, Currency); isCurrency(stated))
            return stated;
        for (const ColumnRole role : {Total, NetPrice, Price}) {
            const std::optional<CellFigure> figure = m_layout.figureOf(m_grid.rows[at], role);
            if (figure && !figure->currency.isEmpty())
                return figure->currency;
            if (QString heading = currencyIn(m_layout.headings.value(m_layout.columnOf(role))); !heading.isEmpty())
                return heading;
        }
        return {};
    }

    bool readsAsSum(int at)
    {
        QuoteRow& row = m_rows[at];
        const TableRow& cells = m_grid.rows[at];
        const LineFigures figures = m_layout.figuresOf(cells);
        const QString label = folded(row.description);
        const QString partNumber = folded(textOf(at, PartNumber));
        const bool looksLikeLine =
            figures.quantity && (figures.unitPrice() || (!partNumber.isEmpty() && !says(partNumber, "totals")));
        const QString description = folded(textOf(at, Description));
        if (looksLikeLine && !namesWholeTotal(label) && !(namesTax(description) && description.size() < 30))
            return false;
        if (looksLikeLine && namesTax(description))
            row.description = textOf(at, Description);
        std::optional<CellFigure> figure = m_layout.figureOf(cells, Total);
        if (!figure || figure->isPercent)
            figure = (figures.quantity && !figures.unitPrice()) || !m_layout.hasMoney() ? std::nullopt
                                                                                        : lastFigureOf(cells, 1);
        return figure && readSum(row, *figure);
    }

    void readFigures(int at)
    {
        QuoteRow& line = m_rows[at];
        const TableRow& row = m_grid.rows[at];
        const bool isForced = line.correction.standing.value_or(Standing::Ignored) != Standing::Ignored;
        if (!isForced && readsAsSum(at)) {
            m_section = line.kind == RowKind::Total ? m_grid.name : m_section;
            if (row.isHidden && line.kind == RowKind::Total) {
                line.takeAs(RowKind::Text, Text::tr("A hidden row"));
                line.printed.reset();
            }
            return;
        }
        if (!isForced && !m_layout.hasMoney() && says(folded(line.description), "totals"))
            return;
        line.reason.clear();
        readTexts(at);
        line.currency = currencyOf(at);
        readLine(line, row, m_layout);
        line.doubt = row.isHidden ? Doubt::Hidden : line.doubt;
        const bool hasSlipped = m_grid.name.isEmpty() && row.cells.size() > countOf(m_layout.roles) &&
                                !m_layout.figuresOf(row).addsUp();
        if (hasSlipped && !isForced)
            line.takeAs(RowKind::Unclear, Text::tr("It has more values than there are headings"));
    }

    const Grid& m_grid;
    const FigureReader& m_reader;
    /// Of the table in hand.
    TableLayout m_layout;
    std::vector<QuoteRow> m_rows;
    QString m_section;
    QString m_sectionOfLastLine;
};

} // namespace

std::vector<QuoteRow> rowsOf(const Grid& grid, int sheet, const std::vector<TableLayout>& layouts,
                             const FigureReader& reader, const Bid& bid)
{
    return SheetReader(grid, sheet, reader, bid).read(layouts);
}

} // namespace planner
