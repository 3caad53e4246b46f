#include "purchase/topology/import.h"

#include "base/table/text_file.h"
#include "base/text.h"
#include "design/plan.h"
#include "purchase/topology/grouping.h"
#include "purchase/topology/hosts.h"
#include "purchase/topology/readers.h"

namespace planner {
namespace {

int usualGpusOf(const Survey& survey)
{
    Tally<int> tally;
    for (const SurveyedDevice& device : survey.devices) {
        if (device.gpus > 0)
            tally.add(device.gpus);
    }
    return tally.winner().value_or(0);
}

/// Of the hosts' links, or failing that of any.
std::optional<Rate> usualRate(const Survey& survey)
{
    Tally<Rate> ofHosts;
    Tally<Rate> ofSwitches;
    for (const SurveyedLink& link : survey.links) {
        if (link.rate && survey.isDrawable(link))
            (survey.isSwitch(link.from.device) && survey.isSwitch(link.to.device) ? ofSwitches : ofHosts)
                .add(*link.rate);
    }
    return ofHosts.winner() ? ofHosts.winner() : ofSwitches.winner();
}

int usualBlockSize(const Survey& survey)
{
    std::map<QString, int> sizes;
    for (const SurveyedDevice& device : survey.devices) {
        if (!device.block.isEmpty())
            ++sizes[device.block];
    }
    Tally<int> tally;
    for (const auto& [block, size] : sizes)
        tally.add(size, size);
    return tally.winner().value_or(0);
}

const ServerSpec& likelyServer(const Survey& survey, Rate rate, const Catalog& catalog)
{
    const int cables = survey.meaning == LinkMeaning::Cable ? survey.usualHostCables() : 0;
    const int blockSize = usualBlockSize(survey);
    const int hosts = survey.hostCount();
    const int gpus = usualGpusOf(survey);
    // Each term outweighs all that follow it, and the catalogue's order settles a tie.
    const auto misfit = [&](const ServerSpec& server) {
        const bool isRack = server.trays > 1;
        const int adapters = adaptersPerHost(server);
        const Rate needed = rate * planesOf(cables, server);
        // Sites keep a tray or two of each rack out of its block as spares.
        const bool fillsBlocks = blockSize > 0 && (server.trays - blockSize % server.trays) % server.trays <= 2;
        const bool looksLikeRacks = blockSize > 0 ? fillsBlocks : cables == adapters && hosts >= server.trays;
        return std::tuple(server.key != survey.server, gpus > 0 && server.gpus != gpus * server.trays,
                          server.isAnnouncedOnly, isRack && !looksLikeRacks, server.adapterRate < needed,
                          std::abs(inGbps(server.adapterRate - needed)), !isRack);
    };
    return *std::ranges::min_element(catalog.servers(), {}, misfit);
}

} // namespace

std::optional<Survey> surveyOf(const QByteArray& content, const QString& path)
{
    if (content.startsWith("PK\x03\x04"))
        return readCableSheets(content, path);
    const QString text = textOf(content, path);
    for (const auto& [looksLike, read] : {std::pair(&looksLikeDot, &readDot),
                                          {looksLikeSlurm, readSlurm},
                                          {looksLikeIbnetdiscover, readIbnetdiscover},
                                          {looksLikeIbLinks, readIbLinks},
                                          {looksLikeAir, readAir},
                                          {looksLikeSlurmYaml, readSlurm},
                                          {looksLikeLldp, readLldp}}) {
        if (looksLike(text))
            return read(text, path);
    }
    return readCableSheets(content, path);
}

Survey readTopologyFile(const QString& path)
{
    std::optional<Survey> survey = surveyOf(readWholeFile(path), path);
    if (!survey)
        throw Refusal(Text::tr("%1 is not a topology file. Expected the output of ibnetdiscover, iblinkinfo or "
                               "ibdiagnet, LLDP neighbours, a sheet with the two devices and ports of each cable, "
                               "or a topology of Slurm, NVIDIA Air or Graphviz.")
                          .arg(path));
    if (survey->switchCount() == 0)
        throw Refusal(Text::tr("%1 names no switch, so it describes no fabric.").arg(path));
    return std::move(*survey);
}

OpenQuestions questionsOf(const Survey& survey)
{
    const auto lacksRate = [&](const SurveyedLink& link) { return !link.rate && survey.isDrawable(link); };
    return {.fabric = !survey.fabric,
            .linkRate = std::ranges::any_of(survey.links, lacksRate),
            .oversubscription = survey.meaning == LinkMeaning::Membership && survey.switchCount() > 1};
}

ImportAnswers likelyAnswers(const Survey& survey, const Catalog& catalog)
{
    const FabricSpec usual;
    const std::optional<Rate> rate = usualRate(survey);
    const ServerSpec& server = likelyServer(survey, rate.value_or(usual.ratePerNic), catalog);
    // Cabling plans are a habit of Ethernet switches.
    const Fabric fabric = survey.meaning == LinkMeaning::Cable ? Fabric::Roce : usual.kind;
    return {server.key, survey.fabric.value_or(fabric), rate.value_or(server.adapterRate)};
}

} // namespace planner
