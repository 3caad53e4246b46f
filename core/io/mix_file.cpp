#include "io/mix_file.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/table/table.h"
#include "base/table/text_file.h"
#include "base/text.h"
#include "design/job.h"
#include "io/sacct.h"

#include <QFileInfo>
#include <algorithm>

namespace planner {
namespace {

Table tableOfJobs(const QString& path)
{
    return Table::read(path, {"name", "share", "gpus"});
}

/// As sacct writes it, also where it has been through a spreadsheet. Empty for any other file.
QString sacctIn(const QString& path)
{
    const QByteArray content = readWholeFile(path);
    if (QString text = content.startsWith("PK") ? QString() : textOf(content, path); looksLikeSacct(text))
        return text;
    try {
        const Table table = Table::read(path, {"AllocTRES"});
        QStringList lines{table.headings().join(u'|')};
        for (const Table::Row& row : table.rows()) {
            QStringList cells;
            for (const QString& heading : table.headings())
                cells += table.text(row, heading);
            lines += cells.join(u'|');
        }
        return lines.join(u'\n');
    } catch (const Refusal&) {
        return {};
    }
}

/// Other columns are the user's own, but one that is nearly a setting is more likely a slip.
void checkHeadings(const Table& table, const QString& path)
{
    constexpr int kSameStart = 4;
    const QStringList known = workloadKeys() + QStringList{"name", "share", "gpus", "hours"};
    for (const QString& heading : table.headings()) {
        const QString own = nameKey(heading);
        const auto similar = std::ranges::find_if(known, [&](const QString& key) {
            return own.size() >= kSameStart &&
                   (nameKey(key).startsWith(own.left(kSameStart)) || nameKey(key).endsWith(own));
        });
        if (std::ranges::count(known, own, nameKey) > 0)
            table.refuseIfRepeated(heading);
        else if (similar != known.end())
            throw Refusal(Text::tr("%1 has a column named %2, which is not a setting of a job. Did you mean %3?")
                              .arg(path, quoted(heading), quoted(*similar)));
    }
}

bool isTotal(const QString& name)
{
    return QStringList{"total", "totals", "grandtotal", "sum", "summe", "gesamt"}.contains(nameKey(name));
}

MixJob jobIn(const Table& table, const Table::Row& row)
{
    constexpr double kMost = 1e9;
    MixJob job{table.text(row, "name").simplified(), table.share(row, "share"),
               static_cast<int>(std::clamp(table.wholeNumber(row, "gpus"), 0.0, kMost))};
    if (!table.text(row, "hours").isEmpty())
        job.length = hours(table.number(row, "hours"));
    for (const QString& key : workloadKeys()) {
        if (const QString value = table.text(row, key); !value.isEmpty())
            job.settings[key] = value;
    }
    for (const Model& model : modelPresets()) {
        if (nameKey(model.name) == nameKey(table.text(row, "model")))
            job.settings["model"] = model.key;
    }
    return job;
}

} // namespace

bool isMixFile(const QString& path)
{
    try {
        return !sacctIn(path).isEmpty() || !tableOfJobs(path).rows().empty();
    } catch (const Refusal&) {
        return false;
    }
}

Mix readMixFile(const QString& path)
{
    Mix mix{QFileInfo(path).completeBaseName(), {}};
    if (const QString text = sacctIn(path); !text.isEmpty())
        return {mix.name, jobsInSacct(text, path)};
    const Table table = tableOfJobs(path);
    checkHeadings(table, path);
    std::vector<Table::Row> rows = table.rows();
    std::erase_if(rows, [&](const Table::Row& row) { return isTotal(table.text(row, "name")); });
    if (rows.empty() || countOf(rows) > kMostMixJobs)
        throw Refusal(Text::tr("%1 has %2 jobs. A mix has 1 to %3.")
                          .arg(path, formatCount(countOf(rows)), formatCount(kMostMixJobs)));
    for (const Table::Row& row : rows) {
        const MixJob& job = mix.jobs.emplace_back(jobIn(table, row));
        try {
            checkJob(job);
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("%1, %2: %3").arg(path, table.placeOf(row), refusal.message()));
        }
    }
    return mix;
}

} // namespace planner
