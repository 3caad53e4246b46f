#include "base/text.h"

#include <QLocale>
#include <QTranslator>

namespace planner {

void setUpLanguage()
{
    // The C locale groups no digits, which makes prices hard to read.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    // English goes first: it holds the plural forms for whatever another language leaves out.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "fabric-planner", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace planner
