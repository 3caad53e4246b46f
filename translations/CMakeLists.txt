set(languages fabric-planner_en.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)

qt_add_resources(planner_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs only its plural forms.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -I core -I . core ui app -pluralonly -no-obsolete -locations none
            -ts translations/fabric-planner_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
