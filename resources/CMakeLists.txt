qt_add_resources(planner_base data PREFIX /data FILES
    calibration.csv collectives.csv mixes.csv models.csv pairs.csv part-families.csv parts.csv predictions.csv
    cable-headings.csv quote-goods.csv quote-headings.csv quote-words.csv
    serving-runs.csv sources.csv model-families.csv model-keys.csv
    templates.csv training-runs.csv
    slide-theme.xml web-page.html window.qss)

# The fonts go into the program, so that documents look the same on every system.
set(PLANNER_FONTS /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/dejavu
    CACHE STRING "The folders that hold Inter and DejaVu Sans Mono")
foreach(font Inter-Regular.otf Inter-Medium.otf Inter-SemiBold.otf Inter-Bold.otf DejaVuSansMono.ttf)
    find_file(PLANNER_FONT_${font} ${font} PATHS ${PLANNER_FONTS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set_source_files_properties(${PLANNER_FONT_${font}} PROPERTIES QT_RESOURCE_ALIAS ${font})
    list(APPEND fonts ${PLANNER_FONT_${font}})
endforeach()
qt_add_resources(planner_base fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})
