#pragma once

#include "base/table/workbook.h"
#include "report/blocks/chart_spec.h"
#include "ui/render/scene/scene.h"

namespace planner {

/// The pieces of XML that slides and their charts share. Lengths are in points.

/// Binds the prefixes a, c, p and r.
QString drawingNamespaces();
QString emuOf(double points);
QString fillOf(const QColor& colour);
/// A paragraph for each line. `properties` are the attributes and `bullet` the content of each one's a:pPr.
QString paragraphsOf(const Label& label, const QString& properties = {}, const QString& bullet = {});

/// A chart of bars that lie down, and the sheet that holds its numbers. It refers to the workbook as "data".
QString nativeChartOf(const ChartSpec& chart, int textSize);
Sheet sheetOf(const ChartSpec& chart);

} // namespace planner
