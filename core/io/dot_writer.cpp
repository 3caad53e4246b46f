#include "io/topology_writers.h"

#include "base/text.h"
#include "purchase/topology/machines.h"
#include "purchase/topology/names.h"

namespace planner {
namespace {

QString inQuotes(const QString& text)
{
    return u'"' + tidyName(text, kLongestDeviceName).replace("\\", "\\\\").replace("\"", "\\\"") + u'"';
}

QStringList idsFor(QStringList names)
{
    for (QString& name : names) {
        name = tidyName(name, kLongestDeviceName);
        if (name.isEmpty())
            name = Text::tr("Unnamed");
    }
    names = withoutRepeats(names, kLongestDeviceName);
    for (QString& name : names)
        name = inQuotes(name);
    return names;
}

QString attributesOf(const DrawnDevice& device, const ServerSpec& server)
{
    if (!isSwitch(device.kind)) {
        const int gpus = device.kind == DeviceKind::Server ? server.gpus / server.trays : 0;
        return QStringLiteral("function=\"host\" gpus=%1").arg(gpus);
    }
    const char* upper = device.kind == DeviceKind::Spine ? "spine" : "superspine";
    QString text = "function=" + inQuotes(device.kind == DeviceKind::Leaf ? "leaf" : upper);
    if (!device.model.part.isEmpty())
        text += " model=" + inQuotes(device.model.part);
    if (device.model.ports)
        text += " ports=" + QString::number(*device.model.ports);
    return text;
}

} // namespace

QString dotOf(const Drawing& drawing, const ServerSpec& server, Fabric fabric)
{
    const Machines machines(drawing, server);
    const QStringList ids = idsFor(machines.names());
    QStringList deviceNames;
    for (const DrawnDevice& device : drawing.devices)
        deviceNames << device.name;
    const QStringList rackIds = idsFor(deviceNames);

    QString text = "graph \"fabric\" {\n  graph [server=" + inQuotes(server.key) +
                   " fabric=" + inQuotes(keyOf(fabric)) + "]\n\n";
    for (int machine = 0; machine < machines.count(); ++machine) {
        const DrawnDevice& device = machines.deviceOf(machine);
        text += "  " + ids[machine] + " [" + attributesOf(device, server);
        if (device.kind == DeviceKind::Server && server.trays > 1)
            text += " nvlink_rack=" + rackIds[drawing.indexOf(device.id)];
        text += "]\n";
    }
    text += u'\n';

    // A drawing numbers only the ports of servers. All others are taken in turn, from eth1 or swp1.
    std::vector<int> portsTaken(machines.count());
    const auto endOf = [&](int machine, int number) {
        const QString prefix = isSwitch(machines.deviceOf(machine).kind) ? "swp" : "eth";
        return ids[machine] + u':' + inQuotes(prefix + QString::number(number));
    };
    for (const DrawnCable& cable : drawing.cables) {
        const int lower = machines.lowerOf(cable);
        const int upper = machines.upperOf(cable);
        const bool isServer = machines.deviceOf(lower).kind == DeviceKind::Server;
        const int port = isServer ? hostPortOf(cable.port, server).port : portsTaken[lower]++;
        text += "  " + endOf(lower, port + 1) + " -- " + endOf(upper, ++portsTaken[upper]);
        text += " [speed=\"" + QString::number(inGbps(cable.rate), 'g', 9) + "G\"";
        text += isServer ? " server_port=" + QString::number(port) + "]\n" : QStringLiteral("]\n");
    }
    return text + "}\n";
}

} // namespace planner
