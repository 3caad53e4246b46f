#include "study/decision/what_if.h"

#include "base/format.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/fields.h"

#include <QDate>

namespace planner {

namespace {

/// Empty where the part has no price.
std::vector<Fact> repriced(const WhatIf& whatIf, const Catalog& catalog)
{
    const Fact* known = catalog.find(whatIf.repricedPart, "price");
    if (!known || known->value.isEmpty())
        return {};
    Fact price = *known;
    price.part = whatIf.repricedPart;
    price.value = plainNumber(catalog.number(price.part, price.attribute) * whatIf.priceFactor);
    price.provenance = {Text::tr("What-if: %1 on the price of %2 %3")
                            .arg(formatMargin(whatIf.priceFactor - 1), known->value, known->unit),
                        known->provenance.basis == Basis::Entered ? Basis::Entered : Basis::Estimate,
                        QDate::currentDate().toString(Qt::ISODate)};
    return {price};
}

} // namespace

Project applied(const WhatIf& whatIf, Project project)
{
    constexpr int kLargestBatch = 1 << 20;
    const auto scaled = [&](int count, int most) { return std::clamp(qRound(count * whatIf.gpuFactor), 1, most); };
    const Project before = project;
    for (const DesignId id : before.compared()) {
        Plan plan = before.planOf(id);
        applySettings(plan, whatIf.settings);
        plan.job().globalBatch = scaled(plan.job().globalBatch, kLargestBatch);
        if (!plan.hardware().drawing)
            plan.group().gpus = scaled(plan.group().gpus, kMostGpus);
        project.update(plan);
    }
    if (whatIf.priceFactor == 1)
        return project;
    for (Design& design : project.designs) {
        if (design.hasOwn(whatIf.repricedPart))
            setOwnPrices(design, repriced(whatIf, *before.planOf(design.id).catalog));
    }
    project.catalog = std::make_shared<const Catalog>(project.catalog->with(repriced(whatIf, *project.catalog)));
    return project;
}

} // namespace planner
