#include "ui/widgets/dialogs/import_dialog.h"

#include "base/format.h"
#include "base/text.h"
#include "design/plan.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <QFileInfo>

namespace planner {
namespace {

template <class Values, class Value, class LabelOf>
void ask(FormDialog& dialog, const QString& label, const char* name, const Values& values, Value& answer,
         LabelOf labelOf)
{
    auto* box = dialog.addRow(label, name, new ComboBox);
    for (const auto& value : values) {
        box->addItem(labelOf(value));
        if (value == answer)
            box->setCurrentIndex(box->count() - 1);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [values, &answer](int index) { answer = values.at(index); });
}

} // namespace

std::optional<ImportAnswers> askAboutImport(QWidget* parent, const QString& path, const Survey& survey,
                                            ImportAnswers likely, const Catalog& catalog)
{
    FormDialog dialog(parent, Text::tr("Import Fabric"), Text::tr("Import"));
    setRole(dialog.addNote(Text::tr("%1 (%2): %3, %4 and %5.")
                               .arg(quoted(QFileInfo(path).fileName()), survey.formatName,
                                    Text::tr("%Ln switch(es)", nullptr, survey.switchCount()),
                                    Text::tr("%Ln host(s)", nullptr, survey.hostCount()),
                                    Text::tr("%Ln link(s)", nullptr, survey.linkCount()))),
            Role::Strong);
    dialog.addNote(Text::tr("The file does not give the following, so we have guessed. Please check it."));
    QStringList servers;
    for (const ServerSpec& server : catalog.servers())
        servers += server.key;
    const OpenQuestions open = questionsOf(survey);
    ask(dialog, Text::tr("&Server"), "importedServer", servers, likely.server,
        [&](const QString& key) { return catalog.server(key).name; });
    if (open.fabric)
        ask(dialog, Text::tr("&Fabric"), "importedFabric", kFabrics, likely.fabric,
            [](Fabric fabric) { return labelOf(fabric); });
    if (open.linkRate)
        ask(dialog, Text::tr("&Link speed"), "importedSpeed", kPortSpeeds, likely.linkRate, formatRate);
    if (open.oversubscription)
        ask(dialog, Text::tr("&Oversubscription"), "importedRatio", std::array{1.0, 1.5, 2.0, 3.0, 4.0, 7.0},
            likely.oversubscription, formatRatio);
    dialog.addNote(Text::tr(
        "The fabric is added to the project as a new design. Any other assumptions are listed under Checks."));
    return dialog.exec() == QDialog::Accepted ? std::optional(likely) : std::nullopt;
}

} // namespace planner
