#include "purchase/quotes/choices.h"

#include "base/text.h"

#include <array>

namespace planner {
namespace {

struct Name {
    const char* key;
    QString label;
};

Name nameOf(ColumnRole role)
{
    const std::array names{Name{"unused", Text::tr("Not used")},
                           Name{"position", Text::tr("Line number")},
                           Name{"part-number", Text::tr("Part number")},
                           Name{"description", Text::tr("Description")},
                           Name{"group", Text::tr("Section or network")},
                           Name{"remark", Text::tr("Remark")},
                           Name{"quantity", Text::tr("Quantity")},
                           Name{"required-quantity", Text::tr("Quantity asked for")},
                           Name{"unit", Text::tr("Unit")},
                           Name{"pack", Text::tr("Pieces in a pack")},
                           Name{"price", Text::tr("Unit price, before discount")},
                           Name{"discount", Text::tr("Discount")},
                           Name{"net-price", Text::tr("Net unit price")},
                           Name{"total", Text::tr("Line total")},
                           Name{"term", Text::tr("Term")},
                           Name{"billing", Text::tr("One-time or recurring")},
                           Name{"option", Text::tr("Optional or not")},
                           Name{"currency", Text::tr("Currency")}};
    return names.at(static_cast<size_t>(role));
}

Name nameOf(Goods goods)
{
    const std::array names{Name{"switch", Text::tr("Switches")},
                           Name{"adapter", Text::tr("Adapters")},
                           Name{"transceiver", Text::tr("Transceivers, either end")},
                           Name{"switch-transceiver", Text::tr("Switch transceivers")},
                           Name{"server-transceiver", Text::tr("Server transceivers")},
                           Name{"cable", Text::tr("Cables with ends")},
                           Name{"fibre", Text::tr("Fibres")},
                           Name{"manager", Text::tr("Fabric manager")},
                           Name{"other-network", Text::tr("Other networks")},
                           Name{"spare", Text::tr("Spares")},
                           Name{"server", Text::tr("Servers")},
                           Name{"accessory", Text::tr("Accessories")},
                           Name{"support", Text::tr("Support")},
                           Name{"licence", Text::tr("Licences")},
                           Name{"service", Text::tr("Services")},
                           Name{"freight", Text::tr("Freight")},
                           Name{"discount", Text::tr("Discounts and credits")},
                           Name{"reservation", Text::tr("Reserved GPUs")},
                           Name{"other", Text::tr("Not matched")}};
    return names.at(static_cast<size_t>(goods));
}

Name nameOf(Standing standing)
{
    const std::array names{Name{"firm", Text::tr("Firm")}, Name{"optional", Text::tr("Optional")},
                           Name{"ignored", Text::tr("Ignored")}};
    return names.at(static_cast<size_t>(standing));
}

} // namespace

QString keyOf(ColumnRole role)
{
    return nameOf(role).key;
}

QString keyOf(Goods goods)
{
    return nameOf(goods).key;
}

QString keyOf(Standing standing)
{
    return nameOf(standing).key;
}

QString labelOf(ColumnRole role)
{
    return nameOf(role).label;
}

QString labelOf(Goods goods)
{
    return nameOf(goods).label;
}

QString labelOf(Standing standing)
{
    return nameOf(standing).label;
}

} // namespace planner
