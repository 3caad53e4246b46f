#pragma once

#include "base/table/xlsx_writer.h"
#include "purchase/quotes/quote_reader.h"
#include "report/quotes/finding_text.h"
#include "report/quotes/levelling_table.h"
#include "tests/support/designs.h"
#include "tests/support/quotes.h"

namespace testing {

using namespace planner;

/// What the tests of reading quotes and of checking them share.
class QuoteFixture {
protected:
    static QDate today() { return {2027, 1, 10}; }
    static Quote read(const QByteArray& content) { return readQuote({"offer.csv", content}, "USD"); }

    /// From rows of cells with "|" between them. Figures become numbers.
    static Sheet sheetOf(const QString& name, const QStringList& rows)
    {
        Sheet sheet{name, {}};
        for (const QString& row : rows) {
            sheet.rows.emplace_back();
            for (const QString& text : row.split(u'|')) {
                bool isNumber = false;
                const double number = text.toDouble(&isNumber);
                sheet.rows.back().cells.push_back(isNumber ? Cell::ofNumber(number) : Cell::ofText(text));
            }
        }
        return sheet;
    }

    static Project projectOf(const QList<QByteArray>& files, const QString& options = kQuotedDesign)
    {
        Project project = projectWith({designOf(options)});
        project.designs[0].name = "Nightingale";
        for (const QByteArray& content : files)
            project.bids.quotes.push_back({"offer.csv", content, project.designs[0].id});
        return project;
    }

    static Tender tenderOf(const Project& project)
    {
        Evaluator evaluator;
        return planner::tenderOf(project, project.designs[0].id, today(), evaluator);
    }

    static Review reviewOf(const QByteArray& content, const QString& options = kQuotedDesign)
    {
        return *tenderOf(projectOf({content}, options)).offers[0].review;
    }

    /// As in "missing 4, arithmetic".
    static QString alarmsOf(const Review& review)
    {
        QStringList alarms;
        for (const QuoteFinding& finding : review.findings) {
            if (finding.isAlarm())
                alarms += keyOf(finding.kind) + (finding.quantity ? " " + QString::number(*finding.quantity) : "");
        }
        return alarms.join(", ");
    }

    static QString textsOf(const Review& review)
    {
        QStringList texts;
        for (const QuoteFinding& finding : review.findings)
            texts += describe(finding, review).text;
        return texts.join(u'\n');
    }

    static QByteArray withoutTotal() { return soundQuote().replace(",Total,,,708000\n", ""); }
};

} // namespace testing
