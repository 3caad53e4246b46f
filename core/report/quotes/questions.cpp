#include "report/quotes/questions.h"

#include "base/format.h"
#include "base/text.h"
#include "purchase/quotes/review.h"
#include "report/quotes/finding_text.h"

#include <QRegularExpression>

namespace planner {

Questions questionsOf(const Review& review, QDate today)
{
    const FabricDemand& demand = review.demand;
    Questions questions{review.quote.vendor, review.quote.reference, today, {}, {}, {}};
    if (demand.switches > 0) {
        questions.basis =
            Text::tr("We checked your quote against a compute fabric that runs at %1. It has %2 links to the "
                     "servers and %3 between switches. You may offer other parts that give the same links.")
                .arg(formatRate(demand.linkRate), formatCount(demand.serverLinks), formatCount(demand.switchLinks));
    }
    for (const QuoteFinding& finding : review.findings) {
        if (const QString question = describe(finding, review).question; !question.isEmpty())
            (finding.isAlarm() ? questions.corrections : questions.clarifications) += question;
    }
    return questions;
}

QString fileNameFor(const QString& title, const QString& vendor)
{
    constexpr int kLongestName = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}&-]+)");
    return title.arg(QString(vendor).replace(unsafe, " ").left(kLongestName)).simplified();
}

QString fileNameOf(const Questions& questions)
{
    return fileNameFor(Text::tr("Questions for %1"), questions.vendor);
}

} // namespace planner
