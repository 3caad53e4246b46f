#include "app/commands/commands.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "io/project_file.h"
#include "io/project_guard.h"
#include "purchase/brief/paperwork_settings.h"
#include "purchase/quotes/quote_reader.h"
#include "purchase/quotes/tender.h"
#include "report/award/award_documents.h"
#include "report/award/award_text.h"
#include "report/documents/question_document.h"
#include "report/quotes/finding_text.h"
#include "report/quotes/levelling_table.h"
#include "study/evaluator.h"
#include "ui/render/documents/document_file.h"

#include <QDir>
#include <QJsonArray>

#include <cmath>

namespace planner {
namespace {

QJsonValue amountOf(std::optional<double> amount)
{
    return amount ? QJsonValue(std::round(*amount * 100) / 100) : QJsonValue();
}

QJsonValue dayOf(QDate date)
{
    return date.isValid() ? QJsonValue(date.toString(Qt::ISODate)) : QJsonValue();
}

/// A file that the project already holds comes with its corrections.
Bid bidFor(const QString& path, DesignId design, const Bids& kept)
{
    Bid bid = loadBid(path);
    const auto same = std::ranges::find(kept.quotes, bid.content, &Bid::content);
    bid = same == kept.quotes.end() ? bid : *same;
    bid.design = design;
    return bid;
}

/// The files given, for the design chosen. Without files, the project's own, each for its design.
Project projectWithQuotes(const Request& request, const ChosenDesign& chosen)
{
    Project project = chosen.project;
    addRates(project.bids, request.exchangeRates);
    try {
        applySettings(project.paperwork, request.paperworkOptions);
    } catch (const Refusal& refusal) {
        throw Refusal("--" + refusal.message());
    }
    const bool isOneDesign = !request.inputFiles.isEmpty() || request.designName || request.templateKey ||
                             !request.designOptions.empty();
    if (isOneDesign)
        project.designs = {project.design(chosen.plan.design.id)};
    project.design(chosen.plan.design.id).name = chosen.plan.design.name;
    if (!request.inputFiles.isEmpty())
        project.bids.quotes.clear();
    else if (request.designName)
        std::erase_if(project.bids.quotes, [&](const Bid& bid) { return bid.design != chosen.plan.design.id; });
    for (const QString& path : request.inputFiles)
        addBid(project.bids, bidFor(path, chosen.plan.design.id, chosen.project.bids));
    if (project.bids.quotes.empty())
        throw Refusal(Text::tr("There are no quotes to check. Name their files, or a --project that holds some."));
    return project;
}

void keep(const Request& request, const Bids& bids)
{
    const QString path = request.projectFile.value_or(QString());
    const std::unique_ptr<QLockFile> lock = lockProject(path);
    SavedProject saved = loadProject(path);
    for (const Bid& bid : bids.quotes)
        addBid(saved.project.bids, bid);
    addRates(saved.project.bids, request.exchangeRates);
    saveProject(path, saved);
}

QJsonObject jsonOf(const Review& review, const Bid& bid)
{
    const Quote& quote = review.quote;
    QJsonArray findings;
    for (const QuoteFinding& finding : review.findings) {
        findings += QJsonObject{{"kind", keyOf(finding.kind)},
                                {"quantity", finding.quantity ? QJsonValue(*finding.quantity) : QJsonValue()},
                                {"text", describe(finding, review).text}};
    }
    QJsonArray rows;
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        QJsonObject json{{"sheet", quote.sheets.value(row.place.sheet)},
                         {"row", row.place.line},
                         {"status", keyOf(row.status())},
                         {"text", row.description},
                         {"reason", row.reason}};
        if (row.isLine()) {
            json["goods"] = keyOf(review.goodsOf(at));
            json["pieces"] = row.pieces();
            json["amount"] = row.pricing == Pricing::Priced || row.pricing == Pricing::Included
                                 ? amountOf(row.value())
                                 : QJsonValue();
        }
        rows += json;
    }
    return {{"file", bid.fileName},
            {"vendor", quote.vendor},
            {"reference", quote.reference},
            {"currency", quote.currency},
            {"total", quote.isReconciled() ? QJsonValue(quote.total()) : QJsonValue()},
            {"sum_of_lines", quote.total()},
            {"printed_total", amountOf(quote.printedTotal)},
            {"issued", dayOf(quote.issued)},
            {"valid_until", dayOf(quote.validUntil)},
            {"findings", findings},
            {"rows", rows},
            {"reconciled", quote.isReconciled()},
            {"excluded", review.isExcluded()}};
}

QJsonObject jsonOf(const BidRound& round, const Project& project)
{
    const Levelling& levelling = round.levelling;
    QJsonArray quotes;
    for (int at = 0; at < countOf(levelling.quotes); ++at) {
        const LevelledQuote& quote = levelling.quotes[at];
        QJsonArray adjustments;
        for (const Adjustment& each : quote.adjustments)
            adjustments += QJsonObject{{"text", describeCause(each, levelling)},
                                       {"amount", amountOf(each.amount)},
                                       {"source", keyOf(each.source)}};
        quotes += QJsonObject{{"quote", round.offers[at]},        {"vendor", quote.vendor},
                              {"quoted", amountOf(quote.quoted)}, {"total", amountOf(quote.total())},
                              {"complete", quote.isComplete()},   {"adjustments", adjustments}};
    }
    return {{"design", project.design(round.design).name},
            {"currency", levelling.currency},
            {"term_months", levelling.termMonths},
            {"rates", QJsonArray::fromStringList(describeRates(levelling))},
            {"missing_rates", QJsonArray::fromStringList(levelling.missingRates)},
            {"quotes", quotes}};
}

QJsonObject jsonOf(const Award& award)
{
    QJsonArray bids;
    for (const ScoredBid& bid : award.bids) {
        const bool isScored = bid.bar == ScoredBid::Bar::None;
        bids += QJsonObject{{"vendor", bid.vendor},
                            {"points", amountOf(isScored ? std::optional(bid.points) : std::nullopt)},
                            {"not_scored", isScored ? QJsonValue() : describeBar(bid)},
                            {"work_cost_usd", amountOf(bid.figures.find(figure::kWorkCost))}};
    }
    QJsonArray changes;
    for (const WinnerChange& change : award.changes)
        changes += QJsonObject{{"criterion", award.rules.criteria[change.criterion].key},
                               {"share", change.share},
                               {"winner", change.winner}};
    return {{"winner", award.winner() ? QJsonValue(award.winner().value_or(0)) : QJsonValue()},
            {"bids", bids},
            {"changes", changes}};
}

void addTables(Report& report, const Review& review, const Bid& bid)
{
    constexpr int kLongestText = 56;
    const Quote& quote = review.quote;
    report.tables.push_back(factTable(
        {{Text::tr("Quote"), Text::tr("%1 (%2)").arg(quote.vendor, bid.fileName)},
         {Text::tr("Total before tax"),
          quote.isReconciled() ? quote.format(quote.total()) : Text::tr("does not add up")},
         {Text::tr("Printed total"), quote.printedTotal ? quote.format(*quote.printedTotal) : Text::tr("none")}}));
    TextTable rows = tableUnder({Text::tr("Row"), Text::tr("Status"), Text::tr("Text"), Text::tr("Pieces"),
                                 Text::tr("Amount"), Text::tr("Counted as")});
    for (int at = 0; at < countOf(quote.rows); ++at) {
        const QuoteRow& row = quote.rows[at];
        const QString sheet = quote.sheets.size() > 1 ? quote.sheets.value(row.place.sheet) + u' ' : QString();
        rows.add(
            {sheet + QString::number(row.place.line), labelOf(row.status()), row.description.left(kLongestText),
             row.isLine() ? formatQuantity(row.pieces()) : QString(),
             row.isLine() && row.pricing != Pricing::Unpriced ? formatAmount(row.amount, row.currency) : QString(),
             row.isCounted() ? labelOf(review.goodsOf(at)) : row.reason});
    }
    report.tables.push_back(rows);
    TextTable& findings = report.tables.emplace_back();
    for (const QuoteFinding& finding : review.findings)
        findings.add({labelOf(finding.kind), describe(finding, review).text});
}

void addTables(Report& report, const Levelling& levelling)
{
    QStringList headings{QString()};
    for (const LevelledQuote& quote : levelling.quotes)
        headings += quote.vendor;
    TextTable rows = tableUnder(headings << Text::tr("Priced from"));
    for (const LevellingRow& row : rowsOf(levelling))
        rows.add(QStringList(row.label) + row.texts + QStringList(row.source));
    report.tables.push_back(rows);
    report.tables.push_back(factTable({{describe(levelling).join(u' ')}}));
}

QStringList writeQuestions(const Tender& tender, const QString& folder, Paper paper, QDate today)
{
    QStringList paths;
    for (const Offer& offer : tender.offers) {
        const Questions questions = questionsOf(*offer.review, today);
        QString path = QDir(folder).filePath(fileNameOf(questions) + ".pdf");
        for (int number = 2; paths.contains(path, Qt::CaseInsensitive); ++number)
            path = QDir(folder).filePath(
                QStringLiteral("%1 %2.pdf").arg(fileNameOf(questions), QString::number(number)));
        writeDocument(questionDocument(questions), paper, path);
        paths += path;
    }
    return paths;
}

} // namespace

Report quotesCommand(const Request& request)
{
    const QDate today = dateOf(request);
    const ChosenDesign chosen = chooseDesign(request);
    const Project project = projectWithQuotes(request, chosen);
    const Paper paper = paperOf(request, project.paperwork.paper);
    if (request.questionsFolder && !QFileInfo(*request.questionsFolder).isDir())
        throw Refusal(Text::tr("--questions: the folder %1 does not exist.").arg(*request.questionsFolder));
    if (request.awardFile)
        checkDocumentEnding(*request.awardFile);
    Evaluator evaluator;
    const Tender tender = tenderOf(project, chosen.plan.design.id, today, evaluator);

    Report report;
    QJsonArray quotes;
    for (int at = 0; at < countOf(tender.offers); ++at) {
        const Offer& offer = tender.offers[at];
        if (!offer.problem.isEmpty())
            throw Refusal(offer.problem);
        quotes += jsonOf(*offer.review, project.bids.quotes[at]);
        addTables(report, *offer.review, project.bids.quotes[at]);
    }
    QJsonArray rounds;
    for (const BidRound& round : tender.rounds) {
        rounds += jsonOf(round, project);
        addTables(report, round.levelling);
    }
    report.notes = chosen.notes;
    if (!namesDesign(request))
        report.notes += Text::tr("No design was given, so the quantities were checked against the default one.");
    QJsonValue scored;
    if (request.awardFile || !request.paperworkOptions.empty()) {
        const Award award = awardOf(project, tender, today, evaluator);
        scored = jsonOf(award);
        report.tables.insert(report.tables.end(), {offersTable(award), pointsTable(award)});
        report.notes << describeWinner(award) << describeGaps(award) << describeChanges(award);
        if (request.awardFile)
            writeDocument(awardReport(award, tender, project, today), paper, *request.awardFile);
    }
    if (request.outputFile)
        writeSheets(*request.outputFile, sheetsOf(tender, project));
    const QStringList written =
        request.questionsFolder ? writeQuestions(tender, *request.questionsFolder, paper, today) : QStringList();
    for (const QString& path : written)
        report.notes += Text::tr("Wrote %1.").arg(path);
    if (request.keepsFiles)
        keep(request, project.bids);
    report.json = {{"quotes", quotes},
                   {"levelled", rounds},
                   {"award", scored},
                   {"question_files", QJsonArray::fromStringList(written)},
                   {"notes", QJsonArray::fromStringList(report.notes)}};
    return report;
}

} // namespace planner
