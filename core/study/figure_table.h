#pragma once

#include "design/job.h"
#include "study/figures.h"

#include <functional>

namespace planner {

struct Evaluation;
struct Plan;

/// The unit in which charts and JSON give a figure. It also decides how the figure is written.
enum class FigureUnit {
    Share,
    Factor,
    Number,
    TokenRate,
    Seconds,
    Milliseconds,
    Microseconds,
    Days,
    Kilowatts,
    Money,
    SmallMoney
};
enum class Better { Higher, Lower };

/// One row of the table of figures, which feeds the pages, the charts, the commands' JSON and the project file.
struct FigureSpec {
    FigureId id;
    /// Its key in the JSON of `simulate` and `serve`, with a dot before that of an inner object. May be empty.
    QString json;
    FigureUnit unit = FigureUnit::Number;
    /// In seconds, US dollars or shares. Empty where the design has no such figure.
    std::function<std::optional<double>(const Evaluation&)> read;
    /// Without one, the window does not list it.
    QString label = {};
    QString help = {};
    Better better = Better::Lower;
    /// The kind of job that it is listed for. Empty for both.
    std::optional<JobKind> onlyOf = {};
    /// What is written in place of a zero, where that is no measurement.
    QString (*whyZero)(const Figures&) = nullptr;

    bool isMoney() const { return unit == FigureUnit::Money || unit == FigureUnit::SmallMoney; }
    bool appliesTo(JobKind kind) const { return !label.isEmpty() && onlyOf.value_or(kind) == kind; }
    /// Empty where it does not apply, or is no measurement.
    std::optional<double> shownValue(const Figures& figures) const;
    /// From seconds to the row's unit. Other values stay as they are.
    double inUnit(double value) const;
};

/// In the order in which the window lists them.
const std::vector<FigureSpec>& figureTable();
const FigureSpec& specOf(FigureId figure);
Figures figuresOf(const Evaluation& evaluation);
/// The four above every page. What the need limits takes the place of what means less to a buyer.
std::vector<FigureId> headlineFiguresOf(const Plan& plan);

} // namespace planner
