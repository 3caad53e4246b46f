#include "ui/render/scene/bundled_fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace planner {

void loadBundledFonts()
{
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace planner
