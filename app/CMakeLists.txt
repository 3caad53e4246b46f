add_compile_options(${LIGHT_OPTIMIZATION})
add_layer(commands PUBLIC planner_window PRIVATE CLI11::CLI11)
target_precompile_headers(planner_commands REUSE_FROM planner_state)
target_compile_definitions(planner_commands PUBLIC PLANNER_VERSION="${PROJECT_VERSION}")
# The macros of <windows.h> must not reach other files.
set_source_files_properties(commands/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(add_program name)
    add_executable(${name} ${ARGN} main.cpp ${WINDOWS_RESOURCES})
    target_link_libraries(${name} PRIVATE planner_commands)
endfunction()

add_program(fabric-planner)
if(WIN32)
    # There a program either has a console or has none. This one opens the window without one.
    add_program(fabric-planner-window WIN32)
    set_target_properties(fabric-planner-window PROPERTIES OUTPUT_NAME "Fabric Planner")
else()
    target_precompile_headers(fabric-planner REUSE_FROM planner_state)
endif()
