qt_add_resources(planner_base data PREFIX /data FILES
    calibration.csv collectives.csv mixes.csv models.csv pairs.csv part-families.csv parts.csv predictions.csv
    cable-headings.csv quote-goods.csv quote-headings.csv quote-words.csv
    serving-runs.csv sources.csv model-families.csv model-keys.csv
    templates.csv training-runs.csv
    slide-theme.xml web-page.html window.qss)
