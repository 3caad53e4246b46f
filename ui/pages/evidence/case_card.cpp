#include "ui/pages/evidence/case_card.h"

#include "base/format.h"
#include "report/results/description.h"
#include "report/results/evidence_text.h"
#include "simulation/workload/fixed_layout.h"
#include "study/evidence/published.h"
#include "study/evidence/serving_runs.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QUrl>

namespace planner {
namespace {

QString describeNetwork(const Case& row)
{
    const FabricSpec& spec = row.plan.fabric();
    const ServerSpec& server = row.server();
    if (row.plan.group().gpus <= server.gpus)
        return CaseCard::tr("All GPUs are in one server or rack, without a fabric");
    return CaseCard::tr("%1, %2 × %3 for %4 GPUs; scale-up domains of %5")
        .arg(labelOf(spec.kind), formatCount(1.0 * server.adapters * spec.planes / server.trays),
             formatRate(spec.linkRate()), formatCount(1.0 * server.gpus / server.trays), formatCount(server.gpus));
}

QStringList describeInputs(const Case& row)
{
    const JobSpec& job = row.plan.jobSpec();
    QStringList lines{describeNetwork(row)};
    if (row.kind == CaseKind::Collective) {
        lines += row.algorithm ? CaseCard::tr("Algorithm: %1, set by the tester").arg(labelOf(*row.algorithm))
                               : CaseCard::tr("Algorithm: the library's choice");
        if (row.plan.design.tuning.inNetworkReduction)
            lines += CaseCard::tr("With reduction in the switches");
    } else {
        const Layout layout = fixedLayout(job, row.plan.group().gpus, row.server().gpus);
        lines << stackOf(job.stack).name
              << CaseCard::tr("Each step has %1 sequences of %2 tokens")
                     .arg(formatCount(job.globalBatch), formatCount(job.sequenceLength))
              << CaseCard::tr("How the job is divided: %1").arg(describeParallelism(layout.split))
              << describeSchedule(layout, {job.model.shape, job.globalBatch, job.sequenceLength, {}});
    }
    if (!row.assumed.isEmpty())
        lines +=
            CaseCard::tr("The source does not say, so we assume: %1").arg(QString(row.assumed).replace(u';', ", "));
    return lines;
}

/// As rich text. Only a web address becomes a link.
QString describeSource(const Credit& credit, const QString& caseName)
{
    QStringList lines;
    if (!credit.measuredBy.isEmpty())
        lines += CaseCard::tr("Measured by %1: %2").arg(credit.measuredBy, credit.title).toHtmlEscaped();
    else if (!credit.title.isEmpty())
        lines += credit.title.toHtmlEscaped();
    if (const QString name = caseName.toHtmlEscaped(); !name.isEmpty())
        lines += name;
    if (const QUrl address(credit.address); address.scheme() == "https") {
        lines += QStringLiteral("<a href=\"%1\" style='color:%2'>%3</a>")
                     .arg(address.toString(QUrl::FullyEncoded).toHtmlEscaped(), currentTheme().accent.name(),
                          credit.address.toHtmlEscaped());
    }
    return lines.join("<br>");
}

} // namespace

CaseCard::CaseCard()
    : m_title(makeWrappingLabel(Role::Title)), m_result(makeWrappingLabel(Role::Strong)),
      m_details(makeWrappingLabel(Role::Body)), m_source(makeWrappingLabel(Role::Muted))
{
    m_title->setObjectName("caseTitle");
    m_result->setObjectName("caseResult");
    m_details->setObjectName("caseDetails");
    m_source->setObjectName("caseSource");
    m_source->setTextFormat(Qt::RichText);
    m_source->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_source->setOpenExternalLinks(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 0);
    column->setSpacing(7);
    for (QLabel* label : {m_title, m_result, m_details, m_source}) {
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    column->addStretch();
}

void CaseCard::present(const Checked& checked)
{
    const Case& row = *checked.row;
    fill(describeCase(row),
         row.measured ? tr("Measured %1, predicted %2: %3")
                            .arg(formatDuration(*row.measured), formatDuration(checked.predicted),
                                 describeError(checked.error()))
                      : tr("Predicted %1").arg(formatDuration(checked.predicted)),
         describeInputs(row), describeSource(creditOf(row), row.series.isEmpty() ? row.id : row.series));
}

void CaseCard::present(const ServingCheck& check)
{
    const ServingRun& run = *check.run;
    const QString layout =
        run.layout.expert > 1
            ? tr("Tensor %1, experts over %2").arg(formatCount(run.layout.tensor), formatCount(run.layout.expert))
            : tr("Tensor %1").arg(formatCount(run.layout.tensor));
    QStringList details{run.software, tr("%1; the cache in %2").arg(layout, keyOf(run.served.cachePrecision))};
    if (!run.assumed.isEmpty())
        details += tr("The source does not say, so we assume: %1").arg(QString(run.assumed).replace(u';', u','));
    fill(describeRun(run),
         tr("Measured %1, predicted %2: %3")
             .arg(formatMeasured(check.measure, check.measured), formatMeasured(check.measure, check.predicted),
                  describeError(check.error())),
         details, describeSource(creditOf(run.source), run.id));
}

void CaseCard::present(const Pair& pair)
{
    QStringList details{
        tr("The measured range is %1 to %2.").arg(formatFigures(pair.low, 3), describeTimeRatio(pair.high))};
    if (!pair.assumed.isEmpty())
        details += tr("What is assumed or uncertain: %1.").arg(pair.assumed);
    fill(pair.what,
         tr("It took %1. The planner predicts %2.")
             .arg(describeTimeRatio(pair.measured), describeTimeRatio(pair.predicted)),
         details, describeSource(creditOf(pair.source), {}));
}

void CaseCard::fill(const QString& title, const QString& result, const QStringList& details, const QString& source)
{
    m_title->setText(title);
    m_result->setText(result);
    m_result->setVisible(!result.isEmpty());
    m_details->setText(details.join(u'\n'));
    m_source->setText(source);
}

void CaseCard::explain(const QString& title, const QString& text)
{
    fill(title, {}, {text}, {});
}

} // namespace planner
