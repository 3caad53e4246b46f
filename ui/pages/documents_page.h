#pragma once

#include "ui/documents/document.h"
#include "ui/state/scheduler.h"
#include "ui/widgets/result_view.h"

namespace planner {

class Actions;
class PagePreview;
class ProjectDocument;

/// The brief of the design on show, ready to run on a worker.
std::function<Document(Evaluator&, const CancelToken&)> briefJob(const ProjectDocument& document);

/// The cluster brief exactly as it will leave, and the choices that only it shows.
class DocumentsPage : public ResultView {
    Q_OBJECT

public:
    DocumentsPage(ProjectDocument& document, Scheduler& scheduler, const Actions& actions);

private:
    void refresh() override;

    ProjectDocument& m_document;
    LatestJob m_job;
    PagePreview* m_preview;
};

} // namespace planner
