#include "report/results/packet_text.h"

#include "base/format.h"
#include "base/text.h"
#include "hardware/topology/topology.h"

namespace planner {

QString explanationOf(Scenario scenario)
{
    const std::array stories{
        Text::tr(
            "Each sender has a receiver of its own. A fabric that picks one path for each flow by chance sends "
            "some over the same link, while others stand idle."),
        Text::tr("Many GPUs send to one GPU. Then a bystander sends to that GPU's neighbour. If the congestion "
                 "backs up into the spines, the bystander is held up too."),
        Text::tr("One adapter stops accepting packets. A lossless fabric pauses one switch after another, until "
                 "unrelated traffic stands still too. Other fabrics simply drop the adapter's packets."),
        Text::tr("All GPUs add up their data. With the ring algorithm, each GPU sends its data nearly twice. If "
                 "the switches do the adding, each sends it once."),
        Text::tr("The links corrupt some packets. With link retry, the link itself resends the packet. Without it "
                 "the sender has to notice, and classic RoCE then resends everything that followed too.")};
    return stories.at(static_cast<size_t>(scenario));
}

QString describeLimits(const CloseUp& closeUp)
{
    const Script& script = closeUp.runs.front().script;
    const auto* scene = std::get_if<ScenePlay>(&closeUp.subject.play);
    QStringList notes;
    for (const auto& stuck : script.conditions.stuck)
        notes += Text::tr("The adapter gets stuck at %1, and stays so for %2. A switch's PFC watchdog would act "
                          "only after 100 ms.")
                     .arg(formatDuration(stuck.from), formatDuration(stuck.until - stuck.from));
    if (scene && scene->scenario == Scenario::Reduction)
        notes += Text::tr("This shows only the time in the fabric. Real switches add up data more slowly than they "
                          "forward it, and a ring also waits at each step.");
    if (scene && scene->scenario == Scenario::BitErrors)
        notes += Text::tr("Every link corrupts one bit in ten million, which is far worse than a sound link.");
    if (script.chosenGpus)
        notes += Text::tr("This is the most congested part, with %1 GPUs. The traffic of the other GPUs is counted "
                          "as a steady load on each link.")
                     .arg(formatCount(*script.chosenGpus));
    if (script.messageShare < 1)
        notes += Text::tr("Only the first %1% of each message is simulated.")
                     .arg(formatFigures(100 * script.messageShare, 2));
    return notes.join(u' ');
}

QString caveatOf(const FabricRun& run)
{
    return isProjected(run.topology->blueprint().fabric) ? Text::tr("Modelled from its public description")
                                                         : QString();
}

} // namespace planner
