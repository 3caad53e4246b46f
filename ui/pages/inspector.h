#pragma once

#include <QWidget>

namespace planner {

class ProjectDocument;

/// The eight choices that matter most, and the rest under "Advanced".
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(ProjectDocument& document);

signals:
    void expanded(bool showsAdvanced);
};

} // namespace planner
