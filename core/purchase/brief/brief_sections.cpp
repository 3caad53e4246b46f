#include "purchase/brief/brief_sections.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QStringList>

namespace planner {
namespace {

constexpr std::array kKeys{"purpose",    "scope",    "workload",      "servers",    "fabric",
                           "topology",   "routing",  "side-networks", "optics",     "site",
                           "management", "failures", "installation",  "acceptance", "reply"};

} // namespace

std::vector<BriefSection> sectionsOf(Deal deal)
{
    using enum BriefSection;
    if (deal == Deal::Rental)
        return {Purpose,      Scope,      Workload, Servers,    Fabric, Topology,
                SideNetworks, Management, Failures, Acceptance, Reply};
    std::vector<BriefSection> all;
    all.reserve(kKeys.size());
    for (size_t index = 0; index < kKeys.size(); ++index)
        all.push_back(static_cast<BriefSection>(index));
    return all;
}

QString keyOf(BriefSection section)
{
    return kKeys.at(static_cast<size_t>(section));
}

QString labelOf(BriefSection section)
{
    const std::array labels{Text::tr("Purpose and dates"),
                            Text::tr("Scope"),
                            Text::tr("Workload"),
                            Text::tr("Servers"),
                            Text::tr("Fabric"),
                            Text::tr("Topology"),
                            Text::tr("Routing and congestion control"),
                            Text::tr("Storage and management networks"),
                            Text::tr("Optics and cables"),
                            Text::tr("Site"),
                            Text::tr("Management and telemetry"),
                            Text::tr("Failures, spares and support"),
                            Text::tr("Delivery and installation"),
                            Text::tr("Acceptance and payment"),
                            Text::tr("Your reply")};
    return labels.at(static_cast<size_t>(section));
}

BriefSection parseSection(const QString& text)
{
    const QString word = text.trimmed().toLower();
    for (const BriefSection section : sectionsOf(Deal::Purchase)) {
        if (word == keyOf(section) || word.toInt() == static_cast<int>(section) + 1)
            return section;
    }
    throw Refusal(Text::tr("The brief has no section %1. It has %2.")
                      .arg(quoted(text), QStringList(kKeys.begin(), kKeys.end()).join(", ")));
}

QString keyOf(Paper paper)
{
    return paper == Paper::A4 ? "a4" : "letter";
}

QString keyOf(Deal deal)
{
    return deal == Deal::Purchase ? "purchase" : "rental";
}

QString keyOf(Wording wording)
{
    return wording == Wording::NamesFabric ? "named" : "neutral";
}

QString keyOf(Ask ask)
{
    return ask == Ask::Gpus ? "gpus" : ask == Ask::Work ? "work" : "auto";
}

QString keyOf(JobScheduler scheduler)
{
    constexpr std::array kNames{"either", "slurm", "kubernetes"};
    return kNames.at(static_cast<size_t>(scheduler));
}

} // namespace planner
