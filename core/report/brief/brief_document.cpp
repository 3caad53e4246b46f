#include "report/brief/brief_document.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "purchase/brief/brief_sections.h"
#include "report/brief/price_sheet.h"
#include "report/brief/section_writer.h"

namespace planner {
namespace {

struct Written {
    std::vector<Block> blocks;
    std::vector<QStringList> requirements;
};

void checkOrderOfDates(const BriefChoices& choices)
{
    const std::array dates{std::pair(choices.questionsBy, Text::tr("the last day for questions")),
                           std::pair(choices.bidsBy, Text::tr("the last day for offers")),
                           std::pair(choices.deliveryBy, Text::tr("the day of delivery"))};
    for (const auto* first = dates.begin(); first != dates.end(); ++first) {
        for (const auto* next = first + 1; next != dates.end(); ++next) {
            if (next->first.isValid() && first->first > next->first)
                throw Refusal(
                    Text::tr("The brief's dates are out of order: %1, %2, is after %3, %4.")
                        .arg(first->second, formatDate(first->first), next->second, formatDate(next->first)));
        }
    }
}

Written write(const ClusterBrief& brief)
{
    checkOrderOfDates(brief.choices);
    constexpr std::array kWriters{writePurpose,    writeScope,    writeWorkload,     writeServers,    writeFabric,
                                  writeTopology,   writeRouting,  writeSideNetworks, writeOptics,     writeSite,
                                  writeManagement, writeFailures, writeInstallation, writeAcceptance, writeReply};
    const BriefChoices& choices = brief.choices;
    Written all;
    int number = 0;
    for (const BriefSection section : sectionsOf(choices.deal)) {
        if (choices.leftOut.contains(section))
            continue;
        SectionWriter out(brief, ++number);
        kWriters.at(static_cast<size_t>(section))(out);
        if (const auto own = choices.ownText.find(section); own != choices.ownText.end())
            out.addOwnText(own->second);
        all.blocks.emplace_back(Heading{Text::tr("%1. %2").arg(QString::number(number), labelOf(section))});
        std::ranges::copy(out.blocks(), std::back_inserter(all.blocks));
        std::ranges::copy(out.requirements(), std::back_inserter(all.requirements));
    }
    return all;
}

} // namespace

Document briefDocument(const ClusterBrief& brief, QDate date)
{
    const BriefChoices& choices = brief.choices;
    const QString revision = choices.revision.simplified();
    QStringList marks{choices.buyer.simplified(), choices.reference.simplified(),
                      revision.isEmpty() ? QString() : Text::tr("Revision %1").arg(revision)};
    marks.removeAll(QString());
    const QString kind =
        brief.isRental() ? Text::tr("Request for a rental offer") : Text::tr("Request for quotation");
    return {Text::tr("Cluster brief"), (QStringList{kind} + marks + QStringList{formatDate(date)}).join(" · "),
            write(brief).blocks, false, marks.join(" · ")};
}

std::vector<Sheet> replySheets(const ClusterBrief& brief)
{
    return priceSheets(brief, write(brief).requirements);
}

} // namespace planner
