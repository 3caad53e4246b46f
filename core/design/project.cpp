#include "design/project.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"

namespace planner {

std::optional<int> Project::indexOf(const QString& name) const
{
    for (int i = 0; i < countOf(designs); ++i) {
        if (designs[i].name == name)
            return i;
    }
    return std::nullopt;
}

QString Project::freeName(const QString& wanted) const
{
    constexpr int kRoomForNumber = 6;
    QString name = wanted.left(kLongestName);
    for (int number = 2; indexOf(name); ++number)
        name = wanted.left(kLongestName - kRoomForNumber) + u' ' + QString::number(number);
    return name;
}

void Project::checkNewName(const QString& name) const
{
    if (name.trimmed().isEmpty() || name.size() > kLongestName)
        throw Refusal(Text::tr("A design needs a name of 1 to %1 characters.").arg(kLongestName));
    if (indexOf(name))
        throw Refusal(Text::tr("The project already has a design named %1.").arg(quoted(name)));
}

void Project::add(Design design)
{
    checkNewName(design.name);
    if (countOf(designs) >= kMostDesigns)
        throw Refusal(Text::tr("A project holds at most %1 designs. Start another project.").arg(kMostDesigns));
    designs.push_back(std::move(design));
}

} // namespace planner
