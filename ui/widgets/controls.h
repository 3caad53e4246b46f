#pragma once

#include <QComboBox>
#include <QLabel>

class QAbstractButton;
class QFrame;
class QPushButton;
class QScrollArea;
class QTableWidget;
class QToolButton;

/// The window's small parts. resources/window.qss styles them by their role.
namespace planner {

enum class Role {
    Panel,
    Card,
    Alert,
    Title,
    Strong,
    Body,
    Muted,
    Caption,
    Figure,
    Better,
    Worse,
    Primary,
    Link,
    Choice
};

void setRole(QWidget* widget, Role role);

/// Always plain text, since names come from users and files.
QLabel* makeLabel(Role role, const QString& text = {});
QLabel* makeWrappingLabel(Role role, const QString& text = {});
/// Is cut off rather than making its window wider.
QLabel* makeYieldingLabel(Role role);
QFrame* makeFrame(Role role);
QScrollArea* makeScrollArea(QWidget* content);
QTableWidget* makeReadOnlyTable(const QString& accessibleName);
/// Follows the action's enabled state, and triggers it.
QPushButton* makeButton(QAction* action, const QString& text);
QToolButton* makeToolButton(QAction* action, const QString& text = {});

/// Plain text as a tooltip that wraps.
QString asToolTip(const QString& text);
void showProblem(QWidget* parent, const QString& headline, const QString& cause);

/// Draws its own arrow, and lets the wheel scroll the form instead of changing the design.
class ComboBox : public QComboBox {
public:
    ComboBox();
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace planner
