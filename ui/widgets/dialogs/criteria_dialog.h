#pragma once

class QWidget;

namespace planner {

class ProjectDocument;

/// The award criteria, their weights and the formula for the cost, as one step of undo.
void askForCriteria(QWidget* parent, ProjectDocument& document);

} // namespace planner
