#include "ui/pages/cost/quotes/quote_dialogs.h"

#include "base/format.h"
#include "base/table/currencies.h"
#include "base/text.h"
#include "design/catalog/entries.h"
#include "purchase/award/award.h"
#include "purchase/award/criteria.h"
#include "purchase/quotes/quote_reader.h"
#include "ui/pages/cost/quotes/tender_controller.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

#include <QCheckBox>
#include <cmath>
#include <set>

namespace planner {
namespace {

/// Its first entry leaves the choice to the reader.
template <class Choice>
ComboBox* makeChoice(const std::vector<Choice>& choices, std::optional<Choice> chosen, const QString& asRead)
{
    auto* box = new ComboBox;
    box->addItem(chosen ? Text::tr("As read") : Text::tr("As read: %1").arg(asRead));
    for (const Choice choice : choices)
        box->addItem(labelOf(choice));
    box->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    return box;
}

template <class Choice>
std::optional<Choice> choiceIn(const QComboBox* box)
{
    return box->currentIndex() > 0 ? std::optional(static_cast<Choice>(box->currentIndex() - 1)) : std::nullopt;
}

QLineEdit* makeCountField(std::optional<int> count, const QString& placeholder)
{
    QLineEdit* field = makeLineEdit("", placeholder);
    field->setText(count ? QString::number(*count) : QString());
    return field;
}

std::optional<int> countIn(const QLineEdit* field, int most)
{
    if (field->text().trimmed().isEmpty())
        return std::nullopt;
    const double count = parseTypedNumber(field->text()).value_or(0);
    if (count < 1 || count > most || count != std::floor(count))
        throw Refusal(Text::tr("Expected a whole number from 1 to %1, found %2.")
                          .arg(formatCount(most), quoted(field->text())));
    return static_cast<int>(count);
}

QString nameOf(const QuoteColumn& column, const Quote& quote)
{
    const QString name =
        column.heading.isEmpty() ? Text::tr("Column %1").arg(column.place.column + 1) : column.heading;
    return quote.sheets.size() > 1 ? Text::tr("%1: %2").arg(quote.sheets.value(column.place.sheet), name) : name;
}

} // namespace

void askToCorrectRow(QWidget* parent, TenderController& controller, int row)
{
    const QuoteRow line = controller.review()->quote.rows[row];
    const RowCorrection before = std::map(controller.bid()->rows)[line.place];
    const double links = isFabric(line.item.goods) ? unitsIn(line.item, controller.review()->demand) : 0;

    FormDialog dialog(parent, Text::tr("Correct Row %1").arg(line.place.line), Text::tr("Correct"));
    dialog.addNote(line.description.left(300));
    auto* goods =
        dialog.addRow(Text::tr("Count it &as"), "rowGoods",
                      makeChoice(allChoices<Goods>(), before.goods, labelOf(controller.review()->goodsOf(row))));
    auto* standing = dialog.addRow(Text::tr("&Firm or optional"), "rowStanding",
                                   makeChoice(allChoices<Standing>(), before.standing,
                                              line.isLine() ? labelOf(line.standing) : labelOf(line.status())));
    auto* pack = dialog.addRow(
        Text::tr("&Pieces in a pack"), "rowPack",
        makeCountField(before.pack, before.pack ? Text::tr("As read") : Text::tr("As read: %1").arg(line.pack)));
    auto* each = dialog.addRow(Text::tr("&Links or ports per piece"), "rowLinks",
                               makeCountField(before.links, before.links || links == 0
                                                                ? Text::tr("As read")
                                                                : Text::tr("As read: %1").arg(links)));
    dialog.addNote(Text::tr(
        "A twin-port module or a splitter serves two links. For a switch, give its ports at the design's speed."));
    const std::vector<RowPlace> alike = controller.review()->quote.linesLike(line);
    auto* mendsAll = dialog.addWide(
        "mendLikeRows",
        new QCheckBox(Text::tr("Count the %Ln other row(s) like it in the same way", nullptr, countOf(alike))));
    mendsAll->setChecked(true);
    dialog.showRow(mendsAll, !alike.empty());
    dialog.run([&] {
        const RowCorrection after{choiceIn<Goods>(goods), choiceIn<Standing>(standing), countIn(pack, kLargestPack),
                                  countIn(each, kLargestPack)};
        controller.changeCurrent(Text::tr("Correct a quote's row"), [&](Bid& bid) {
            bid.rows[line.place] = after;
            // One of two like rows may be struck out just because the other stays.
            for (const RowPlace place : mendsAll->isChecked() ? alike : std::vector<RowPlace>())
                bid.rows[place] = {after.goods, bid.rows[place].standing, after.pack, after.links};
            std::erase_if(bid.rows, [](const auto& entry) { return entry.second == RowCorrection(); });
        });
    });
}

void askToCorrectColumns(QWidget* parent, TenderController& controller)
{
    constexpr int kRowHeight = 33;
    const Quote quote = controller.review()->quote;
    FormDialog dialog(parent, Text::tr("Columns"), Text::tr("Correct"));
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 10, 0);
    // Sheets that have a table go first.
    std::vector<QuoteColumn> columns = quote.columns;
    std::erase_if(columns,
                  [](const QuoteColumn& column) { return column.heading.isEmpty() && column.example.isEmpty(); });
    std::ranges::stable_partition(columns, [](const QuoteColumn& column) { return !column.heading.isEmpty(); });
    std::map<ColumnPlace, QComboBox*> boxes;
    for (const QuoteColumn& column : columns) {
        const auto chosen = controller.bid()->columns.find(column.place);
        ComboBox* box =
            makeChoice(allChoices<ColumnRole>(),
                       chosen == controller.bid()->columns.end() ? std::nullopt : std::optional(chosen->second),
                       labelOf(column.role));
        box->setObjectName(QStringLiteral("column%1.%2").arg(column.place.sheet).arg(column.place.column));
        box->setAccessibleName(nameOf(column, quote));
        const auto row = static_cast<int>(boxes.size());
        for (const int place : {0, 1}) {
            QLabel* label = makeYieldingLabel(place == 0 ? Role::Strong : Role::Muted);
            label->setText(place == 0 ? nameOf(column, quote) : column.example);
            grid->addWidget(label, row, place);
            grid->setColumnStretch(place, 2);
        }
        grid->addWidget(box, row, 2);
        boxes[column.place] = box;
    }
    grid->setColumnStretch(2, 3);
    QScrollArea* area = makeScrollArea(content);
    area->setFixedSize(660, kRowHeight * std::clamp(static_cast<int>(boxes.size()), 1, 12));
    dialog.addNote(Text::tr("Each column is shown with its heading and one of its values."));
    dialog.addRow({}, "columnList", area);
    dialog.run([&] {
        controller.changeCurrent(Text::tr("Correct a quote's columns"), [&](Bid& bid) {
            bid.columns.clear();
            for (const auto& [place, box] : boxes) {
                if (const std::optional<ColumnRole> role = choiceIn<ColumnRole>(box))
                    bid.columns[place] = *role;
            }
        });
    });
}

void askForQuoteDetails(QWidget* parent, TenderController& controller)
{
    const Bid before = *controller.bid();
    const Review* review = controller.review();
    const auto makeField = [](const QString& text, const QString& asRead) {
        QLineEdit* field =
            makeLineEdit("", text.isEmpty() ? Text::tr("As read: %1").arg(asRead) : Text::tr("As read"));
        field->setMaxLength(kLongestName);
        field->setText(text);
        return field;
    };
    FormDialog dialog(parent, Text::tr("Quote"), Text::tr("Change"));
    dialog.addNote(before.fileName);
    auto* vendor = dialog.addRow(Text::tr("&Vendor"), "quoteVendor",
                                 makeField(before.vendor, review ? review->quote.vendor : QString()));
    auto* currency = dialog.addRow(Text::tr("&Currency"), "quoteCurrency",
                                   makeField(before.currency, review ? review->quote.currency : QString()));
    auto* design = dialog.addRow(Text::tr("For the &design"), "quoteDesign", new ComboBox);
    for (const Design& each : controller.project().designs)
        design->addItem(each.name, each.id.index);
    design->setCurrentIndex(design->findData(controller.offer()->design.index));
    dialog.run([&] {
        const QString code = currencyCode(currency->text());
        if (code.isEmpty() && !currency->text().trimmed().isEmpty())
            throw Refusal(Text::tr("Expected a currency's three-letter code, such as EUR, found %1.")
                              .arg(quoted(currency->text())));
        controller.changeCurrent(Text::tr("Change quote"), [&](Bid& bid) {
            bid.vendor = vendor->text().simplified();
            bid.currency = code;
            bid.design = {design->currentData().toInt()};
        });
    });
}

void askForTermAndRates(QWidget* parent, TenderController& controller)
{
    const Bids before = controller.project().bids;
    const Exchange ofCatalogue({}, *controller.project().catalog);
    std::set<QString> currencies{ofCatalogue.homeCurrency()};
    for (const Offer& offer : controller.tender().offers) {
        for (const QuoteRow& row : offer.review ? offer.review->quote.rows : std::vector<QuoteRow>()) {
            if (row.isLine())
                currencies.insert(row.currency);
        }
    }
    currencies.erase(Currency().code);

    FormDialog dialog(parent, Text::tr("Support Period and Exchange Rates"), Text::tr("Use"));
    auto* term = dialog.addRow(Text::tr("&Months of support"), "levellingTerm",
                               makeCountField(before.termMonths, Text::tr("The longest that is offered")));
    const auto shown = [](double rate) { return QLocale().toString(rate, 'f', QLocale::FloatingPointShortest); };
    std::map<QString, QLineEdit*> rates;
    for (const QString& code : currencies) {
        const std::optional<double> known = ofCatalogue.perDollar(code);
        rates[code] = dialog.addRow(
            Text::tr("%1 for one US dollar").arg(code), qPrintable("rate" + code),
            makeLineEdit("", known ? Text::tr("The project's rate: %1").arg(shown(*known)) : Text::tr("No rate")));
        if (before.exchangeRates.contains(code))
            rates[code]->setText(shown(before.exchangeRates.at(code)));
    }
    dialog.addNote(
        Text::tr("Support and licences in every quote are adjusted to this period, using the vendor's own option "
                 "if there is one, and otherwise in proportion. The exchange rates are saved with the project."));
    dialog.run([&] {
        controller.change(Text::tr("Change support period and exchange rates"), [&](Bids& bids) {
            bids.termMonths = countIn(term, kLongestTermMonths);
            for (const auto& [code, field] : rates) {
                bids.exchangeRates.erase(code);
                if (!field->text().trimmed().isEmpty())
                    setExchangeRate(bids, code, parseTypedNumber(field->text()).value_or(0));
            }
        });
    });
}

void askForMarks(QWidget* parent, TenderController& controller)
{
    const Bid before = *controller.bid();
    FormDialog dialog(parent, Text::tr("Marks"), Text::tr("Use"));
    dialog.addNote(Text::tr("These figures are for the bid of %1. The award report lists whatever you enter here.")
                       .arg(controller.tender().nameOf(controller.current(), controller.project())));
    std::map<QString, QLineEdit*> fields;
    for (const Criterion& criterion : controller.project().paperwork.brief.award.criteria) {
        if (criterion.kind == Criterion::Kind::Cost)
            continue;
        const std::array labels{QString(), Text::tr("Weeks to delivery"), Text::tr("Requirements met (%)"),
                                Text::tr("Months of support"), Text::tr("%1, from 0 to 10").arg(criterion.key)};
        const std::optional<double> read =
            controller.review() ? valueIn(controller.review()->quote, criterion.kind) : std::nullopt;
        // A form's label would take a name with angle brackets for markup.
        QLineEdit* field = dialog.addRow(
            "<span>" + labels.at(static_cast<size_t>(criterion.kind)).toHtmlEscaped() + "</span>",
            qPrintable("mark." + criterion.key),
            makeLineEdit("", read ? Text::tr("As read: %1").arg(formatQuantity(*read)) : Text::tr("Not known")));
        field->setText(before.entered.contains(criterion.key) ? formatQuantity(before.entered.at(criterion.key))
                                                              : QString());
        fields[criterion.key] = field;
    }
    dialog.run([&] {
        controller.changeCurrent(Text::tr("Rate a bid"), [&](Bid& bid) {
            for (const auto& [key, field] : fields) {
                bid.entered.erase(key);
                if (!field->text().trimmed().isEmpty())
                    enterFigure(bid, key, parseTypedNumber(field->text()).value_or(-1));
            }
        });
    });
}

} // namespace planner
