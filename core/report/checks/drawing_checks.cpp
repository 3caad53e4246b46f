#include "report/checks/drawing_checks.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/text.h"
#include "design/catalog/catalog.h"

#include <algorithm>

namespace planner {
namespace {

using Kind = Finding::Kind;
using Severity = Finding::Severity;

class DrawingChecks {
public:
    DrawingChecks(const Drawing& drawing, const DrawingParts& parts, const Catalog& catalog,
                  std::vector<Finding>& findings)
        : m_drawing(drawing), m_parts(parts), m_catalog(catalog), m_findings(findings),
          m_loads(parts.loadsOf(drawing))
    {
    }

    void checkSwitchPorts()
    {
        const DeviceSet over = switchesWhere(
            [&](const DrawnDevice& device) { return loadOf(device).exceeds(m_parts.modelOf(device)); });
        if (over.empty())
            return;
        const DrawnDevice& first = *m_drawing.find(*over.begin());
        const SwitchModel& model = m_parts.modelOf(first);
        const int links = loadOf(first).links();
        Finding& finding = m_findings.emplace_back(Finding{Kind::Ports, Severity::Error, {}, {}, over});
        if (links > model.ports) {
            finding.text = Text::tr("%1 needs %2 ports but has %3.")
                               .arg(first.name, formatCount(links), formatCount(model.ports));
            finding.advice =
                Text::tr("Remove %1 of its links or choose a larger switch.").arg(formatCount(links - model.ports));
        } else {
            finding.text =
                Text::tr("%1 needs %2 cages but has %3.")
                    .arg(first.name, formatCount(loadOf(first).cagesOn(model)), formatCount(model.cages));
            finding.advice =
                Text::tr("Links of different speeds do not share a cage. Remove some or choose a larger switch.");
        }
        if (over.size() > 1)
            finding.text += u' ' + Text::tr("%Ln more switch(es) also lack ports.", nullptr, countOf(over) - 1);
        const auto holdsAll = [&](const SwitchModel& larger) {
            return std::ranges::none_of(over,
                                        [&](DeviceId id) { return loadOf(*m_drawing.find(id)).exceeds(larger); });
        };
        std::optional<SwitchModel> smallest;
        for (const SwitchSpec* spec : candidateSwitches(m_parts.hardware(), m_catalog)) {
            const SwitchModel larger = modelOf(*spec, m_parts.hardware().fabric.linkRate());
            if (holdsAll(larger) && (!smallest || larger.ports < smallest->ports))
                smallest = larger;
        }
        if (smallest)
            finding.remedy = switchRemedy(over, {smallest->spec.name, {}});
    }

    void checkServerPorts()
    {
        DeviceSet over;
        for (const DrawnCable& cable : m_drawing.cables) {
            if (cable.port >= m_parts.serverPorts())
                over.insert(cable.lower);
        }
        if (over.empty())
            return;
        m_findings.push_back(
            {Kind::Ports, Severity::Error,
             Text::tr("%1 has more links than the %2 compute ports of %3.")
                 .arg(nameOf(over), formatCount(m_parts.serverPorts()), m_parts.server().name),
             Text::tr("The extra links are neither simulated nor priced. Remove them, or choose another server."),
             over,
             drawingRemedy(Text::tr("Remove the extra links"), [](Drawing& drawing, const DrawingParts& parts) {
                 std::erase_if(drawing.cables,
                               [&](const DrawnCable& cable) { return cable.port >= parts.serverPorts(); });
             })});
    }

    void checkFabrics()
    {
        const Fabric fabric = m_parts.hardware().fabric.kind;
        const DeviceSet wrong =
            switchesWhere([&](const DrawnDevice& device) { return !m_parts.modelOf(device).spec.runs(fabric); });
        if (wrong.empty())
            return;
        const SwitchModel& model = m_parts.modelOf(*m_drawing.find(*wrong.begin()));
        if (fabric == Fabric::None) {
            m_findings.push_back({Kind::Fabric, Severity::Error,
                                  Text::tr("The drawing has switches, but the design has no fabric."),
                                  Text::tr("Choose a fabric, or delete the switches."), wrong});
            return;
        }
        m_findings.push_back(
            {Kind::Fabric, Severity::Error,
             Text::tr("%1: %2 does not run %3.").arg(nameOf(wrong), model.label(), labelOf(fabric)),
             Text::tr("Choose a switch of this fabric, or another fabric."), wrong,
             switchRemedy(wrong, {{}, model.ports})});
    }

    void checkSpeeds()
    {
        DeviceSet slowEnds;
        const DrawnCable* tooFast = nullptr;
        std::map<Rate, int> links;
        for (const DrawnCable& cable : m_drawing.cables) {
            const Rate rate = m_parts.runningRate(cable, m_drawing);
            links[rate] += m_drawing.find(cable.lower)->kind == DeviceKind::OtherHost ? 0 : 1;
            if (rate < cable.rate) {
                slowEnds.insert(m_parts.fastestAt(*m_drawing.find(cable.lower)) == rate ? cable.lower
                                                                                        : cable.upper);
                tooFast = tooFast ? tooFast : &cable;
            }
        }
        if (tooFast) {
            m_findings.push_back(
                {Kind::Speed, Severity::Error,
                 Text::tr("%1: links of %2 on ports of %3.")
                     .arg(nameOf(slowEnds), formatRate(tooFast->rate),
                          formatRate(m_parts.runningRate(*tooFast, m_drawing))),
                 Text::tr("They are simulated and priced at the slower speed. Set them to it, or choose faster "
                          "devices."),
                 slowEnds,
                 drawingRemedy(Text::tr("Use the slower speed"), [](Drawing& drawing, const DrawingParts& parts) {
                     for (DrawnCable& cable : drawing.cables)
                         cable.rate = parts.runningRate(cable, drawing);
                 })});
        }
        if (!links.empty())
            checkSlowLinks(std::ranges::max_element(links, {}, [](const auto& entry) {
                               return std::pair(entry.second, entry.first);
                           })->first);
    }

    void checkLooseSwitches()
    {
        const DeviceSet loose =
            switchesWhere([&](const DrawnDevice& device) { return loadOf(device).links() == 0; });
        if (!loose.empty()) {
            m_findings.push_back(
                {Kind::Uncabled, Severity::Warning, Text::tr("Nothing is connected to %1.").arg(nameOf(loose)),
                 Text::tr("A switch counts in the price even if it is not connected. Connect it or delete it."),
                 loose, drawingRemedy(Text::tr("Delete"), [loose](Drawing& drawing, const DrawingParts&) {
                     removeDevices(drawing, loose);
                 })});
        }
    }

private:
    const PortLoad& loadOf(const DrawnDevice& device) const { return m_loads[m_drawing.indexOf(device.id)]; }
    QString nameOf(const DeviceSet& devices) const
    {
        return nameSome(m_drawing.find(*devices.begin())->name, devices.size());
    }

    template <class Holds>
    DeviceSet switchesWhere(Holds holds) const
    {
        DeviceSet found;
        for (const DrawnDevice& device : m_drawing.devices) {
            if (isSwitch(device.kind) && holds(device))
                found.insert(device.id);
        }
        return found;
    }

    Remedy switchRemedy(const DeviceSet& switches, const SwitchChoice& choice) const
    {
        return drawingRemedy(Text::tr("Use %1").arg(m_parts.modelOf(choice).label()),
                             [switches, choice](Drawing& drawing, const DrawingParts&) {
                                 setSwitchModel(drawing, switches, choice);
                             });
    }

    void checkSlowLinks(Rate usual)
    {
        DeviceSet ends;
        BundleSet raisable;
        int count = 0;
        for (const DrawnCable& cable : m_drawing.cables) {
            if (m_parts.runningRate(cable, m_drawing) >= usual ||
                m_drawing.find(cable.lower)->kind == DeviceKind::OtherHost)
                continue;
            ++count;
            ends.insert({cable.lower, cable.upper});
            if (m_parts.runningRate({cable.lower, cable.upper, usual}, m_drawing) == usual)
                raisable.insert(bundleOf(cable));
        }
        if (count == 0)
            return;
        Finding& finding = m_findings.emplace_back(
            Finding{Kind::Speed, Severity::Warning,
                    Text::tr("%Ln link(s) are slower than the others, which run at %1.", nullptr, count)
                        .arg(formatRate(usual)),
                    Text::tr("One slow link can hold up the whole job, because it is given as much traffic as a "
                             "fast one and every GPU waits for it."),
                    ends});
        if (!raisable.empty()) {
            finding.remedy = drawingRemedy(
                Text::tr("Raise to %1").arg(formatRate(usual)),
                [raisable, usual](Drawing& drawing, const DrawingParts&) { setRate(drawing, raisable, usual); });
        }
    }

    const Drawing& m_drawing;
    const DrawingParts& m_parts;
    const Catalog& m_catalog;
    std::vector<Finding>& m_findings;
    std::vector<PortLoad> m_loads;
};

} // namespace

void checkDrawing(const Drawing& drawing, const DrawingParts& parts, const Catalog& catalog,
                  std::vector<Finding>& findings)
{
    DrawingChecks checks(drawing, parts, catalog, findings);
    checks.checkSwitchPorts();
    checks.checkServerPorts();
    checks.checkFabrics();
    checks.checkSpeeds();
    checks.checkLooseSwitches();
    for (const QString& assumption : drawing.assumptions)
        findings.push_back({Kind::Assumption, Severity::Note, assumption,
                            Text::tr("This was assumed during the import. Edit the drawing if it is wrong.")});
}

QString nameSome(const QString& first, size_t count)
{
    return count > 1 ? Text::tr("%1 and %2 more").arg(first, formatCount(static_cast<double>(count - 1))) : first;
}

} // namespace planner
