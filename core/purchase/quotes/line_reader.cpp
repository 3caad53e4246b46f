#include "purchase/quotes/reading.h"

#include "base/table/folding.h"
#include "base/text.h"
#include "purchase/quotes/goods_words.h"
#include "purchase/quotes/words.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr double kLargestQuantity = 1e9;
constexpr int kLongestTerm = 240;

class LineReader {
public:
    LineReader(QuoteRow& line, const TableRow& row, const TableLayout& layout)
        : m_line(line), m_row(row), m_layout(layout), m_figures(layout.figuresOf(row)),
          m_words(folded(line.description)), m_remark(folded(line.remark)),
          m_priceWords(folded(textOf(Price) + u' ' + textOf(NetPrice) + u' ' + textOf(Total)))
    {
    }

    void read()
    {
        const RowCorrection& correction = m_line.correction;
        readGoods(correction.goods);
        readPack();
        readTerm();
        if (!readQuantity(correction.standing.has_value()))
            return;
        if (m_figures.unitPrice() || m_figures.total)
            readAmount();
        else
            readMissingPrice();
        readStanding();
        m_line.pack = correction.pack.value_or(m_line.pack);
        m_line.item.links = correction.links.value_or(0);
    }

private:
    using enum ColumnRole;

    QString textOf(ColumnRole role) const { return m_layout.textOf(m_row, role); }
    std::optional<CellFigure> figureOf(ColumnRole role) const { return m_layout.figureOf(m_row, role); }

    void readGoods(std::optional<Goods> chosen)
    {
        QuotedItem& item = m_line.item;
        const QString partNumber = folded(m_line.partNumber);
        item = itemOf(m_words, partNumber, chosen);
        const QString section = folded(m_line.section);
        if (!chosen && item.goods == Goods::Other && !says(m_words, "names-bundle") && m_figures.quantity > 1 &&
            membersOf(section).size() == 1)
            item = itemOf(section + ", " + m_words, partNumber);
        if (isCabling(item.goods) && !item.end)
            item.end = itemOf(m_remark, {}, item.goods).end;
        const bool isCredit =
            m_figures.total.value_or(m_figures.unitPrice().value_or(0)) < 0 && !isBracketedOption();
        const bool isLump = m_figures.quantity.value_or(1) == 1;
        if (!chosen &&
            (isCredit || (says(subjectOf(m_words), "names-discount") && isLump && item.goods != Goods::Service)))
            item.goods = Goods::Discount;
        else if (!chosen && (isFabric(item.goods) || item.goods == Goods::Other || item.goods == Goods::Accessory))
            item.goods = asideUnder(section).value_or(asideIn(m_remark.left(20)).value_or(item.goods));
        m_line.contents = contentsOf(m_words, item.goods);
        m_line.kind = item.goods == Goods::Discount ? RowKind::Credit : RowKind::Item;
    }

    /// German quotes put the total of an optional line in brackets.
    bool isBracketedOption() const
    {
        return textOf(Total).contains(u'(') && m_figures.unitPrice() > 0 && m_figures.quantity > 0 &&
               !says(m_words, "names-discount");
    }

    void readPack()
    {
        const Goods goods = m_line.item.goods;
        const QString unit = folded(textOf(Unit)) + figureOf(Quantity).value_or(CellFigure()).suffix;
        m_line.pack = packIn(unit, Goods::Fibre);
        if (goods < Goods::Support || goods == Goods::Other)
            m_line.pack = std::max({m_line.pack, packIn(m_words, goods), packIn(m_remark, goods)});
        if (!m_line.contents.empty())
            m_line.pack = 1;
        const std::optional<CellFigure> column = figureOf(Pack);
        m_packFactor = column && column->value >= 1 && column->value <= 10'000
                           ? static_cast<int>(column->value)
                           : std::max(m_line.pack, packIn(folded(textOf(Pack)), Goods::Fibre));
        // Beside a quantity in pieces, a column of pack sizes only says how they are shipped.
        if (m_line.pack == 1 && !says(unit, "names-pieces"))
            m_line.pack = m_packFactor;
    }

    void readTerm()
    {
        int months = monthsIn(folded(textOf(Term)));
        if (const std::optional<CellFigure> term = figureOf(Term); term && months == 0) {
            const bool isYears =
                says(folded(m_layout.headings.value(m_layout.columnOf(Term))), "read-term.in-years");
            months = static_cast<int>(std::clamp<double>(term->value * (isYears ? 12 : 1), 0, kLongestTerm));
        }
        // No hardware runs out.
        if (months > 0 && m_line.item.goods == Goods::Other)
            m_line.item.goods = Goods::Licence;
        m_term = months > 0 ? months : m_line.item.months;
        m_billing = billingMonths(folded(textOf(Billing) + u' ' + textOf(Unit)) + u' ' + m_priceWords);
        if (m_billing == 0 && months > 0)
            m_billing = billingMonths(m_words);
        m_line.item.months = m_term > 0 ? m_term : std::max(m_billing, billingMonths(m_words));
        // "3 years" as the quantity.
        const int counted = monthsIn(folded(textOf(Quantity) + u' ' + textOf(Unit)));
        m_line.item.months = std::min(kLongestTerm, std::max(m_line.item.months, counted));
    }

    bool readQuantity(bool isForced)
    {
        const QString written = folded(textOf(Quantity));
        const std::optional<double> unit = m_figures.unitPrice();
        if (m_figures.quantity) {
            m_line.quantity = *m_figures.quantity;
        } else if (unit.value_or(0) != 0 && m_figures.total) {
            m_line.quantity = m_figures.total.value_or(0) / unit.value_or(1);
        } else if (!isForced && !written.isEmpty() && !says(written, "read-quantity.lump") && !m_figures.total &&
                   unit) {
            m_line.takeAs(RowKind::Unclear, Text::tr("Its quantity is no number"));
        } else if (!isForced && written.isEmpty() && !m_figures.total && m_layout.has(Quantity) &&
                   m_line.kind == RowKind::Item && unit && m_line.item.goods != Goods::Freight) {
            m_line.takeAs(RowKind::Text, Text::tr("A price without a quantity"));
        } else {
            m_line.quantity = 1;
        }
        if (std::abs(m_line.quantity) > kLargestQuantity)
            m_line.takeAs(RowKind::Unclear, Text::tr("Its quantity is past the limit of one billion"));
        else if (m_figures.quantity == 0 && m_figures.total.value_or(0) == 0 && m_line.isLine())
            m_line.takeAs(RowKind::Text, Text::tr("Its quantity is zero"));
        m_figures.quantity = m_line.quantity;
        return m_line.isLine();
    }

    /// A price may be for a month, a year, a pack or one piece of a pack. The line's total shows which.
    double factorOf(double unit)
    {
        const double payments = m_billing > 0 && m_term > 0 ? 1.0 * m_term / m_billing : 1;
        if (!m_figures.total)
            return payments;
        if (m_figures.gives(unit)) {
            m_line.item.months = payments > 1 ? m_billing : m_line.item.months;
            return 1;
        }
        if (m_packFactor > 1 && m_figures.gives(unit, 1.0 / m_packFactor)) {
            m_line.pack = 1;
            return 1.0 / m_packFactor;
        }
        for (const double factor : {1.0 * m_packFactor, 1.0 * m_term, m_term / 12.0}) {
            if (factor > 0 && m_figures.gives(unit, factor))
                return factor;
        }
        return payments;
    }

    void readAmount()
    {
        const bool isCredit = m_line.kind == RowKind::Credit;
        if (isCredit || isBracketedOption()) {
            for (std::optional<double>* figure :
                 {&m_figures.quantity, &m_figures.price, &m_figures.netPrice, &m_figures.total}) {
                if (*figure)
                    **figure = std::abs(**figure);
            }
            m_isBracketed = !isCredit;
        }
        const double quantity = m_figures.quantity.value_or(1);
        const std::optional<double> total = m_figures.total;
        double unit = m_figures.unitPrice().value_or(quantity != 0 ? total.value_or(0) / quantity : 0);
        if (!m_figures.gives(unit) && m_figures.discounted() && m_figures.discount &&
            m_figures.gives(m_figures.discounted().value_or(0)))
            unit = m_figures.discounted().value_or(0);
        const bool isFree = says(m_words, "is-said-to-be-free.free") || saysIncluded(m_remark);
        const bool isWaived = total.value_or(0) == 0 && (saysIncluded(m_priceWords) || (total && isFree));
        const double factor = factorOf(unit);
        const bool isRight = !total || isWaived || m_figures.gives(unit, factor);
        const double sign = isCredit ? -1 : 1;
        m_line.amount = isWaived ? 0 : sign * (total && isRight ? *total : quantity * unit * factor);
        m_line.printed = total ? std::optional(sign * *total) : std::nullopt;
        m_line.isMiscalculated = !isRight;
        m_line.saving = m_figures.price ? quantity * factor * *m_figures.price - std::abs(m_line.amount) : 0;
        if (m_line.amount == 0)
            m_line.pricing = says(m_priceWords + u' ' + m_remark, "says-unpriced") ||
                                     says(wordsFor("says-price-follows").match(m_words).captured(), "says-unpriced")
                                 ? Pricing::Unpriced
                                 : Pricing::Included;
    }

    void readMissingPrice()
    {
        const bool isIncluded =
            saysIncluded(m_priceWords) || saysIncluded(m_remark) || says(m_words, "read-missing-price.part-of");
        m_line.pricing = isIncluded && !says(m_priceWords, "says-unpriced") ? Pricing::Included : Pricing::Unpriced;
        if (says(m_priceWords + u' ' + m_remark, "says-left-out") || says(m_words, "says-left-out"))
            m_line.takeAs(RowKind::LeftOut);
        else if (m_priceWords.contains(u'=') || m_priceWords.contains(u'#'))
            m_line.takeAs(RowKind::Unclear,
                          Text::tr("Its formulas have no result. Open the file in a spreadsheet and save it"));
    }

    void readStanding()
    {
        const QString flag = folded(textOf(Option));
        const QString section = folded(m_line.section);
        if (m_line.isLine() && m_line.amount == 0 &&
            (says(m_words, "says-left-out") || says(m_remark, "says-left-out")))
            return m_line.takeAs(RowKind::LeftOut);
        const bool isCharge = m_line.item.goods == Goods::Freight || m_line.kind == RowKind::Credit;
        const auto isMarked = [](const QString& text) { return says(folded(text), "is-marked-optional.label"); };
        if (m_isBracketed || says(flag, "says-yes") || says(flag + u' ' + m_priceWords, "options") ||
            std::ranges::any_of(std::array{m_words, m_remark, m_line.position, textOf(Quantity)}, isMarked))
            m_line.reason = Text::tr("Marked as an option");
        else if ((says(section, "options") && !says(section, "read-standing.not-optional")) || isMarked(section))
            std::tie(m_line.reason, m_line.doubt) = std::pair(
                Text::tr("Among the options"), isCharge ? Doubt::ChargeAmongOptions : Doubt::AmongOptions);
        else
            return;
        m_line.standing = Standing::Optional;
    }

    QuoteRow& m_line;
    const TableRow& m_row;
    const TableLayout& m_layout;
    LineFigures m_figures;
    /// Folded.
    QString m_words;
    QString m_remark;
    QString m_priceWords;
    int m_packFactor = 1;
    /// In months.
    int m_term = 0;
    int m_billing = 0;
    bool m_isBracketed = false;
};

} // namespace

void readLine(QuoteRow& line, const TableRow& row, const TableLayout& layout)
{
    LineReader(line, row, layout).read();
}

} // namespace planner
