#include "purchase/quotes/item.h"

#include "base/table/folding.h"
#include "base/table/table.h"
#include "design/catalog/catalog.h"

#include <QRegularExpression>

namespace planner {
namespace {

struct Family {
    QRegularExpression code;
    QString description;
};

/// The table is from memory of the makers' ordering guides, so a line's own words go first. In it, the narrower
/// code stands before the wider one. The catalogue adds the switches that the table lacks.
std::vector<Family> families()
{
    std::vector<Family> all;
    const auto add = [&](const QString& code, const QString& description) {
        all.push_back({QRegularExpression(R"((?<![a-z\d])(?:)" + code + u')'), description});
    };
    const Table table = Table::read(":/data/part-families.csv", {"code", "description"});
    for (const Table::Row& row : table.rows())
        add(table.text(row, "code"), table.text(row, "description"));
    for (const SwitchSpec& spec : Catalog::builtIn()->switches()) {
        const auto& [rate, ports] = *spec.portsByRate.rbegin();
        if (const QString code = modelCodeOf(spec.name); !code.isEmpty())
            add(QRegularExpression::escape(code),
                QStringLiteral("switch %1 %2x%3g")
                    .arg(spec.runs(Fabric::InfiniBand) ? "infiniband" : "ethernet")
                    .arg(ports)
                    .arg(inGbps(rate)));
    }
    return all;
}

} // namespace

QString describePartNumber(const QString& text)
{
    static const std::vector<Family> known = families();
    static const QRegularExpression length(R"((?:mfp7e\d0|mc[pa]\d\w\d\d)-n(\d{3})\b)");
    QString description;
    qsizetype first = text.size();
    for (const Family& family : known) {
        if (const qsizetype at = text.indexOf(family.code); at >= 0 && at < first) {
            first = at;
            description = family.description;
        }
    }
    if (const QRegularExpressionMatch match = length.match(text); match.hasMatch())
        description += u' ' + match.captured(1) + u'm';
    return description;
}

QString modelCodeOf(const QString& part)
{
    static const QRegularExpression code(R"((?<!\S)(?=\S*[a-z])[a-z\d-]*\d{4}[a-z\d-]*)");
    return code.match(folded(part)).captured();
}

} // namespace planner
