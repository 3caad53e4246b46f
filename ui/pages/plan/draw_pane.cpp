#include "ui/pages/plan/draw_pane.h"

#include "ui/state/workspace.h"
#include "ui/widgets/actions/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editor/device_list.h"
#include "ui/widgets/editor/draw_commands.h"
#include "ui/widgets/editor/palette.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace planner {

DrawPane::DrawPane(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_canvas(new DrawingCanvas(workspace.editor)),
      m_message(makeYieldingLabel(Role::Muted))
{
    m_message->setObjectName("drawMessage");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_message);
    setFocusProxy(m_canvas);

    new DrawCommands(workspace.editor, workspace.document, actions, this);
    m_actions.draw.menu->addSeparator();
    m_actions.draw.menu->addMenu(tr("E&xport the View"))->addActions(m_canvas->actions());
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_canvas, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_actions.draw.menu->popup(m_canvas->mapToGlobal(point)); });
    connect(&workspace.editor, &Editor::said, this, &DrawPane::say);
    connect(&workspace.editor, &Editor::toolChanged, this, &DrawPane::showHint);
    connect(&workspace.editor, &Editor::selectionChanged, this, &DrawPane::showHint);
}

QWidget* DrawPane::makeSidePanel()
{
    Editor& editor = m_workspace.editor;
    auto* devices = new DeviceList;
    connect(&editor, &Editor::changed, devices, [devices, &editor] { devices->setView(editor.view()); });
    connect(&editor, &Editor::selectionChanged, devices,
            [devices, &editor] { devices->setSelected(editor.selection().devices); });
    connect(devices, &DeviceList::selectionChanged, &editor, [devices, &editor] {
        editor.reveal({devices->selected(), {}});
    });
    connect(m_actions.draw.find, &QAction::triggered, devices, [this, devices] {
        m_actions.mode(Actions::Mode::Draw)->trigger();
        devices->setFocus(Qt::TabFocusReason);
    });

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(5, 0, 5, 0);
    column->setSpacing(10);
    column->addWidget(new Palette(editor, m_workspace.document));
    column->addWidget(devices, 1);
    return makeScrollArea(panel);
}

QWidget* DrawPane::makeHeading()
{
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    for (const auto& [action, text] : {std::pair(m_actions.newDrawing, tr("Blank canvas")),
                                       {m_actions.draw.regenerate, tr("Regenerate…")},
                                       {m_actions.draw.tidy, tr("Tidy")}}) {
        QToolButton* button = makeToolButton(action, text);
        setRole(button, Role::Link);
        row->addWidget(button);
    }
    return heading;
}

void DrawPane::say(const QString& message, bool isProblem)
{
    setRole(m_message, isProblem ? Role::Worse : Role::Muted);
    m_message->setText(message);
}

void DrawPane::showHint()
{
    const Editor& editor = m_workspace.editor;
    const bool hasDevices = !editor.selection().devices.empty();
    if (editor.tool() == Tool::Connect)
        say(hasDevices ? tr("Drag a box around the devices that you want to connect the selection to.")
                       : tr("Drag from one device to another, or first select several with a box."),
            false);
    else if (hasDevices)
        say(tr("To connect the whole selection, drag from a handle to another device. Hold Shift to connect it to "
               "that device's whole tier."),
            false);
    else if (editor.tool() != Tool::Select)
        say(tr("Click to place one, or drag to place a row. Esc goes back to selecting."), false);
    else if (!editor.selection().bundles.empty())
        say(tr("Change the links' speed or number on the left, or press Delete."), false);
    else if (!m_workspace.document.plan().hardware().drawing)
        say(tr("The planner generated this fabric. Once you edit it, it becomes your own drawing."), false);
    else
        say(tr("Click or drag a box to select, and double-click for a whole tier. Space+drag pans, and Ctrl+wheel "
               "zooms."),
            false);
}

void DrawPane::showEvent(QShowEvent* /*event*/)
{
    m_workspace.editor.setActive(true);
}

void DrawPane::hideEvent(QHideEvent* /*event*/)
{
    m_workspace.editor.setActive(false);
}

} // namespace planner
