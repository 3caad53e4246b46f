#include "purchase/acceptance/judged_run.h"

#include "base/text.h"

namespace planner {

QString keyOf(TestVerdict verdict)
{
    return std::array{"pass", "fail", "unknown"}.at(static_cast<size_t>(verdict));
}

QString labelOf(TestVerdict verdict)
{
    return std::array{Text::tr("Pass"), Text::tr("Fail"), Text::tr("Not proven")}.at(static_cast<size_t>(verdict));
}

double JudgedRun::margin() const
{
    const std::optional<Sample> sample = run.deciding();
    if (sample && latencyLimit > Duration())
        return latencyLimit / sample->time;
    return sample && limit > Rate() ? sample->rate / limit : 0;
}

} // namespace planner
