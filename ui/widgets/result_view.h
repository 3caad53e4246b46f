#pragma once

#include <QWidget>

namespace planner {

/// A view that is costly to fill. It waits until it can be seen, and fills again when the theme changes.
class ResultView : public QWidget {
public:
    void invalidate();

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool m_isStale = true;
};

} // namespace planner
