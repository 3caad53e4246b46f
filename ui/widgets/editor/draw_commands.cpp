#include "ui/widgets/editor/draw_commands.h"

#include "hardware/drawing/tidy.h"
#include "io/drawing_json.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/design_form.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/editor/device_list.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMimeData>
#include <QSpinBox>

namespace planner {
namespace {

constexpr QLatin1String kDrawingMimeType("application/x-fabric-planner-drawing");

/// After the last of their kind, or at the start of the row where tidying would put them.
std::vector<QPointF> nextPositions(const Drawing& drawing, DeviceKind kind, int count)
{
    QPointF next(kColumnPitch / 2, (1 - levelOf(kind)) * kTierPitch);
    bool isFirst = true;
    for (const DrawnDevice& device : drawing.devices) {
        if (levelOf(device.kind) == levelOf(kind) &&
            (std::exchange(isFirst, false) || device.position.x() + kColumnPitch > next.x()))
            next = device.position + QPointF(kColumnPitch, 0);
    }
    std::vector<QPointF> positions(count);
    for (int index = 0; index < count; ++index)
        positions[index] = next + QPointF(index * kColumnPitch, 0);
    return positions;
}

} // namespace

DrawCommands::DrawCommands(Editor& editor, ProjectDocument& document, const Actions& actions, QWidget* parent)
    : QObject(parent), m_editor(editor), m_document(document), m_actions(actions), m_parent(parent)
{
    const Actions::Draw& draw = actions.draw;
    connect(draw.addDevices, &QAction::triggered, this, &DrawCommands::addDevices);
    connect(draw.connectTo, &QAction::triggered, this, &DrawCommands::connectTo);
    connect(draw.copy, &QAction::triggered, this, &DrawCommands::copy);
    connect(draw.cut, &QAction::triggered, this, [this] {
        copy();
        remove();
    });
    connect(draw.paste, &QAction::triggered, this, &DrawCommands::paste);
    connect(draw.duplicate, &QAction::triggered, this,
            [this] { duplicate(DeviceSet(m_editor.selection().devices)); });
    connect(draw.duplicatePod, &QAction::triggered, this,
            [this] { duplicate(podAround(drawing(), m_editor.selection().devices)); });
    connect(draw.rename, &QAction::triggered, this, &DrawCommands::rename);
    connect(draw.remove, &QAction::triggered, this, &DrawCommands::remove);
    connect(draw.regenerate, &QAction::triggered, this, &DrawCommands::regenerate);
    connect(draw.tidy, &QAction::triggered, this, [this] {
        m_editor.edit(tr("Tidy into tiers"), [&](Drawing& drawing, const DrawingParts&) {
            tidy(drawing);
            return m_editor.selection();
        });
        emit m_editor.wantsFit();
    });
    for (const Tier tier : kTiers) {
        connect(draw.turnInto[static_cast<int>(tier)], &QAction::triggered, this, [this, tier] {
            m_editor.edit(tr("Change tier"), [&](Drawing& drawing, const DrawingParts&) {
                setSwitchKind(drawing, m_editor.selection().devices, kindOf(tier));
                return m_editor.selection();
            });
        });
    }
    connectSelecting();
    connect(&editor, &Editor::changed, this, &DrawCommands::enableActions);
    connect(&editor, &Editor::selectionChanged, this, &DrawCommands::enableActions);
    enableActions();
}

void DrawCommands::connectSelecting()
{
    const Actions::Draw& draw = m_actions.draw;
    connect(draw.selectAll, &QAction::triggered, this, [this] {
        DeviceSet all;
        for (const DrawnDevice& device : drawing().devices)
            all.insert(all.end(), device.id);
        m_editor.select({all, {}});
    });
    connect(draw.selectTier, &QAction::triggered, this, [this] {
        m_editor.select({tierAround(drawing(), m_editor.selection().devices), {}});
    });
    connect(draw.selectPod, &QAction::triggered, this, [this] {
        m_editor.select({podAround(drawing(), m_editor.selection().devices), {}});
    });
    connect(draw.selectLinks, &QAction::triggered, this, [this] {
        m_editor.select({{}, bundlesOf(drawing(), m_editor.selection().devices)});
    });
}

void DrawCommands::enableActions()
{
    const Actions::Draw& draw = m_actions.draw;
    const bool canEdit = m_editor.canEdit();
    const bool hasDevices = canEdit && !m_editor.selection().devices.empty();
    for (QAction* action : {draw.addDevices, draw.paste, draw.selectAll, draw.tidy})
        action->setEnabled(canEdit);
    for (QAction* action : QList{draw.connectTo, draw.cut, draw.copy, draw.duplicate, draw.duplicatePod,
                                 draw.rename, draw.selectTier, draw.selectPod, draw.selectLinks} +
                               draw.turnInto)
        action->setEnabled(hasDevices);
    draw.remove->setEnabled(canEdit && !m_editor.selection().isEmpty());
    draw.regenerate->setEnabled(bool(m_document.plan().hardware().drawing));

    // The keys that duplicate and rename go to the selection, and without one to the design.
    for (const auto& [ofDevices, ofDesign] :
         {std::pair(draw.duplicate, m_actions.duplicateDesign), {draw.rename, m_actions.renameDesign}}) {
        const QList<QKeySequence> keys = ofDevices->shortcuts() + ofDesign->shortcuts();
        const bool hasSelection = draw.remove->isEnabled();
        (hasSelection ? ofDesign : ofDevices)->setShortcuts(QList<QKeySequence>());
        (hasSelection ? ofDevices : ofDesign)->setShortcuts(keys);
    }
}

void DrawCommands::addDevices()
{
    FormDialog dialog(m_parent, tr("Add Devices"), tr("Add"));
    auto* kinds = dialog.addRow(tr("&Kind"), "addedKind", new ComboBox);
    for (const Tool tool : {Tool::Server, Tool::Rack, Tool::Leaf, Tool::Spine, Tool::Core, Tool::OtherHost})
        kinds->addItem(labelOf(tool), static_cast<int>(tool));
    auto* count = dialog.addRow(tr("How &many"), "addedCount", new QSpinBox);
    count->setRange(1, 4096);
    count->setButtonSymbols(QSpinBox::NoButtons);
    if (dialog.exec() != QDialog::Accepted || !m_editor.canEdit())
        return;
    const auto tool = static_cast<Tool>(kinds->currentData().toInt());
    m_editor.place(tool, nextPositions(drawing(), kindPlacedBy(tool).value_or(DeviceKind::Server), count->value()));
    emit m_editor.wantsFit();
}

void DrawCommands::connectTo()
{
    const DeviceSet from = m_editor.selection().devices;
    FormDialog dialog(m_parent, tr("Connect To"), tr("Connect"));
    auto* list = dialog.addRow(tr("&Devices"), "targets", new DeviceList);
    list->setView(m_editor.view());
    list->setMinimumHeight(240);
    QLabel* outcome = dialog.addNote(tr("Type a name or a tier, or choose from the list."));
    dialog.setAcceptable(false);
    connect(list, &DeviceList::selectionChanged, &dialog, [&] {
        const Joining connection = m_editor.connection(from, list->selected());
        outcome->setText(connection.description);
        dialog.setAcceptable(!connection.cables.empty());
    });
    if (dialog.exec() == QDialog::Accepted)
        m_editor.join(from, list->selected());
}

void DrawCommands::copy() const
{
    auto* data = new QMimeData;
    data->setData(kDrawingMimeType, jsonOf(copyOf(drawing(), m_editor.selection().devices)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void DrawCommands::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(kDrawingMimeType))
        return emit m_editor.said(tr("There are no devices on the clipboard."), true);
    if (m_editor.edit(tr("Paste"), [&](Drawing& drawing, const DrawingParts&) {
            return Selection{planner::paste(drawing, drawingFromJson(data->data(kDrawingMimeType))), {}};
        }))
        emit m_editor.wantsFit();
}

void DrawCommands::duplicate(const DeviceSet& devices)
{
    if (m_editor.edit(tr("Duplicate %Ln device(s)", nullptr, countOf(devices)),
                      [&](Drawing& drawing, const DrawingParts& parts) {
                          return Selection{planner::duplicate(drawing, devices, parts), {}};
                      })) {
        emit m_editor.wantsFit();
        emit m_editor.said(tr("The copies are linked to each other like the originals. They got uplinks wherever "
                              "the switches above had free ports."),
                           false);
    }
}

void DrawCommands::rename()
{
    const Selection selection = m_editor.selection();
    bool accepted = false;
    const QString name = QInputDialog::getText(
        m_parent, tr("Rename"),
        selection.devices.size() == 1 ? tr("Name:")
                                      : tr("Name of the first device (the others are numbered from it):"),
        QLineEdit::Normal, drawing().find(*selection.devices.begin())->name, &accepted);
    if (accepted) {
        m_editor.edit(tr("Rename %Ln device(s)", nullptr, countOf(selection.devices)),
                      [&](Drawing& drawing, const DrawingParts&) {
                          renameDevices(drawing, selection.devices, name);
                          return Selection(selection);
                      });
    }
}

void DrawCommands::remove()
{
    const Selection& selection = m_editor.selection();
    m_editor.edit(selection.devices.empty() ? tr("Delete %Ln link(s)", nullptr, m_editor.linksIn(selection.bundles))
                                            : tr("Delete %Ln device(s)", nullptr, countOf(selection.devices)),
                  [&](Drawing& drawing, const DrawingParts&) {
                      removeBundles(drawing, selection.bundles);
                      removeDevices(drawing, selection.devices);
                      return Selection();
                  });
}

void DrawCommands::regenerate()
{
    Plan plan = m_document.plan();
    plan.hardware().drawing = {};
    if (mayDiscardDrawing(m_document.plan(), m_parent))
        m_document.edit(tr("Regenerate"), plan);
}

} // namespace planner
