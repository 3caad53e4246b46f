#include "report/documents/finance_workbook.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "report/decision/finance_text.h"

namespace planner {
namespace {

// A delivery can be typed so much later before the months run out.
constexpr int kSpareMonths = 12;
constexpr std::array kRunningKinds{CostItem::Kind::Licences, CostItem::Kind::Support, CostItem::Kind::Electricity,
                                   CostItem::Kind::Space, CostItem::Kind::Staff};

QString columnName(size_t index)
{
    return QChar(static_cast<char16_t>(u'A' + index));
}

QString cellsOn(const Sheet& sheet, const QString& cells)
{
    return u'\'' + sheet.name + "'!" + cells;
}

/// One design's formulas, in which a name in braces stands for one of its assumptions.
class Formulas {
public:
    void define(const QString& name, const QString& meaning) { m_meanings[name] = operator()(meaning); }

    QString operator()(QString formula) const
    {
        for (const auto& [name, meaning] : m_meanings)
            formula.replace(u'{' + name + u'}', meaning);
        return formula;
    }

private:
    std::map<QString, QString> m_meanings;
};

class FinanceBook {
public:
    FinanceBook(const std::vector<CashFlow>& designs, Currency currency)
        : m_designs(designs), m_currency(std::move(currency)), m_formulas(designs.size())
    {
        for (const CashFlow& cash : designs) {
            m_orders = std::max(m_orders, cash.inputs.orders.size());
            m_lastMonth = std::max(m_lastMonth, cash.inputs.lastMonth() + kSpareMonths);
        }
    }

    std::vector<Sheet> sheets()
    {
        assumeTerms();
        for (size_t order = 0; order < m_orders; ++order)
            assumeOrder(order);
        for (size_t place = 0; place < m_designs.size(); ++place)
            m_months.push_back(monthsOf(place));
        const Sheet byYear = years();
        std::vector all{summary(byYear), m_assumptions, byYear};
        all.insert(all.end(), m_months.begin(), m_months.end());
        return all;
    }

private:
    Cell amount(Money money) const { return Cell::ofCount(m_currency.amountOf(money)); }
    QString tagOf(size_t place) const
    {
        return Text::tr("%1: %2").arg(letterOf(static_cast<int>(place)), m_designs[place].inputs.name);
    }

    /// `order` is empty for what holds for a whole design.
    void assume(const char* name, const QString& label, const std::function<Cell(const CashInputs&)>& read,
                std::optional<size_t> order = {})
    {
        SheetRow& row = m_assumptions.rows.emplace_back(SheetRow{{Cell::ofText(label)}});
        for (size_t place = 0; place < m_designs.size(); ++place) {
            const CashInputs& inputs = m_designs[place].inputs;
            Cell cell = order.value_or(0) < inputs.orders.size() ? read(inputs) : Cell();
            cell.formula = m_formulas[place](cell.formula);
            row.cells.push_back(cell.formula.isEmpty() && cell.kind != Cell::Kind::Empty ? cell.toFillIn() : cell);
            m_formulas[place].define(
                name + (order ? QString::number(*order) : QString()),
                cellsOn(m_assumptions,
                        QStringLiteral("$%1$%2").arg(columnName(place + 1)).arg(m_assumptions.rows.size())));
        }
    }

    void assumeTerms()
    {
        QStringList header{Text::tr("The tinted cells can be changed. Amounts are in %1.").arg(m_currency.code)};
        for (size_t place = 0; place < m_designs.size(); ++place)
            header += tagOf(place);
        m_assumptions = {Text::tr("Assumptions"), {textRow(header)}};
        using In = const CashInputs&;
        assume("discount", Text::tr("Discount rate per year"),
               [](In in) { return Cell::ofShare(in.financing.discountPercent / 100); });
        assume("lease", Text::tr("Lease interest per year"),
               [](In in) { return Cell::ofShare(in.financing.leasePercent / 100); });
        assume("resale", Text::tr("Resale value at the end of the term"),
               [](In in) { return Cell::ofShare(in.financing.resalePercent / 100); });
        assume("busy", Text::tr("Share of the time that the GPUs are in use"),
               [](In in) { return Cell::ofShare(in.busyShare); });
        assume("term", Text::tr("Term, in months"), [](In in) { return Cell::ofCount(in.termMonths); });
        assume("wait", Text::tr("Months from an order to its acceptance"),
               [](In in) { return Cell::ofCount(in.waitMonths); });
        assume("onOrder", Text::tr("Paid on order"),
               [](In in) { return Cell::ofShare(in.financing.stages.onOrder / 100.0); });
        assume("onAcceptance", Text::tr("Paid on acceptance"),
               [](In in) { return Cell::ofShare(in.financing.stages.onAcceptance / 100.0); });
        assume("onDelivery", Text::tr("Paid on delivery, a month before the acceptance"), [](In in) {
            return Cell::ofShare(in.financing.stages.onDelivery() / 100.0)
                .calculatedBy("1-{onOrder}-{onAcceptance}");
        });
    }

    void assumeOrder(size_t index)
    {
        m_assumptions.rows.emplace_back();
        m_assumptions.rows.push_back(
            {{Cell::ofText(index == 0 ? Text::tr("The first purchase") : Text::tr("The second purchase"))}, true});
        const auto add = [&](const char* name, const QString& label,
                             const std::function<Cell(const Order&)>& read) {
            assume(
                name, label, [&](const CashInputs& inputs) { return read(inputs.orders[index]); }, index);
        };
        using In = const Order&;
        add("ordered", Text::tr("Month of the order"), [](In in) { return Cell::ofCount(in.month); });
        add("gpus", Text::tr("GPUs"), [](In in) { return Cell::ofCount(in.gpus); });
        add("price", Text::tr("Purchase price"), [this](In in) { return amount(in.price); });
        add("reserved", Text::tr("Price of a reserved GPU-hour"),
            [this](In in) { return Cell::ofPrice(m_currency.amountOf(in.reserved)); });
        add("onDemand", Text::tr("Price of a GPU-hour on demand"),
            [this](In in) { return Cell::ofPrice(m_currency.amountOf(in.onDemand)); });
        QStringList running{"{whenBusy#}*{busy}"};
        for (const CostItem::Kind kind : kRunningKinds) {
            add(qPrintable(keyOf(kind)),
                Text::tr("%1, each month")
                    .arg(kind == CostItem::Kind::Electricity ? Text::tr("Electricity while idle") : labelOf(kind)),
                [&](In in) {
                    return amount(in.running.always.contains(kind) ? in.running.always.at(kind) : Money());
                });
            running += u'{' + keyOf(kind) + "#}";
        }
        add("whenBusy", Text::tr("Extra electricity for a month of full use"),
            [this](In in) { return amount(in.running.whenBusy); });
        add("warranty", Text::tr("Months of support in the servers' price"),
            [](In in) { return Cell::ofCount(in.running.warrantyMonths); });
        add("afterWarranty", Text::tr("The servers' support after that, each month"),
            [this](In in) { return amount(in.running.afterWarranty); });

        const auto ofOrder = [index](QString text) { return text.replace(u'#', QString::number(index)); };
        const auto derive = [&](const char* name, const QString& label, const QString& formula,
                                const std::function<Money(const CashFlow&)>& value) {
            assume(
                name, label,
                [&](CashInputs inputs) {
                    inputs.orders = {inputs.orders[index]};
                    return amount(value(cashFlowOf(inputs))).calculatedBy(ofOrder(formula));
                },
                index);
        };
        for (Formulas& formulas : m_formulas) {
            formulas.define(ofOrder("accepted#"), ofOrder("({ordered#}+{wait})"));
            formulas.define(ofOrder("running#"), ofOrder(running.join(u'+')));
        }
        derive("writtenOff", Text::tr("Depreciation, each month"), "{price#}*(1-{resale})/{term}",
               [](const CashFlow& cash) { return cash.months.back().depreciation; });
        derive("left", Text::tr("Resale value"), "{price#}-{writtenOff#}*({term}-{ordered#})",
               [](const CashFlow& cash) { return cash.months.back().resale; });
        derive("payment", Text::tr("Lease payment, each month"),
               "PMT((1+{lease})^(1/12)-1,{term}-{ordered#},-{price#}*({onOrder}*(1+{lease})^({wait}/"
               "12)+{onDelivery}*(1+{lease})^(MIN(1,{wait})/12)+{onAcceptance}),{left#})",
               [](const CashFlow& cash) { return cash.months.back().leasePayment; });
    }

    /// The month, its year, a column for each line, and then what each way has paid so far.
    Sheet monthsOf(size_t place) const
    {
        const CashFlow& cash = m_designs[place];
        const std::vector<CashLine> lines = cashLinesOf(cash.inputs);
        const auto overOrders = [&](const QString& term) {
            QStringList terms;
            for (size_t order = 0; order < cash.inputs.orders.size(); ++order)
                terms += QString(term).replace(u'#', QString::number(order));
            return terms.join(u'+');
        };
        const auto inUse = [&](const QString& term) {
            return overOrders("($A@>{accepted#})*($A@<={wait}+{term})*(" + term + u')');
        };
        QStringList formulas;
        if (!cash.inputs.isRented)
            formulas = QStringList{overOrders("{price#}*({onOrder}*($A@={ordered#})+{onDelivery}*($A@=MAX({ordered#"
                                              "},{accepted#}-1))+{onAcceptance}*($A@={accepted#}))"),
                                   inUse("{running#}+($A@>{accepted#}+{warranty#})*{afterWarranty#}"),
                                   "-($A@={wait}+{term})*(" + overOrders("{left#}") + u')', "SUM(C@:E@)",
                                   "D@+" + inUse("{payment#}")};
        if (cash.inputs.has(Funding::Reserve))
            formulas += inUse("{gpus#}*730*{reserved#}");
        if (cash.inputs.has(Funding::OnDemand))
            formulas += inUse("{gpus#}*730*{onDemand#}*{busy}");
        formulas += inUse("{writtenOff#}");

        QStringList header{Text::tr("Month"), Text::tr("Year")};
        std::ranges::transform(lines, std::back_inserter(header), &CashLine::name);
        for (const Funding way : cash.inputs.fundings)
            header += Text::tr("%1, so far").arg(labelOf(way));
        Sheet sheet{Text::tr("Months of %1").arg(letterOf(static_cast<int>(place))), {textRow(header)}};
        std::map<Funding, Money> paid;
        for (int month = 0; month <= m_lastMonth; ++month) {
            const CashMonth values = month < countOf(cash.months) ? cash.months[month] : CashMonth();
            const QString row = QString::number(month + 2);
            std::vector cells{Cell::ofCount(month), Cell::ofCount(ceilDiv(month + 1, 12))};
            for (int line = 0; line < countOf(lines); ++line)
                cells.push_back(amount(lines[line].read(values))
                                    .calculatedBy(m_formulas[place](formulas[line]).replace(u'@', row)));
            for (const Funding way : cash.inputs.fundings)
                cells.push_back(amount(paid[way] += values.paid(way))
                                    .calculatedBy(QStringLiteral("SUM(%1$2:%1%2)").arg(columnOf(way, place), row)));
            sheet.rows.push_back({cells});
        }
        return sheet;
    }

    QString columnOf(Funding way, size_t place) const
    {
        const std::vector<CashLine> lines = cashLinesOf(m_designs[place].inputs);
        return columnName(2 + std::ranges::find(lines, way, &CashLine::funding) - lines.begin());
    }

    QString monthsIn(const QString& column, size_t place, int first = 0) const
    {
        return cellsOn(m_months[place],
                       QStringLiteral("$%1$%2:$%1$%3").arg(column).arg(first + 2).arg(m_lastMonth + 2));
    }

    int yearCount() const { return m_lastMonth / 12 + 1; }

    Sheet years() const
    {
        QStringList header{Text::tr("Design"), Text::tr("From the order, in %1").arg(m_currency.code)};
        for (int year = 1; year <= yearCount(); ++year)
            header += Text::tr("Year %1").arg(year);
        Sheet sheet{Text::tr("Years"), {textRow(header)}};
        for (size_t place = 0; place < m_designs.size(); ++place) {
            std::vector<CashMonth> sums = m_designs[place].years();
            sums.resize(yearCount());
            const std::vector<CashLine> lines = cashLinesOf(m_designs[place].inputs);
            for (size_t line = 0; line < lines.size(); ++line) {
                SheetRow row{{line == 0 ? Cell::ofText(tagOf(place)) : Cell(), Cell::ofText(lines[line].name)},
                             lines[line].funding.has_value()};
                for (int year = 0; year < yearCount(); ++year)
                    row.cells.push_back(amount(lines[line].read(sums[year]))
                                            .calculatedBy(QStringLiteral("SUMIF(%1,%2,%3)")
                                                              .arg(monthsIn("B", place), QString::number(year + 1),
                                                                   monthsIn(columnName(2 + line), place))));
                sheet.rows.push_back(row);
            }
            sheet.rows.emplace_back();
        }
        return sheet;
    }

    Sheet summary(const Sheet& byYear) const
    {
        Sheet sheet{
            Text::tr("Summary"),
            {textRow({Text::tr("Design"), Text::tr("Way to pay"), Text::tr("Total, %1").arg(m_currency.code),
                      Text::tr("Present value, %1").arg(m_currency.code)})}};
        sheet.hasNotes = true;
        QStringList endsInTime;
        for (size_t place = 0; place < m_designs.size(); ++place) {
            const CashFlow& cash = m_designs[place];
            for (const Funding way : cash.inputs.fundings) {
                const QString column = columnOf(way, place);
                sheet.rows.push_back(
                    {{Cell::ofText(tagOf(place)), Cell::ofText(labelOf(way)),
                      amount(cash.total(way)).calculatedBy("SUM(" + monthsIn(column, place) + u')'),
                      amount(cash.present(way))
                          .calculatedBy(cellsOn(m_months[place], column + u'2') +
                                        m_formulas[place]("+NPV((1+{discount})^(1/12)-1,") +
                                        monthsIn(column, place, 1) + u')')}});
                if (cash.inputs.missingPrices > 0 && way <= Funding::Lease)
                    sheet.rows.back().cells.push_back(Cell::ofText(Text::tr("Prices are missing")));
            }
            endsInTime += m_formulas[place]("{wait}+{term}<=") + QString::number(m_lastMonth);
        }
        const CashFlow& first = m_designs.front();
        sheet.rows.push_back(
            {{Cell::ofText({}).calculatedBy(
                 QStringLiteral(R"(IF(AND(%1),"","%2"))")
                     .arg(
                         endsInTime.join(u','),
                         Text::tr(
                             "The term now ends after the last month of the tables, so these sums are too low.")))},
             true});
        sheet.rows.push_back(
            {{Cell::ofText(
                 Text::tr("These statements are for design A, with the assumptions as they were exported:"))},
             true});
        // A spreadsheet does not wrap a note, so each sentence has a row.
        for (const QString& sentence :
             QStringList{describeFundings(first), describeTurningPoints(first), describeCashBasis(first.inputs)}
                 .join(u' ')
                 .replace(". ", ".\n")
                 .split(u'\n'))
            sheet.rows.push_back(textRow({sentence.trimmed()}));

        SheetChart soFar{SheetChart::Kind::Lines,
                         Text::tr("%1, %2").arg(Text::tr("Cash paid so far for A, by month"), shownCurrency().code),
                         monthsIn("A", 0),
                         {},
                         12};
        const QString lastYear = columnName(1 + yearCount());
        SheetChart each{SheetChart::Kind::Columns,
                        Text::tr("%1, %2").arg(Text::tr("Cash paid for A in each year"), shownCurrency().code),
                        cellsOn(byYear, "$C$1:$" + lastYear + "$1")};
        const std::vector<CashLine> lines = cashLinesOf(first.inputs);
        for (size_t line = 0; line < lines.size(); ++line) {
            if (!lines[line].funding)
                continue;
            const QString column = columnName(2 + lines.size() + soFar.series.size());
            soFar.series.emplace_back(cellsOn(m_months.front(), u'$' + column + "$1"), monthsIn(column, 0));
            each.series.emplace_back(cellsOn(byYear, QStringLiteral("$B$%1").arg(line + 2)),
                                     cellsOn(byYear, QStringLiteral("$C$%1:$%2$%1").arg(line + 2).arg(lastYear)));
        }
        if (!soFar.series.empty())
            sheet.charts = {soFar, each};
        return sheet;
    }

    const std::vector<CashFlow>& m_designs;
    Currency m_currency;
    std::vector<Formulas> m_formulas;
    size_t m_orders = 0;
    int m_lastMonth = 0;
    Sheet m_assumptions;
    std::vector<Sheet> m_months;
};

} // namespace

std::vector<Sheet> financeSheets(const std::vector<CashFlow>& designs, const Currency& currency)
{
    return FinanceBook(designs, currency).sheets();
}

} // namespace planner
