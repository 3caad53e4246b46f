#pragma once

#include "study/figure_table.h"

namespace planner {

/// Figures in words, so that every page and document writes them alike.

/// A value in seconds, US dollars or shares.
QString formatFigure(const FigureSpec& spec, double value);
/// Marked where prices are missing, or a word where there is no value.
QString valueOf(const FigureSpec& spec, const Figures& figures);

/// The size of a difference. That between two shares is in points.
QString formatDifference(const FigureSpec& spec, double difference);

struct FigureChange {
    enum class Trend { None, Better, Worse };

    QString text;
    Trend trend = Trend::None;
};

/// As in "▲ 2.4 pts", however small.
FigureChange changeOf(const FigureSpec& spec, const Figures& before, const Figures& after);

/// As a chart has it: in per cent, in the currency on show, or in the row's unit of time. Zero where there is none.
double plottedValue(const FigureSpec& spec, const Figures& figures);
/// A pattern such as "%1 ms".
QString plottedUnitOf(const FigureSpec& spec);

QString whichIsBetter(const FigureSpec& spec);

} // namespace planner
