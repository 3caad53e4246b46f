# For developers, so it is built only where its solver is installed.
find_plain_library(CMinpack HEADER cminpack.h FOLDER cminpack-1 LIBRARY cminpack)
if(TARGET CMinpack)
    add_executable(fit-calibration least_squares.cpp main.cpp)
    target_include_directories(fit-calibration PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(fit-calibration PRIVATE planner_study CMinpack)
endif()
