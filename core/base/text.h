#pragma once

#include <QCoreApplication>
#include <QString>

namespace planner {

/// The translation context of wording that belongs to no widget.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(planner::Text)
};

/// Installs the translations and the number format. Call once, after the application object exists.
void setUpLanguage();

} // namespace planner
