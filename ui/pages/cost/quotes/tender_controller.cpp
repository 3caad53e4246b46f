#include "ui/pages/cost/quotes/tender_controller.h"

#include "base/arithmetic.h"
#include "purchase/quotes/quote_reader.h"

namespace planner {

TenderController::TenderController(ProjectDocument& document, Scheduler& scheduler)
    : m_document(document), m_scheduler(scheduler), m_job(scheduler, Urgency::VisibleDesign),
      m_reading(scheduler, Urgency::VisibleDesign)
{
    connect(&document, &ProjectDocument::changed, this, &TenderController::follow);
    connect(&document, &ProjectDocument::paperworkChanged, this, &TenderController::follow);
    follow();
}

const Offer* TenderController::offer() const
{
    return m_current < countOf(m_tender->offers) ? &m_tender->offers[m_current] : nullptr;
}

const Bid* TenderController::bid() const
{
    return offer() ? &m_project.bids.quotes[m_current] : nullptr;
}

void TenderController::select(int quote)
{
    if (quote != m_current && quote >= 0 && quote < countOf(m_tender->offers)) {
        m_current = quote;
        emit changed();
    }
}

void TenderController::follow()
{
    const Project& project = m_document.project();
    const auto show = [this, project](const std::shared_ptr<const Tender>& tender) {
        m_project = project;
        m_tender = tender;
        m_isBusy = false;
        m_current = std::clamp(std::exchange(m_wanted, {}).value_or(m_current), 0,
                               std::max(0, countOf(tender->offers) - 1));
        emit changed();
    };
    if (project.bids.quotes.empty()) {
        m_job.cancel();
        if (m_isBusy || !m_tender->offers.empty())
            show(std::make_shared<const Tender>());
        return;
    }
    const bool hasStray =
        std::ranges::any_of(project.bids.quotes, [&](const Bid& bid) { return !project.find(bid.design); });
    if (!m_isBusy && !hasStray && project.bids == m_project.bids && project.catalog == m_project.catalog &&
        project.designs == m_project.designs && project.needs == m_project.needs &&
        project.paperwork == m_project.paperwork)
        return;
    m_isBusy = true;
    m_job.start(
        [project, shown = m_document.current()](Evaluator& evaluator, const CancelToken& cancel) {
            return std::make_shared<const Tender>(
                tenderOf(project, shown, QDate::currentDate(), evaluator, cancel));
        },
        show);
}

void TenderController::addFiles(const QStringList& paths)
{
    // A second drop restarts the job, so it takes the files of the first along.
    m_arriving += paths;
    m_reading.start(
        [all = m_arriving, currency = m_document.catalog().currency().code](Evaluator&, const CancelToken& cancel) {
            Arrivals arrivals;
            for (const QString& path : all) {
                cancel.throwIfCancelled();
                try {
                    const Bid bid = loadBid(path);
                    // A table in which no line was found is kept, so that its columns can be named.
                    if (const Quote quote = readQuote(bid, currency); quote.columns.size() < 3)
                        checkHasLines(quote, bid.fileName);
                    arrivals.bids.push_back(bid);
                } catch (const Refusal& refusal) {
                    arrivals.problems += refusal.message();
                }
            }
            return arrivals;
        },
        [this](const Arrivals& arrivals) { admit(arrivals); });
}

void TenderController::admit(Arrivals arrivals)
{
    m_arriving.clear();
    Project project = m_document.project();
    std::optional<int> first;
    for (Bid& bid : arrivals.bids) {
        bid.design = m_document.current();
        try {
            const int place = addBid(project.bids, bid);
            first = first.value_or(place);
        } catch (const Refusal& refusal) {
            arrivals.problems += refusal.message();
            break;
        }
    }
    const int added = countOf(project.bids.quotes) - countOf(m_document.project().bids.quotes);
    m_document.replace(tr("Add quotes"), project);
    if (m_isBusy)
        m_wanted = first;
    else
        select(first.value_or(m_current));
    emit filesRead(added, arrivals.problems);
}

void TenderController::change(const QString& stepName, const std::function<void(Bids&)>& edit)
{
    Project project = m_document.project();
    edit(project.bids);
    m_document.replace(stepName, project);
}

std::optional<int> TenderController::placeOfCurrent() const
{
    const std::vector<Bid>& quotes = m_document.project().bids.quotes;
    const bool isThere = bid() && m_current < countOf(quotes) && quotes[m_current].content == bid()->content;
    return isThere ? std::optional(m_current) : std::nullopt;
}

void TenderController::changeCurrent(const QString& stepName, const std::function<void(Bid&)>& edit)
{
    if (const std::optional<int> place = placeOfCurrent())
        change(stepName, [&](Bids& bids) { edit(bids.quotes[*place]); });
}

void TenderController::removeCurrent()
{
    if (const std::optional<int> place = placeOfCurrent())
        change(tr("Remove quote"), [&](Bids& bids) { bids.quotes.erase(bids.quotes.begin() + *place); });
}

} // namespace planner
