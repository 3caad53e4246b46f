
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "design/field_builders.h"

namespace planner {
namespace {

std::vector<Choice> switchChoices(const Catalog& catalog, bool areSpines)
{
    std::vector<Choice> choices;
    for (const SwitchSpec& spec : catalog.switches()) {
        if (areSpines || !spec.isSpineOnly)
            choices.push_back({spec.name, spec.name});
    }
    return choices;
}

Field switchField()
{
    return partField(
        {"switch", Text::tr("Switch"),
         Text::tr("Choose a switch from the catalogue if you do not want the usual one for this fabric.")},
        Text::tr("Automatic"), [](const Catalog& catalog) { return switchChoices(catalog, false); },
        [](const Plan& plan) { return plan.fabric().switchPart; },
        [](Plan& plan, const QString& part) {
            if (!part.isEmpty() && plan.catalog->text(part, "maker") != plan.fabric().maker)
                plan.fabric().maker.clear();
            setSwitch(plan, part);
        });
}

Field spineField()
{
    return partField(
        {"spine-switch", Text::tr("Spine switch"),
         Text::tr("The switch for the upper tiers, if it is another model than the leaf switches, such as a large "
                  "chassis.")},
        Text::tr("Same as leaves"), [](const Catalog& catalog) { return switchChoices(catalog, true); },
        [](const Plan& plan) { return plan.fabric().spinePart; },
        [](Plan& plan, const QString& part) { plan.fabric().spinePart = part; });
}

} // namespace

std::vector<Field> generatorFields()
{
    const auto ratio = [](std::vector<double> common) {
        return NumberRange{1, 64, std::move(common), NumberRange::Kind::Ratio};
    };
    return {
        enumField({"planes-per-gpu", Text::tr("Planes per GPU"),
                   Text::tr("Either each GPU's speed is split over all planes, or each GPU connects to one plane "
                            "and reaches the others through its server.")},
                  {{"all", Text::tr("All planes")}, {"one", Text::tr("One plane")}}, &FabricSpec::planesPerGpu),
        switchField(),
        spineField(),
        numberField({"switch-ports", Text::tr("Switch ports"),
                     Text::tr("The number of ports on each switch, at the speed of the links. If no switch in the "
                              "catalogue has that many, a generic one with an estimated price is used.")},
                    {4, 1024, {32, 40, 64, 128, 144, 256}}, &FabricSpec::switchPorts),
        numberField({"spine-ports", Text::tr("Spine ports"),
                     Text::tr("The number of ports on each switch of the upper tiers, if those are another model "
                              "than the leaf switches.")},
                    {4, 1024, {64, 128, 256, 512}}, &FabricSpec::spinePorts),
        numberField({"tiers", Text::tr("Tiers"),
                     Text::tr("The number of layers of switches. Two tiers have leaves and spines, and a third "
                              "adds core switches. Automatic takes the fewest that fit.")},
                    {1, 3, {1, 2, 3}}, &FabricSpec::tiers),
        numberField({"oversubscription", Text::tr("Oversubscription"),
                     Text::tr("How much is saved on links between switches. At 1:1 they carry all that the servers "
                              "can send, and at 2:1 they carry half.")},
                    ratio({1, 1.5, 2, 3, 4, 7}), &FabricSpec::oversubscription),
        numberField({"spine-oversubscription", Text::tr("Between pods"),
                     Text::tr("The oversubscription at the spines of a fabric with three tiers. At 2:1, the links "
                              "to the core carry half of what can arrive from the leaves.")},
                    ratio({1, 2, 3, 7}), &FabricSpec::spineOversubscription),
        numberField({"hall-oversubscription", Text::tr("Between halls"),
                     Text::tr("The oversubscription between halls. At 2:1, the links to the other halls carry half "
                              "of what a hall's servers can send.")},
                    ratio({1, 2, 4, 7, 16}), &FabricSpec::hallOversubscription),
        enumField({"rails", Text::tr("Wiring"),
                   Text::tr("Rail-optimized wiring connects the same GPU of every server to one leaf. Top-of-rack "
                            "wiring connects a whole server to one leaf.")},
                  {{"on", Text::tr("Rail-optimized")}, {"off", Text::tr("Top of rack")}}, &FabricSpec::wiring),
        numberField({"unit-servers", Text::tr("Scalable unit"),
                     Text::tr("The number of servers or racks in one building block of the cluster. Switches are "
                              "bought for whole blocks.")},
                    {1, 4096, {8, 16, 32, 64, 72}}, &FabricSpec::unitServers),
        numberField({"leaf-ports", Text::tr("Server ports per leaf"),
                     Text::tr("How many ports of each leaf switch are used for servers. Set it if you do not want "
                              "the leaves filled.")},
                    {1, 1023, {16, 18, 32, 36}}, &FabricSpec::leafPorts),
        numberField({"pod-leaves", Text::tr("Leaves per pod"),
                     Text::tr("How many leaf switches share one group of spines. A cluster with more leaves needs "
                              "a third tier.")},
                    {1, 1024, {8, 16, 32, 64}}, &FabricSpec::podLeaves),
    };
}

} // namespace planner
