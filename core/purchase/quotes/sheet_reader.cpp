#include "purchase/quotes/sheet_reader.h"

#include "base/arithmetic.h"
#include "base/table/currencies.h"
#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/line_reader.h"
#include "purchase/quotes/words.h"

#include <cmath>

namespace planner {
namespace {

constexpr int kLongestLabel = 90;

class SheetReader {
public:
    SheetReader(const Grid& grid, int sheet, const FigureReader& reader,
                const std::map<RowPlace, RowCorrection>& corrections)
        : m_grid(grid), m_sheet(sheet), m_reader(reader), m_corrections(corrections), m_section(grid.name)
    {
        for (const TableRow& row : grid.rows) {
            QuoteRow& added = m_rows.emplace_back(QuoteRow{{sheet, row.line}, row.cells, row.onPage});
            added.description = wordsOf(row);
            added.reason = row.isHidden ? Text::tr("A hidden row") : Text::tr("Text");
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
        row.kind = namesTax(label) ? RowKind::Tax : RowKind::Total;
        row.reason = row.kind == RowKind::Tax ? Text::tr("Tax") : Text::tr("A total");
        row.printed = figure.value;
        row.currency = figure.currency;
        return true;
    }

    /// A cover or a title may hold the total, and sometimes the discount or freight that goes into it.
    void readLooseRow(int at)
    {
        QuoteRow& row = m_rows[at];
        // Such a sheet adds up more than is offered.
        if (folded(m_grid.name).contains(wordsFor("read-loose-row.estimate")) || m_grid.rows[at].isHidden)
            return;
        const std::optional<CellFigure> figure = lastFigureOf(m_grid.rows[at], 1);
        if (!figure || row.description.isEmpty() || readSum(row, *figure) || row.description.size() > kLongestLabel)
            return;
        const QString label = folded(row.description);
        const Goods goods = says(label, "names-discount") ? Goods::Discount : goodsNamedBy(label);
        if (!figure->suffix.isEmpty() ||
            (goods != Goods::Discount && goods != Goods::Freight && goods != Goods::Service))
            return;
        row.kind = goods == Goods::Discount ? RowKind::Credit : RowKind::Item;
        row.item.goods = goods;
        row.quantity = 1;
        row.amount = goods == Goods::Discount ? -std::abs(figure->value) : figure->value;
        row.doubt = Doubt::Loose;
        row.reason.clear();
    }

    void readTable(const TableLayout& layout)
    {
        // A table's own title.
        if (const int above = layout.header - 1; above >= 0 && m_rows[above].kind == RowKind::Text &&
                                                 !m_rows[above].isInTable && isSpecialHeading(above))
            m_section = m_rows[above].description;
        for (int at = layout.header; at < layout.body; ++at) {
            m_rows[at].kind = RowKind::Header;
            m_rows[at].reason = Text::tr("Headings");
        }
        for (int at = layout.body; at < layout.end; ++at) {
            m_rows[at].isInTable = true;
            if (m_rows[at].kind == RowKind::Continuation)
                continue;
            if (holdsLine(at, layout))
                readFigures(at, layout);
            else if (!m_grid.rows[at].isHidden)
                readWords(at, layout);
        }
    }

    RowCorrection correctionOf(int at) const
    {
        const auto found = m_corrections.find({m_sheet, m_grid.rows[at].line});
        return found == m_corrections.end() ? RowCorrection() : found->second;
    }

    bool holdsLine(int at, const TableLayout& layout) const
    {
        const TableRow& row = m_grid.rows[at];
        const LineFigures figures = layout.figuresOf(row, m_reader);
        const QString label = folded(m_rows[at].description);
        const QString prices =
            folded(layout.textOf(row, ColumnRole::Price) + layout.textOf(row, ColumnRole::NetPrice) +
                   layout.textOf(row, ColumnRole::Total));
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
    bool continues(int at, const TableLayout& layout) const
    {
        static const QRegularExpression numbered(R"(^(?:\d{1,2}|[A-Z]|[IVX]+)[.):]\s|^\w+ \w{1,2}\s?[:–-]\s|:$)");
        static const QRegularExpression runsOn(R"(^[\p{Ll}\d(+•*-])");
        if (!followsDirectly(at) || at >= layout.end || holdsLine(at, layout) || isSpecialHeading(at))
            return false;
        const TableRow& row = m_grid.rows[at];
        const QString text = layout.textOf(row, ColumnRole::Description);
        if (text.isEmpty() || text != m_rows[at].description || text.contains(numbered) || row.onPage.page > 0 ||
            !layout.textOf(row, ColumnRole::Position).isEmpty() ||
            !layout.textOf(row, ColumnRole::RequiredQuantity).isEmpty())
            return false;
        const QString words = folded(text);
        return text.contains(runsOn) ||
               layout.textOf(m_grid.rows[at - 1], ColumnRole::Description).endsWith(u',') ||
               (says(words, "continues.technical") && !says(words, "options") &&
                !isFabric(goodsNamedBy(words.left(30))));
    }

    void readWords(int at, const TableLayout& layout)
    {
        QuoteRow& row = m_rows[at];
        const TableRow& cells = m_grid.rows[at];
        const QString label = folded(row.description);
        if (!layout.textOf(cells, ColumnRole::RequiredQuantity).isEmpty()) {
            row.reason = Text::tr("Asked for, but not filled in");
        } else if (says(label, "names-discount") && percentIn(label) && label.size() < kLongestLabel / 2 &&
                   !label.contains("skonto") && at > 0 && (m_rows[at - 1].isLine() || m_rows[at - 1].printed)) {
            // Reconciling works out its amount.
            row.kind = RowKind::Credit;
            row.item.goods = Goods::Discount;
            row.pricing = Pricing::Unpriced;
            row.quantity = 1;
        } else if (label.size() < kLongestLabel && leadsLines(at, layout)) {
            row.kind = RowKind::Section;
            row.reason = Text::tr("A section's heading");
            m_section = says(folded(m_grid.name), "is-marked-optional.label") ? m_grid.name + ": " + row.description
                                                                              : row.description;
        }
    }

    bool leadsLines(int at, const TableLayout& layout) const
    {
        const int next = at + 1;
        // The title or foot of a page does not end the section that runs across it.
        const auto pageOf = [&](int row) { return m_rows[std::clamp(row, 0, countOf(m_rows) - 1)].onPage.page; };
        if ((m_rows[at].description.endsWith(u'.') || pageOf(next) != pageOf(at) ||
             (next == layout.end && pageOf(at - 1) != pageOf(at))) &&
            !isSpecialHeading(at))
            return false;
        return next == layout.end ? next < countOf(m_rows) : holdsLine(next, layout) || isSpecialHeading(at);
    }

    /// The figures may stand on the first or on the last row of a wrapped description.
    void readTexts(int at, const TableLayout& layout)
    {
        QuoteRow& line = m_rows[at];
        const TableRow& row = m_grid.rows[at];
        const QString words = line.description;
        line.position = layout.textOf(row, ColumnRole::Position);
        line.partNumber = layout.textOf(row, ColumnRole::PartNumber);
        line.description = layout.textOf(row, ColumnRole::Description);
        const auto join = [&](int other) {
            m_rows[other].kind = RowKind::Continuation;
            m_rows[other].reason = Text::tr("Part of a line's description");
            return layout.textOf(m_grid.rows[other], ColumnRole::Description);
        };
        if (followsDirectly(at) && m_rows[at - 1].kind == RowKind::Section && line.partNumber.isEmpty() &&
            line.position.isEmpty() && !layout.textOf(m_grid.rows[at - 1], ColumnRole::PartNumber).isEmpty() &&
            !layout.textOf(m_grid.rows[at - 1], ColumnRole::Description).isEmpty()) {
            line.position = layout.textOf(m_grid.rows[at - 1], ColumnRole::Position);
            line.partNumber = layout.textOf(m_grid.rows[at - 1], ColumnRole::PartNumber);
            line.description = QString(join(at - 1) + u' ' + line.description).trimmed();
            m_section = m_sectionOfLastLine;
        }
        constexpr int kMostWrappedRows = 12;
        for (int next = at + 1; next <= at + kMostWrappedRows && continues(next, layout); ++next)
            line.description += u' ' + join(next);
        if (line.description.isEmpty() && line.partNumber.size() < words.size())
            line.description = words;
        line.remark = layout.textOf(row, ColumnRole::Remark);
        const QString group = layout.textOf(row, ColumnRole::Group);
        line.section = group.isEmpty() || says(folded(m_section), "is-marked-optional.label") ? m_section : group;
        m_sectionOfLastLine = m_section;
    }

    QString currencyOf(const TableRow& row, const TableLayout& layout) const
    {
        if (QString stated = layout.textOf(row, ColumnRole::Currency); isCurrency(stated))
            return stated;
        for (const ColumnRole role : {ColumnRole::Total, ColumnRole::NetPrice, ColumnRole::Price}) {
            const std::optional<CellFigure> figure = m_reader.at(row, layout.columnOf(role));
            if (figure && !figure->currency.isEmpty())
                return figure->currency;
            if (QString heading = currencyIn(layout.headings.value(layout.columnOf(role))); !heading.isEmpty())
                return heading;
        }
        return {};
    }

    bool readsAsSum(int at, const TableLayout& layout)
    {
        QuoteRow& row = m_rows[at];
        const TableRow& cells = m_grid.rows[at];
        const LineFigures figures = layout.figuresOf(cells, m_reader);
        const QString label = folded(row.description);
        const QString partNumber = folded(layout.textOf(cells, ColumnRole::PartNumber));
        const bool looksLikeLine =
            figures.quantity && (figures.unitPrice() || (!partNumber.isEmpty() && !says(partNumber, "totals")));
        const QString description = folded(layout.textOf(cells, ColumnRole::Description));
        if (looksLikeLine && !namesWholeTotal(label) && !(namesTax(description) && description.size() < 30))
            return false;
        if (looksLikeLine && namesTax(description))
            row.description = layout.textOf(cells, ColumnRole::Description);
        std::optional<CellFigure> figure = m_reader.at(cells, layout.columnOf(ColumnRole::Total));
        if (!figure || figure->isPercent)
            figure = (figures.quantity && !figures.unitPrice()) || !layout.hasMoney() ? std::nullopt
                                                                                      : lastFigureOf(cells, 1);
        return figure && readSum(row, *figure);
    }

    void readFigures(int at, const TableLayout& layout)
    {
        QuoteRow& line = m_rows[at];
        const TableRow& row = m_grid.rows[at];
        const RowCorrection correction = correctionOf(at);
        const bool isForced = correction.standing.value_or(Standing::Ignored) != Standing::Ignored;
        if (!isForced && readsAsSum(at, layout)) {
            m_section = line.kind == RowKind::Total ? m_grid.name : m_section;
            if (row.isHidden && line.kind == RowKind::Total) {
                line.kind = RowKind::Text;
                line.printed.reset();
                line.reason = Text::tr("A hidden row");
            }
            return;
        }
        if (!isForced && !layout.hasMoney() && says(folded(line.description), "totals"))
            return;
        line.reason.clear();
        readTexts(at, layout);
        line.currency = currencyOf(row, layout);
        readLine(line, row, layout, m_reader, correction);
        line.doubt = row.isHidden ? Doubt::Hidden : line.doubt;
        const bool hasSlipped = m_grid.name.isEmpty() && row.cells.size() > countOf(layout.roles) &&
                                !layout.figuresOf(row, m_reader).addsUp();
        if (hasSlipped && !isForced) {
            line.kind = RowKind::Unclear;
            line.reason = Text::tr("It has more values than there are headings");
        }
    }

    const Grid& m_grid;
    int m_sheet;
    const FigureReader& m_reader;
    const std::map<RowPlace, RowCorrection>& m_corrections;
    std::vector<QuoteRow> m_rows;
    QString m_section;
    QString m_sectionOfLastLine;
};

} // namespace

std::vector<QuoteRow> rowsOf(const Grid& grid, int sheet, const std::vector<TableLayout>& layouts,
                             const FigureReader& reader, const std::map<RowPlace, RowCorrection>& corrections)
{
    return SheetReader(grid, sheet, reader, corrections).read(layouts);
}

} // namespace planner
