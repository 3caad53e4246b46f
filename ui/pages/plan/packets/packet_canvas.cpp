#include "ui/pages/plan/packets/packet_canvas.h"

#include "base/format.h"
#include "ui/render/documents/picture.h"
#include "ui/render/scene/packet_scene.h"
#include "ui/state/packet_controller.h"
#include "ui/widgets/appearance.h"

#include <QMouseEvent>

namespace planner {

PacketCanvas::PacketCanvas(PacketController& packetController)
    : CameraCanvas({Camera::Shape::Uniform, 40}), m_packetController(packetController)
{
    setObjectName("packetCanvas");
    setAccessibleName(tr("Packets"));
    connect(&packetController, &PacketController::stateChanged, this, &CameraCanvas::fit);
    for (const auto change : {&PacketController::moved, &PacketController::portChanged})
        connect(&packetController, change, this, [this] { redraw(); });
}

void PacketCanvas::setShowsMotion(bool shows)
{
    m_showsMotion = shows;
    redraw();
}

Scene PacketCanvas::scene() const
{
    const Theme& theme = currentTheme();
    if (m_packetController.packetRecording()) {
        return PacketScene(*m_packetController.packetRecording(), m_packetController.time(), camera())
            .build(theme, m_packetController.port(),
                   m_showsMotion ? std::optional(m_packetController.motionClock()) : std::nullopt);
    }
    const QString text =
        m_packetController.state() == PacketController::State::Running   ? tr("Following every packet…")
        : m_packetController.state() == PacketController::State::Refused ? m_packetController.refusal()
                                                                         : tr("The run was cancelled.");
    const Label label{
        QRectF(rect()).adjusted(width() / 5.0, 0, -width() / 5.0, 0), text, theme.mutedText, 13, QFont::Normal,
        Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap)};
    return {theme.surface, {}, {label}};
}

QRectF PacketCanvas::bounds() const
{
    return PacketScene::boundsIn(rect());
}

std::optional<QPointF> PacketCanvas::pointOf(PortChoice port) const
{
    return m_packetController.packetRecording()
               ? PacketScene(*m_packetController.packetRecording(), m_packetController.time(), camera())
                     .pointOf(port)
               : std::nullopt;
}

TextTable PacketCanvas::numbers() const
{
    TextTable rows = tableUnder({tr("Fabric"), tr("Port"), tr("Bytes sent"), tr("Longest queue (bytes)"),
                                 tr("Pauses"), tr("Marks"), tr("Trims"), tr("Drops"), tr("Link retries")});
    if (!m_packetController.packetRecording())
        return rows;
    for (const FabricRun& run : m_packetController.packetRecording()->closeUp.runs) {
        for (const PortSeries& port : run.trace.telemetry.ports) {
            double sent = 0;
            Bytes deepest;
            Counters counters;
            for (const PortSample& sample : port.samples) {
                sent += sample.sentBytes;
                deepest = std::max(deepest, sample.queue());
                counters += sample.counters();
            }
            rows.add({run.name, nameOfPort(*run.topology, port.channel), numberCell(sent),
                      numberCell(inBytes(deepest))});
            for (const qint64 count :
                 {counters.pauses, counters.marks, counters.trims, counters.drops, counters.retries})
                rows.rows.back() += QString::number(count);
        }
    }
    return rows;
}

QString PacketCanvas::describe(QPointF point) const
{
    if (!m_packetController.packetRecording())
        return {};
    const PacketScene now(*m_packetController.packetRecording(), m_packetController.time(), camera());
    const std::optional<PortChoice> port = now.portAt(point);
    if (!port)
        return {};
    const PortSample sample = now.sampleOf(*port);
    return tr("%1 has a queue of %2, and is held back %3 of the time")
        .arg(nameOfPort(*m_packetController.packetRecording()->closeUp.runs[port->run].topology, port->channel),
             formatBytes(sample.queue()), formatPercent(sample.blocked, 0));
}

void PacketCanvas::press(const QMouseEvent& event)
{
    if (!m_packetController.packetRecording() || event.button() != Qt::LeftButton)
        return;
    if (const auto port = PacketScene(*m_packetController.packetRecording(), m_packetController.time(), camera())
                              .portAt(event.position()))
        m_packetController.choosePort(*port);
    else
        startPan(event.position());
}

} // namespace planner
