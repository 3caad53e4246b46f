#include "purchase/topology/imported_design.h"

#include "base/direction.h"
#include "base/text.h"
#include "design/project.h"
#include "hardware/drawing/tidy.h"

#include <QFileInfo>

#include <algorithm>
#include <bit>

namespace planner {
namespace {

// Fewer GPUs than these may not hold the default model.
constexpr int kFewestForDefaultModel = 128;

/// The planes that give each adapter the speed of the drawing's server links.
int planesOf(const Drawing& drawing, Rate ratePerNic)
{
    Rate fastest;
    for (const DrawnCable& cable : drawing.cables) {
        if (drawing.find(cable.lower)->kind == DeviceKind::Server)
            fastest = std::max(fastest, cable.rate);
    }
    return fastest == Rate() ? 1
                             : std::max(1, static_cast<int>(ratePerNic / std::max(fastest, kPortSpeeds.front())));
}

} // namespace

Plan importedDesign(const QString& path, const Survey& survey, const ImportAnswers& answers,
                    const std::shared_ptr<const Catalog>& catalog)
{
    ImportedFabric fabric = drawingFrom(survey, answers, *catalog);
    tidy(fabric.drawing);
    fabric.drawing.assumptions +=
        Text::tr("We assume that the servers are %1 on %2. Everything is priced as if it were bought new.")
            .arg(catalog->server(answers.server).name, labelOf(answers.fabric));
    Plan plan = newPlan();
    plan.catalog = catalog;
    if (const QString name =
            withoutDirectionMarks(QFileInfo(path).completeBaseName()).simplified().left(kLongestName);
        !name.isEmpty())
        plan.design.name = name;
    plan.group().server = answers.server;
    plan.group().adapters = fabric.adapters;
    setFabric(plan, answers.fabric);
    plan.fabric().ratePerNic = fabric.ratePerNic;
    plan.fabric().planes = planesOf(fabric.drawing, fabric.ratePerNic);
    setDrawing(plan, std::move(fabric.drawing));
    if (plan.group().gpus < kFewestForDefaultModel)
        setModel(plan, modelPreset("llama-3-8b"));
    plan.job().globalBatch = std::max(
        plan.job().globalBatch, static_cast<int>(std::bit_floor(static_cast<unsigned>(plan.group().gpus)) / 2));
    return plan;
}

} // namespace planner
