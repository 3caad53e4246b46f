#include "ui/pages/plan/packets/telemetry_view.h"

#include "base/format.h"
#include "report/charts/packet_charts.h"
#include "ui/state/packet_controller.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/charts/chart.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTableWidget>

namespace planner {
namespace {

QWidget* rowOf(std::initializer_list<Chart*> charts)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(4, 6, 0, 0);
    for (Chart* chart : charts)
        row->addWidget(chart, 1);
    return page;
}

void present(Chart& chart, ChartSpec spec)
{
    chart.setSpec(std::move(spec));
    chart.showKey();
}

} // namespace

TelemetryView::TelemetryView(PacketController& packetController)
    : m_packetController(packetController), m_ports(new ComboBox), m_queue(new Chart(tr("Queue"))),
      m_load(new Chart(tr("Load"))), m_counters(new Chart(tr("Counters"))),
      m_packets(new Chart(tr("Packets, one way"))), m_messages(new Chart(tr("Messages, until acknowledged"))),
      m_totals(
          makeCompactTable(tr("Totals"),
                           {tr("Fabric"), tr("Packet p50"), tr("p99"), tr("p99.9"), tr("Message p50"), tr("p99"),
                            tr("p99.9"), tr("Pauses"), tr("Marks"), tr("Trims"), tr("Drops"), tr("Resent")},
                           0))
{
    setObjectName("telemetry");
    m_queue->setObjectName("portQueue");
    m_packets->setObjectName("packetLatency");
    m_totals->setObjectName("packetTotals");
    m_ports->setObjectName("port");
    m_ports->setAccessibleName(tr("Port"));
    m_ports->setToolTip(asToolTip(tr("These are the busiest ports. Click any link to see its port.")));
    m_ports->setFixedWidth(400);
    m_ports->setMaxVisibleItems(25);
    auto* corner = new QWidget;
    (new QHBoxLayout(corner))->addWidget(m_ports);
    corner->layout()->setContentsMargins(0, 1, 6, 0);
    setCornerWidget(corner);
    addTab(rowOf({m_queue, m_load, m_counters}), tr("One port"));
    addTab(rowOf({m_packets, m_messages}), tr("Latency"));
    addTab(m_totals, tr("Totals"));

    connect(&packetController, &PacketController::stateChanged, this, &TelemetryView::showRun);
    connect(&packetController, &PacketController::portChanged, this, &TelemetryView::showPort);
    connect(&packetController, &PacketController::moved, this, &TelemetryView::showMoment);
    connect(m_ports, &QComboBox::activated, this, [this](int index) {
        const QPoint port = m_ports->itemData(index).toPoint();
        m_packetController.choosePort({port.x(), {port.y()}});
    });
}

void TelemetryView::changeEvent(QEvent* event)
{
    QTabWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_packetController.packetRecording()) {
        showRun();
        showPort();
    }
}

void TelemetryView::showRun()
{
    showTotals();
    const PacketRecording* packetRecording = m_packetController.packetRecording().get();
    for (Chart* chart : {m_queue, m_load, m_counters, m_packets, m_messages})
        chart->setVisible(packetRecording != nullptr);
    m_ports->setEnabled(packetRecording != nullptr);
    if (!packetRecording)
        return;
    present(*m_packets, percentileChart(packetRecording->closeUp, Timed::Packets));
    present(*m_messages, percentileChart(packetRecording->closeUp, Timed::Messages));
}

void TelemetryView::showTotals()
{
    m_totals->setRowCount(0);
    if (!m_packetController.packetRecording())
        return;
    for (const FabricRun& run : m_packetController.packetRecording()->closeUp.runs) {
        QStringList cells{run.name};
        for (const Timed timed : {Timed::Packets, Timed::Messages}) {
            for (const double share : {0.5, 0.99, 0.999})
                cells += formatDuration(distributionOf(run, timed).percentile(share));
        }
        const Counters& counted = run.trace.result.counters;
        for (const qint64 count : {counted.pauses, counted.marks, counted.trims, counted.drops, run.trace.resent})
            cells += formatCount(static_cast<double>(count));
        addTableRow(*m_totals, cells, 1, countOf(cells) - 1);
    }
}

void TelemetryView::showPort()
{
    m_ports->clear();
    const std::optional<PortChoice> chosen = m_packetController.port();
    if (!chosen)
        return;
    const PacketRecording& packetRecording = *m_packetController.packetRecording();
    const CloseUp& closeUp = packetRecording.closeUp;
    for (int run = 0; run < countOf(closeUp.runs); ++run) {
        std::vector<ChannelId> channels = packetRecording.busiestPorts[run];
        if (run == chosen->run && std::ranges::find(channels, chosen->channel) == channels.end())
            channels.push_back(chosen->channel);
        for (const ChannelId channel : channels) {
            const QString name = nameOfPort(*closeUp.runs[run].topology, channel);
            m_ports->addItem(tr("%1 · %2").arg(name, closeUp.runs[run].name), QPoint(run, channel.index));
        }
    }
    m_ports->setCurrentIndex(m_ports->findData(QPoint(chosen->run, chosen->channel.index)));
    present(*m_queue, queueChart(closeUp, *chosen));
    present(*m_load, loadChart(closeUp, *chosen));
    present(*m_counters, counterChart(closeUp, *chosen));
    showMoment();
}

void TelemetryView::showMoment()
{
    if (!m_packetController.port())
        return;
    for (Chart* chart : {m_queue, m_load, m_counters})
        chart->setPlayhead(m_packetController.time() / timeUnitOf(m_packetController.packetRecording()->closeUp));
}

} // namespace planner
