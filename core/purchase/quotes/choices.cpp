#include "purchase/quotes/choices.h"

#include "base/text.h"

namespace planner {

std::vector<ChoiceName> choiceNames(ColumnRole)
{
    return {{"unused", Text::tr("Not used")},
            {"position", Text::tr("Line number")},
            {"part-number", Text::tr("Part number")},
            {"description", Text::tr("Description")},
            {"group", Text::tr("Section or network")},
            {"remark", Text::tr("Remark")},
            {"quantity", Text::tr("Quantity")},
            {"required-quantity", Text::tr("Quantity asked for")},
            {"unit", Text::tr("Unit")},
            {"pack", Text::tr("Pieces in a pack")},
            {"price", Text::tr("Unit price, before discount")},
            {"discount", Text::tr("Discount")},
            {"net-price", Text::tr("Net unit price")},
            {"total", Text::tr("Line total")},
            {"term", Text::tr("Term")},
            {"billing", Text::tr("One-time or recurring")},
            {"option", Text::tr("Optional or not")},
            {"currency", Text::tr("Currency")}};
}

std::vector<ChoiceName> choiceNames(Goods)
{
    return {{"switch", Text::tr("Switches")},
            {"adapter", Text::tr("Adapters")},
            {"transceiver", Text::tr("Transceivers for either end")},
            {"switch-transceiver", Text::tr("Switch transceivers")},
            {"server-transceiver", Text::tr("Server transceivers")},
            {"cable", Text::tr("DAC and AOC cables")},
            {"fibre", Text::tr("Fibres")},
            {"manager", Text::tr("Fabric manager")},
            {"other-network", Text::tr("Other networks")},
            {"spare", Text::tr("Spares")},
            {"server", Text::tr("Servers")},
            {"accessory", Text::tr("Accessories")},
            {"support", Text::tr("Support")},
            {"licence", Text::tr("Licences")},
            {"service", Text::tr("Services")},
            {"freight", Text::tr("Freight")},
            {"discount", Text::tr("Discounts and credits")},
            {"reservation", Text::tr("Reserved GPUs")},
            {"other", Text::tr("Not matched")}};
}

std::vector<ChoiceName> choiceNames(Standing)
{
    return {{"firm", Text::tr("Firm")}, {"optional", Text::tr("Optional")}, {"ignored", Text::tr("Ignored")}};
}

} // namespace planner
