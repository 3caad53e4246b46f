#include "base/text.h"
#include "tests/benchmarks/window_benchmarks.h"
#include "ui/render/scene/bundled_fonts.h"
#include "ui/widgets/canvas/surface.h"

#include <QApplication>
#include <QStandardPaths>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    // The user's own settings stay out of it.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("fabric-planner-benchmarks");
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    planner::requestOpenGl();
    const QApplication application(argc, argv);
    planner::loadBundledFonts();
    planner::setUpLanguage();
    if (QCoreApplication::arguments().contains(planner::kStartOnly))
        planner::startWindow();
    else
        benchmark::RunSpecifiedBenchmarks();
}
