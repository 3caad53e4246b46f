#pragma once

#include <QWidget>
#include <memory>

class QLabel;
class QTableWidget;

namespace planner {

class AcceptanceCommands;
class WiringCanvas;
struct Assessment;
struct DrawingView;

/// The fabric as built against the design: on the drawing, as a list, and what it costs.
class WiringPane : public QWidget {
    Q_OBJECT
public:
    explicit WiringPane(AcceptanceCommands& commands);

    /// The assessment has a list of cables, and the view is of its design.
    void present(const std::shared_ptr<const Assessment>& assessment,
                 const std::shared_ptr<const DrawingView>& view);

private:
    std::shared_ptr<const Assessment> m_assessment;
    QLabel* m_cost;
    QLabel* m_basis;
    WiringCanvas* m_canvas;
    QTableWidget* m_faults;
};

} // namespace planner
