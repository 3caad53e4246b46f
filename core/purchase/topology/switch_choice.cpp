#include "purchase/topology/switch_choice.h"

#include "base/arithmetic.h"
#include "purchase/topology/names.h"

#include <algorithm>

namespace planner {
namespace {

/// By the model number that ends a part's name. Makers put letters before it, as in MQM8700.
bool names(const QString& description, const SwitchSpec& part)
{
    if (description.isEmpty())
        return false;
    const QString model = part.name.section(u' ', -1).remove(u'(').remove(u')');
    const qsizetype at = description.indexOf(model, 0, Qt::CaseInsensitive);
    const qsizetype end = at + model.size();
    return at >= 0 && std::ranges::any_of(model, isAsciiDigit) &&
           (end == description.size() || !description[end].isLetterOrNumber());
}

} // namespace

SwitchChoice switchChoiceFor(const SurveyedDevice& device, int cables, Fabric fabric, Rate rate,
                             const Catalog& catalog)
{
    QString named;
    std::optional<int> smallest;
    for (const SwitchSpec& part : catalog.switches()) {
        if (std::ranges::count(part.fabrics, fabric) == 0)
            continue;
        if (part.name == device.description || (named.isEmpty() && names(device.description, part)))
            named = part.name;
        if (const int ports = part.portsAt(rate); part.preference && ports >= std::max(1, cables))
            smallest = std::min(ports, smallest.value_or(ports));
    }
    if (!named.isEmpty())
        return {named, {}};
    if (device.ports)
        return {{}, std::max(*device.ports, cables)};
    return {{}, smallest.value_or(2 * ceilDiv(std::max(1, cables), 2))};
}

} // namespace planner
