#include "tools/fuzz/readers.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/table/amounts.h"
#include "base/table/dates.h"
#include "base/table/grid.h"
#include "base/table/page_tables.h"
#include "base/table/zip_writer.h"
#include "design/catalog/entries.h"
#include "design/fields.h"
#include "design/project.h"
#include "hardware/drawing/conversion.h"
#include "hardware/topology/clos_generator.h"
#include "io/drawing_json.h"
#include "io/mix_file.h"
#include "io/model_config.h"
#include "io/price_list.h"
#include "io/traffic_matrix.h"
#include "purchase/acceptance/assessment.h"
#include "purchase/quotes/tender.h"
#include "purchase/topology/imported_design.h"
#include "report/acceptance/wiring_text.h"
#include "report/quotes/levelling_table.h"
#include "simulation/workload/transformer.h"
#include "study/evaluator.h"
#include "study/evidence/sizing_table.h"
#include "study/evidence/validation.h"

#include <QFile>
#include <QTemporaryDir>

namespace planner::fuzz {
namespace {

const Catalog& catalog()
{
    return *Catalog::builtIn();
}

QDate today()
{
    return {2027, 1, 10};
}

Evaluator& evaluator()
{
    static Evaluator shared;
    return shared;
}

QString fileWith(const QByteArray& content)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write the input");
    return file.fileName();
}

Plan smallDesign()
{
    Plan plan = newPlan();
    applySettings(plan, {{"server", "generic-h100"}, {"gpus", "16"}});
    return plan;
}

void jobs(const QByteArray& content)
{
    Plan plan = smallDesign();
    setMix(plan, readMixFile(fileWith(content)));
}

void prices(const QByteArray& content)
{
    Plan plan = smallDesign();
    plan.catalog = withPrices(plan.catalog, readPriceList(fileWith(content), catalog(), "USD", today()).facts);
    Evaluator().build(plan);
}

void quote(const QByteArray& content)
{
    static const Plan plan = smallDesign();
    Project project = projectOf({plan});
    project.bids.quotes = {{"offer.csv", content},
                           {"rival.csv", "Description,Qty,Price\nSwitch,1,9\nSupport 3 years,1,2\n"}};
    const Tender tender = tenderOf(project, project.designs.front().id, today(), evaluator());
    if (!tender.offers.front().review)
        throw Refusal(tender.offers.front().problem);
    sheetsOf(tender, project);
}

/// No mutation gets past a zip's checksums, so the input is four parts with a form feed between them.
void workbook(const QByteArray& content)
{
    const QByteArrayList parts = content.split('\f');
    const QByteArray book = zipOf(
        {{"_rels/.rels",
          "<Relationships><Relationship Id='a' Type='x/officeDocument' Target='xl/book.xml'/></Relationships>"},
         {"xl/_rels/book.xml.rels", "<Relationships><Relationship Id='a' Type='x/worksheet' Target='sheet.xml'/>"
                                    "<Relationship Id='b' Type='x/sharedStrings' Target='strings.xml'/>"
                                    "<Relationship Id='c' Type='x/styles' Target='styles.xml'/></Relationships>"},
         {"xl/book.xml", parts.value(0)},
         {"xl/sheet.xml", parts.value(1)},
         {"xl/strings.xml", parts.value(2)},
         {"xl/styles.xml", parts.value(3)}},
        "input");
    gridsOf(book, "input", 1000);
    readPriceList(fileWith(book), catalog(), "USD", today());
}

void openDocument(const QByteArray& content)
{
    quote(zipOf({{"content.xml", content}}, "input"));
}

/// A mutated PDF rarely opens, so the input is its words: a page, two distances and a text to a line.
void pageWords(const QByteArray& content)
{
    std::vector<PageWords> pages(2);
    for (const QString& line : QString::fromUtf8(content).split(u'\n')) {
        const QStringList parts = line.split(u' ');
        if (const QString text = parts.mid(3).join(u' '); !text.isEmpty())
            pages.at(parts[0].toUShort() % 2)
                .push_back({text, QRectF(parts[1].toShort(), parts[2].toShort(), 4.5 * countOf(text), 9)});
    }
    gridOfPages(pages);
}

void traffic(const QByteArray& content)
{
    readTrafficMatrix(fileWith(content), 64);
}

void validation(const QByteArray& content)
{
    const CaseTable read = readCaseTable(fileWith(content));
    if (read.kind())
        readCases(read.table, *read.kind());
    else if (read.content != TableKind::Traffic)
        validateSizing(read.table);
}

void model(const QByteArray& content)
{
    parameterCount(readModelConfig(fileWith(content)).shape);
}

void topology(const QByteArray& content)
{
    const Survey survey = readTopologyFile(fileWith(content));
    Evaluator().topologyOf(importedDesign("input", survey, likelyAnswers(survey, catalog()), Catalog::builtIn()));
    if (survey.meaning == LinkMeaning::Cable)
        repairList(checkWiring(smallDesign(), survey, evaluator()), today());
}

void log(const QByteArray& content)
{
    assessWithoutDesign({{{}, "input", content}});
}

void drawing(const QByteArray& content)
{
    const Topology built(blueprintOf(drawingFromJson(content), DrawingParts(newPlan().hardware(), catalog())));
}

/// Lines of "option=value", as they come from the command line, the project file and the window's fields.
void settings(const QByteArray& content)
{
    std::map<QString, QString> values;
    for (const QString& line : QString::fromUtf8(content).split(u'\n', Qt::SkipEmptyParts)) {
        const QString value = line.section(u'=', 1);
        values[line.section(u'=', 0, 0)] = value;
        parseTypedNumber(value);
        typedAmount(value, "USD");
        parseDate(value);
    }
    Plan plan = newPlan();
    applySettings(plan, values);
    countSwitches(planClos(plan.hardware(), catalog()));
}

} // namespace

const std::map<QString, Reader>& readers()
{
    static const std::map<QString, Reader> all{
        {"prices", prices},         {"quote", quote},       {"workbook", workbook}, {"traffic", traffic},
        {"validation", validation}, {"model", model},       {"topology", topology}, {"log", log},
        {"drawing", drawing},       {"settings", settings}, {"jobs", jobs},         {"open-document", openDocument},
        {"page-words", pageWords}};
    return all;
}

} // namespace planner::fuzz
