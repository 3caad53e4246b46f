#include "app/commands/commands.h"

#include "base/format.h"
#include "base/text.h"
#include "io/traffic_matrix.h"
#include "report/results/evidence_text.h"
#include "study/evidence/published.h"
#include "study/evidence/sizing_table.h"
#include "study/evidence/traffic_table.h"
#include "study/evidence/validation.h"

#include <QDir>
#include <QJsonArray>

namespace planner {
namespace {

QJsonObject jsonOf(const std::map<QString, double>& values)
{
    QJsonObject object;
    for (const auto& [column, value] : values)
        object[column] = value;
    return object;
}

QJsonObject jsonOf(const ValidatedRow& row)
{
    if (!row.error.isEmpty())
        return {{"id", row.id}, {"error", row.error}};
    std::map<QString, double> errors;
    for (const auto& [column, measured] : row.measured) {
        if (measured != 0)
            errors[column] = row.predicted.at(column) / measured - 1;
    }
    return {{"id", row.id},
            {"predicted", jsonOf(row.predicted)},
            {"measured", jsonOf(row.measured)},
            {"relative_error", jsonOf(errors)}};
}

Report trafficReport(const std::vector<ValidatedRow>& cases)
{
    QJsonArray rows;
    TextTable table =
        tableUnder({Text::tr("Row"), Text::tr("Mean"), Text::tr("99th percentile"), Text::tr("Slowest")});
    for (const ValidatedRow& row : cases) {
        rows += jsonOf(row);
        const auto cell = [&](const char* column) {
            const QString time = formatDuration(microseconds(row.predicted.at(column)));
            const auto measured = row.measured.find(column);
            return measured == row.measured.end() || measured->second <= 0
                       ? time
                       : Text::tr("%1 (%2)").arg(time,
                                                 describeError(row.predicted.at(column) / measured->second - 1));
        };
        if (row.error.isEmpty())
            table.add({row.id, cell("mean_fct_us"), cell("p99_fct_us"), cell("max_fct_us")});
        else
            table.add({row.id, {}, {}, row.error});
    }
    return {{{"rows", rows}}, {table}, {}};
}

Report sizingReport(const Table& designs)
{
    QJsonArray rows;
    TextTable table = tableUnder({Text::tr("Row"), Text::tr("Leaves"), Text::tr("Spines"), Text::tr("Cores"),
                                  Text::tr("Differences from the table")});
    for (const ValidatedRow& row : validateSizing(designs)) {
        rows += jsonOf(row);
        if (!row.error.isEmpty()) {
            table.add({row.id, {}, {}, {}, row.error});
            continue;
        }
        QStringList differences;
        for (const auto& [column, measured] : row.measured) {
            const double predicted = row.predicted.at(column);
            if (predicted != measured)
                differences +=
                    Text::tr("%1: %2, not %3").arg(column, formatCount(predicted), formatCount(measured));
        }
        table.add({row.id, formatCount(row.predicted.at("leaves")), formatCount(row.predicted.at("spines")),
                   formatCount(row.predicted.at("cores")),
                   differences.isEmpty() && !row.measured.empty() ? Text::tr("the same") : differences.join("; ")});
    }
    return {{{"rows", rows}}, {table}, {}};
}

QJsonObject jsonOf(const Checked& checked, const Validation& validation)
{
    const Case& row = *checked.row;
    const QString column = measuredColumnOf(row.kind);
    const auto inColumn = [&](Duration time) {
        return QJsonObject{{column, row.kind == CaseKind::TrainingRun ? inSeconds(time) : inMicroseconds(time)}};
    };
    QJsonObject predicted = inColumn(checked.predicted);
    if (row.kind == CaseKind::TrainingRun) {
        predicted["step_low_s"] = inSeconds(checked.predicted * validation.rangeOf(row).low);
        predicted["step_high_s"] = inSeconds(checked.predicted * validation.rangeOf(row).high);
    }
    return {{"id", row.id},
            {"predicted", predicted},
            {"measured", row.measured ? inColumn(*row.measured) : QJsonObject()},
            {"relative_error", row.measured ? QJsonObject{{column, checked.error()}} : QJsonObject()}};
}

void addSummary(Report& report, const std::vector<Checked>& checks)
{
    QJsonObject groups;
    TextTable table =
        tableUnder({Text::tr("Error"), Text::tr("Rows"), Text::tr("Median"), Text::tr("90th percentile")});
    for (const CaseGroup group : kCaseGroups) {
        const ErrorSummary summary = summarize(errorsIn(checks, group));
        if (summary.count == 0)
            continue;
        groups[keyOf(group)] =
            QJsonObject{{"rows", summary.count}, {"median", summary.median}, {"p90", summary.p90}};
        table.add({labelOf(group), formatCount(summary.count), formatPercent(summary.median),
                   formatPercent(summary.p90)});
    }
    report.json["errors"] = groups;
    if (!groups.isEmpty())
        report.tables.push_back(table);
}

Report casesReport(const Validation& validation, double computePercent)
{
    const std::vector<Checked> checks = validation.checks(computePercent);
    QJsonArray rows;
    TextTable table =
        tableUnder({Text::tr("Row"), Text::tr("Predicted"), Text::tr("Measured"), Text::tr("The prediction is")});
    auto checked = checks.begin();
    for (const Case& row : validation.cases()) {
        if (!row.fault.isEmpty()) {
            rows += QJsonObject{{"id", row.id}, {"error", row.fault}};
            table.add({row.id, {}, {}, row.fault});
            continue;
        }
        rows += jsonOf(*checked, validation);
        table.add({row.id, formatDuration(checked->predicted),
                   row.measured ? formatDuration(*row.measured) : QString(),
                   row.measured ? describeError(checked->error()) : QString()});
        ++checked;
    }
    Report report{{{"rows", rows}}, {table}, {}};
    addSummary(report, checks);
    if (const std::optional<double> percent = validation.calibratedComputePercent()) {
        report.json["calibrated_compute_efficiency"] = *percent;
        report.notes += Text::tr("These runs fit best with --compute-efficiency %1.").arg(*percent);
    }
    return report;
}

} // namespace

Report validateCommand(const Request& request)
{
    Plan given;
    applyOptions(given, request.designOptions);
    const EngineKind engine = engineOf(request);
    const QString path = request.inputFile.value_or(QString());
    const CaseTable read = readCaseTable(path);
    if (read.content == TableKind::Traffic) {
        const QDir folder = QFileInfo(path).dir();
        const auto source = [&](const QString& name, int hosts) {
            return readTrafficMatrix(folder.filePath("traffic/" + QFileInfo(name).fileName()), hosts);
        };
        return trafficReport(validateTraffic(read.table, source, engine));
    }
    if (engine == EngineKind::Packet && read.kind())
        throw Refusal(Text::tr("--engine: the packet engine runs tables of traffic cases. %1 has whole runs or "
                               "collectives, which are too long for it.")
                          .arg(path));
    return read.kind() ? casesReport(Validation(readCases(read.table, *read.kind())), given.setup().computePercent)
                       : sizingReport(read.table);
}

} // namespace planner
