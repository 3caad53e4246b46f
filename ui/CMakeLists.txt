# Scenes and documents draw without widgets, so that commands need no display.
add_library(planner_drawing STATIC
    scene/fabric_map.cpp
    scene/fabric_scene.cpp
    scene/scene.cpp
    scene/theme.cpp
    scene/traffic_view.cpp
    scene/viewport.cpp
    documents/brief_document.cpp
    documents/pagination.cpp
    documents/pdf_writer.cpp
)
target_include_directories(planner_drawing PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(planner_drawing PUBLIC planner_core Qt6::Gui)

add_library(planner_window STATIC
    state/playback.cpp
    state/project_document.cpp
    state/scheduler.cpp
    state/simulation.cpp
    widgets/appearance.cpp
    widgets/controls.cpp
    widgets/design_form.cpp
    widgets/headline_figures.cpp
    widgets/icons.cpp
    widgets/measures.cpp
    widgets/problem_banner.cpp
    widgets/result_view.cpp
    canvas/canvas.cpp
    canvas/gl_surface.cpp
    canvas/legend.cpp
    canvas/surface.cpp
    canvas/timeline_bar.cpp
    charts/chart.cpp
    charts/chart_spec.cpp
    charts/result_charts.cpp
    charts/step_charts.cpp
    charts/sweep_charts.cpp
    pages/compare_page.cpp
    pages/cost_page.cpp
    pages/details_view.cpp
    pages/documents_page.cpp
    pages/hotspot_card.cpp
    pages/hotspot_list.cpp
    pages/inspector.cpp
    pages/plan_page.cpp
    pages/playback_bar.cpp
    actions.cpp
    file_commands.cpp
    main_window.cpp
)
set_target_properties(planner_window PROPERTIES AUTOMOC ON)
target_link_libraries(planner_window
    PUBLIC planner_drawing planner_io Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::OpenGL Qt6::OpenGLWidgets)
