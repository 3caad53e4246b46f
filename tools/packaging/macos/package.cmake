set(manual Manual)
set_target_properties(fabric-planner PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
    MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME "Fabric Planner" MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS fabric-planner BUNDLE DESTINATION .)
# Commands that set text use this platform, which Qt's deployment tool leaves out.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION fabric-planner.app/Contents/PlugIns/platforms)
# That tool copies the libraries and plugins into the bundle. It is called this way from Qt 6.5.
qt_generate_deploy_app_script(TARGET fabric-planner OUTPUT_SCRIPT deployment)
install(SCRIPT ${deployment})

set(CPACK_GENERATOR DragNDrop)
