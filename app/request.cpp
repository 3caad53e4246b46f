#include "app/request.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/fields.h"
#include "io/project_file.h"

namespace planner {
namespace {

ChosenDesign savedDesign(const QString& path, const std::optional<QString>& name)
{
    const Project project = loadProject(path).project;
    const std::optional<int> index = name ? project.indexOf(*name) : 0;
    if (index)
        return {project.designs[*index], project.catalog};
    constexpr qsizetype kMostListed = 5;
    QStringList names;
    for (const Design& design : project.designs)
        names += quoted(design.name);
    const QString listed = names.mid(0, kMostListed).join(", ") + (names.size() > kMostListed ? ", …" : "");
    throw Refusal(
        Text::tr("%1 has no design named %2. It has %3.").arg(path, quoted(name.value_or(QString())), listed));
}

} // namespace

ChosenDesign chooseDesign(const Request& request)
{
    ChosenDesign chosen =
        request.projectFile ? savedDesign(*request.projectFile, request.designName) : ChosenDesign();
    for (const Field& field : designFields()) {
        const auto option = request.designOptions.find(field.key);
        try {
            if (option != request.designOptions.end())
                field.write(chosen.design, option->second, *chosen.catalog);
        } catch (const Refusal& refusal) {
            throw Refusal(QStringLiteral("--%1: %2").arg(field.key, refusal.message()));
        }
    }
    return chosen;
}

} // namespace planner
