#pragma once

#include "purchase/topology/hosts.h"

namespace planner {

/// A drawing's devices as other tools see them: each tray of an NVLink rack is a machine of its own.
class Machines {
public:
    Machines(const Drawing& drawing, const ServerSpec& server);

    int count() const { return static_cast<int>(m_names.size()); }
    /// As drawn, so neither safe nor unique.
    const QStringList& names() const { return m_names; }
    const DrawnDevice& deviceOf(int machine) const { return m_drawing.devices[m_devices[machine]]; }
    int lowerOf(const DrawnCable& cable) const;
    int upperOf(const DrawnCable& cable) const { return m_firsts[m_drawing.indexOf(cable.upper)]; }

private:
    int trayOf(const DrawnCable& cable) const;

    const Drawing& m_drawing;
    const ServerSpec& m_server;
    QStringList m_names;
    std::vector<int> m_devices;
    /// Each device's first machine.
    std::vector<int> m_firsts;
};

} // namespace planner
