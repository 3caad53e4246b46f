#pragma once

#include <QWidget>

class QLabel;

namespace planner {

class Simulation;

/// MFU, step time, price and tail latency, each with its change since the last edit. Dimmed while out of date.
class HeadlineFigures : public QWidget {
    Q_OBJECT

public:
    explicit HeadlineFigures(const Simulation& simulation);

private:
    struct Tile {
        QLabel* value = nullptr;
        QLabel* change = nullptr;
    };

    void refresh();

    const Simulation& m_simulation;
    std::vector<Tile> m_tiles;
};

} // namespace planner
