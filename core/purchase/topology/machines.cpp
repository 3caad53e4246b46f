#include "purchase/topology/machines.h"

#include "base/arithmetic.h"
#include "base/text.h"

namespace planner {

Machines::Machines(const Drawing& drawing, const ServerSpec& server) : m_drawing(drawing), m_server(server)
{
    // A rack that was imported with only some of its trays gains no others, unless they have been cabled since.
    std::vector<int> cabledTrays(drawing.devices.size());
    for (const DrawnCable& cable : drawing.cables) {
        int& trays = cabledTrays[drawing.indexOf(cable.lower)];
        trays = std::max(trays, trayOf(cable) + 1);
    }
    for (int index = 0; index < countOf(drawing.devices); ++index) {
        const DrawnDevice& device = drawing.devices[index];
        m_firsts.push_back(count());
        if (device.kind == DeviceKind::Server && server.trays > 1) {
            const int named = device.trays.isEmpty() ? server.trays : std::min(server.trays, countOf(device.trays));
            for (int tray = 0; tray < std::max(named, cabledTrays[index]); ++tray)
                m_names << device.trays.value(tray,
                                              Text::tr("%1 tray %2").arg(device.name, QString::number(tray + 1)));
        } else {
            m_names << device.name;
        }
        m_devices.resize(m_names.size(), index);
    }
}

int Machines::lowerOf(const DrawnCable& cable) const
{
    return m_firsts[m_drawing.indexOf(cable.lower)] + trayOf(cable);
}

int Machines::trayOf(const DrawnCable& cable) const
{
    return m_drawing.find(cable.lower)->kind == DeviceKind::Server ? hostPortOf(cable.port, m_server).tray : 0;
}

} // namespace planner
