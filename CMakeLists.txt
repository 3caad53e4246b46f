cmake_minimum_required(VERSION 3.24)
project(FabricPlanner VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(PLANNER_BATCHES "Compile neighbouring sources together, which makes a full build several times as fast" ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, another checkout of the same sources hits the cache too.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

# Parsing these again for every file would be half of the build.
set(CORE_HEADERS <QCoreApplication> <QDate> <QHash> <QLocale> <QRegularExpression> <QStringList>
    <algorithm> <cmath> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span> <variant> <vector>)
set(DRAWING_HEADERS ${CORE_HEADERS} <QColor> <QFont> <QPainter>)
set(WINDOW_HEADERS ${DRAWING_HEADERS} <QAction> <QBoxLayout> <QComboBox> <QLabel> <QPushButton> <QTableWidget>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets Charts Sql Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
include(cmake/find_plain_library.cmake)
find_plain_library(XlsxWriter HEADER xlsxwriter.h LIBRARY xlsxwriter REQUIRED)
find_plain_library(Zip HEADER zip.h LIBRARY zip REQUIRED)
find_plain_library(Poppler HEADER poppler-document.h FOLDER poppler/cpp LIBRARY poppler-cpp REQUIRED)

# The moc of Qt 6.4 cannot parse GCC's <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
# No header is generated, so the moc need not wait for the libraries below.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Without fused multiply-adds, a seed gives the same figures on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off)
    # GCC spends a fifth of its time collecting garbage, unless it may first use as much memory as a batch needs anyway.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
    # For code that only reads files, or arranges widgets and text.
    set(LIGHT_OPTIMIZATION $<$<CONFIG:Release>:-Og>)
endif()
if(MINGW)
    # A batch has more sections than a plain object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    # Every thread gets as much stack as on Linux, for which the readers' limits on nesting were chosen.
    add_link_options(LINKER:--stack,8388608)
endif()

# A library, planner_FOLDER, of all the sources under the folder. The other arguments are the libraries that it links.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    add_library(planner_${folder} STATIC ${sources})
    target_link_libraries(planner_${folder} ${ARGN})
    # Each batch spends seconds on the same headers, so they are few, and of equal size.
    list(LENGTH sources count)
    math(EXPR size "${count} / ((${count} + 47) / 48) + 1")
    set_target_properties(planner_${folder} PROPERTIES UNITY_BUILD ${PLANNER_BATCHES} UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# Tells Windows, among other things, that the program's arguments and paths are in UTF-8.
if(WIN32)
    enable_language(RC)
    configure_file(app/windows/program.rc.in program.rc @ONLY)
    set(WINDOWS_RESOURCES ${PROJECT_BINARY_DIR}/program.rc)
endif()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(tools/packaging)
add_subdirectory(tools/fit)
add_subdirectory(tools/fuzz)
add_subdirectory(tests/benchmarks)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
