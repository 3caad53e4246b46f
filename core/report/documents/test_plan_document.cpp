#include "report/documents/test_plan_document.h"

#include "base/text.h"
#include "purchase/acceptance/test_plan.h"
#include "report/acceptance/test_wording.h"

#include <QDate>
#include <QLocale>

namespace planner {
namespace {

QString describeProof(Proof proof)
{
    const std::array proofs{Text::tr("The raw logs"), Text::tr("The witness's record"),
                            Text::tr("The raw logs, and the witness's record of the diagnostic")};
    return proofs.at(static_cast<size_t>(proof));
}

} // namespace

std::vector<Block> testPlanBlocks(const TestPlan& testPlan)
{
    std::vector<Block> blocks{
        Paragraph{Text::tr("The tests run on the delivered cluster before handover, in front of the buyer's "
                           "witness, and the raw logs are part of the delivery. A log that is cut short or covers "
                           "fewer GPUs does not pass, and a simulated result is no evidence. Tests that do not "
                           "apply to this cluster are left out, and the others keep their numbers.")}};
    for (const PlannedTest& test : testPlan.tests) {
        const TestProcedure procedure = procedureOf(test.id, testPlan);
        blocks.emplace_back(Heading{Text::tr("Test %1: %2").arg(numberOf(test.id), labelOf(test.id)), true});
        blocks.emplace_back(
            TextTable{{0.14, 0.86},
                      {},
                      {{Text::tr("Scope"), procedure.scope},
                       {Text::tr("Passes if"), procedure.criterion},
                       {Text::tr("Limit"), Text::tr("%1. %2").arg(labelOf(test.basis), procedure.remark).trimmed()},
                       {Text::tr("Proof required"), describeProof(test.proof)}}});
        if (!procedure.commands.isEmpty())
            blocks.emplace_back(Code{procedure.commands.join(u'\n')});
    }
    return blocks;
}

Document testPlanDocument(const TestPlan& testPlan, QDate date)
{
    Document document{Text::tr("Acceptance test plan"), QLocale().toString(date, Text::tr("d MMMM yyyy")),
                      testPlanBlocks(testPlan)};
    document.blocks.insert(
        document.blocks.begin(),
        Paragraph{
            Text::tr("For %1. The cluster is accepted once every test below has passed.").arg(subjectOf(testPlan)),
            Paragraph::Style::Lead});
    document.blocks.emplace_back(Heading{Text::tr("Agreed"), true});
    document.blocks.emplace_back(
        Signatures{{Text::tr("For the buyer"), Text::tr("For the supplier"), Text::tr("Date")}});
    return document;
}

} // namespace planner
