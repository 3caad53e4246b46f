#include "design/project.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/stage_cache.h"
#include "base/text.h"

#include <QRegularExpression>
#include <stdexcept>

namespace planner {
namespace {

template <class Items, class Key>
auto& withId(Items& items, Key id)
{
    const auto found = std::ranges::find(items, id, [](const auto& item) { return item.id; });
    if (found == items.end())
        throw std::out_of_range("the project has no such id");
    return *found;
}

Catalog priced(const Catalog& catalog, const std::vector<Fact>& prices)
{
    return catalog.with(prices);
}

NeedId addNeed(Project& project, Need need)
{
    need.id = {++project.lastId};
    return project.needs.emplace_back(std::move(need)).id;
}

NeedId findOrAddNeed(Project& project, const Need& wanted)
{
    if (std::ranges::count(project.needs, wanted) > 0)
        return wanted.id;
    const auto same = std::ranges::find_if(project.needs, [&](const Need& need) { return saySame(need, wanted); });
    return same == project.needs.end() ? addNeed(project, wanted) : same->id;
}

void dropUnansweredNeeds(Project& project)
{
    std::erase_if(project.needs, [&](const Need& need) { return project.designsAnswering(need.id) == 0; });
}

/// A layout that was fixed by hand suits only the model that it was fixed for.
void prepareFor(const Need& need, const Need& before, Design& design)
{
    for (JobSetup& setup : design.setups) {
        if (withId(need.jobs, setup.job).model != withId(before.jobs, setup.job).model)
            setup.freeLayout();
    }
}

} // namespace

const Design* Project::find(DesignId id) const
{
    const auto found = std::ranges::find(designs, id, &Design::id);
    return found == designs.end() ? nullptr : &*found;
}

const Design* Project::findNamed(const QString& name) const
{
    const auto found = std::ranges::find(designs, name, &Design::name);
    return found == designs.end() ? nullptr : &*found;
}

Design& Project::design(DesignId id)
{
    return withId(designs, id);
}

const Design& Project::design(DesignId id) const
{
    return withId(designs, id);
}

Need& Project::needOf(DesignId id)
{
    return withId(needs, design(id).need);
}

Plan Project::planOf(DesignId id) const
{
    const Design& one = design(id);
    return {withId(needs, one.need), one, withPrices(catalog, one.prices)};
}

int Project::designsAnswering(NeedId need) const
{
    return static_cast<int>(std::ranges::count(designs, need, &Design::need));
}

std::vector<DesignId> Project::compared(int most) const
{
    std::vector<DesignId> first(std::min(most, countOf(designs)));
    std::ranges::transform(std::span(designs).first(first.size()), first.begin(), &Design::id);
    std::vector<DesignId> ids = chosen.empty() ? first : chosen;
    if (decision && std::ranges::count(ids, decision->design) == 0) {
        ids.resize(std::min(countOf(ids), most - 1));
        ids.push_back(decision->design);
    }
    return ids;
}

void Project::decide(DesignId id, const QString& reasons)
{
    const QString words = reasons.simplified();
    if (words.size() > kLongestReasons)
        throw Refusal(Text::tr("The reasons have %1 characters, and the memo has room for %2.")
                          .arg(formatCount(countOf(words)), formatCount(kLongestReasons)));
    decision = {id, words};
}

std::vector<Plan> Project::comparedPlans() const
{
    std::vector<Plan> plans;
    for (const DesignId id : compared())
        plans.push_back(planOf(id));
    return plans;
}

QString Project::freeName(const QString& wanted) const
{
    constexpr int kRoomForNumber = 6;
    QString name = wanted.left(kLongestName);
    // The copy of "Plan 2" is "Plan 3", but that of "RoCE 400" is "RoCE 400 2".
    const QString withoutNumber = QString(wanted).remove(QRegularExpression(" \\d+$"));
    const QString stem = findNamed(withoutNumber) ? withoutNumber : wanted;
    for (int number = 2; findNamed(name); ++number)
        name = stem.left(kLongestName - kRoomForNumber) + u' ' + QString::number(number);
    return name;
}

void Project::checkNewName(const QString& name) const
{
    if (name.trimmed().isEmpty() || name.size() > kLongestName)
        throw Refusal(Text::tr("A design needs a name of 1 to %1 characters.").arg(kLongestName));
    if (findNamed(name))
        throw Refusal(Text::tr("The project already has a design named %1.").arg(quoted(name)));
}

void Project::checkParts() const
{
    catalog->server(ServerGroup().server);
    for (const Design& one : designs) {
        const Plan plan = planOf(one.id);
        plan.server();
        if (!one.growth.server.isEmpty())
            plan.catalog->server(one.growth.server);
    }
}

DesignId Project::add(const Plan& plan)
{
    checkNewName(plan.design.name);
    if (countOf(designs) >= kMostDesigns)
        throw Refusal(Text::tr("A project holds at most %1 designs. Start another project.").arg(kMostDesigns));
    Design added = plan.design;
    added.need = findOrAddNeed(*this, plan.need);
    added.id = {++lastId};
    if (!chosen.empty() && countOf(chosen) < kMostCompared)
        chosen.push_back(added.id);
    return designs.emplace_back(std::move(added)).id;
}

DesignId Project::adopt(Plan plan)
{
    for (const Design& known : designs) {
        Design renamed = plan.design;
        std::tie(renamed.id, renamed.need, renamed.name) = std::tie(known.id, known.need, known.name);
        if (renamed == known && saySame(plan.need, needOf(known.id)))
            return known.id;
    }
    plan.design.name = freeName(plan.design.name);
    return add(plan);
}

void Project::update(const Plan& plan)
{
    Need& need = needOf(plan.design.id);
    for (Design& other : designs) {
        if (other.need == need.id)
            prepareFor(plan.need, need, other);
    }
    const NeedId id = need.id;
    need = plan.need;
    (design(plan.design.id) = plan.design).need = need.id = id;
}

void Project::updateAlone(const Plan& plan)
{
    const NeedId need = findOrAddNeed(*this, plan.need);
    (design(plan.design.id) = plan.design).need = need;
    dropUnansweredNeeds(*this);
}

void Project::separateNeed(DesignId id)
{
    if (designsAnswering(design(id).need) > 1)
        design(id).need = addNeed(*this, needOf(id));
}

void Project::shareNeed(const std::vector<DesignId>& ids, DesignId with)
{
    for (const DesignId id : ids) {
        prepareFor(needOf(with), needOf(id), design(id));
        design(id).need = design(with).need;
    }
    dropUnansweredNeeds(*this);
}

void Project::remove(DesignId id)
{
    std::erase_if(designs, [id](const Design& one) { return one.id == id; });
    std::erase(chosen, id);
    if (decision && decision->design == id)
        decision.reset();
    dropUnansweredNeeds(*this);
}

Project projectOf(const std::vector<Plan>& plans)
{
    Project project;
    for (const Plan& plan : plans)
        project.add(plan);
    return project;
}

Project withoutRecords(Project project)
{
    project.snapshots = {};
    project.paperwork = {};
    project.bids = {};
    project.acceptanceLogs = {};
    return project;
}

std::shared_ptr<const Catalog> withPrices(const std::shared_ptr<const Catalog>& catalog,
                                          const std::vector<Fact>& prices)
{
    static Cached<priced> cached(32);
    return prices.empty() ? catalog : cached(*catalog, prices);
}

void setOwnPrices(Design& design, const std::vector<Fact>& prices)
{
    for (const Fact& price : prices) {
        dropOwnPrices(design, {price});
        design.prices.push_back(price);
    }
}

void dropOwnPrices(Design& design, const std::vector<Fact>& prices)
{
    for (const Fact& price : prices)
        std::erase_if(design.prices,
                      [&](const Fact& own) { return own.part == price.part && own.attribute == price.attribute; });
}

bool saySame(Need a, const Need& b)
{
    a.id = b.id;
    return a == b;
}

} // namespace planner
