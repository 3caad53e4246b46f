#include "ui/widgets/dialogs/criteria_dialog.h"

#include "base/refusal.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/catalog/entries.h"
#include "purchase/award/criteria.h"
#include "ui/state/project_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QLocale>

namespace planner {

void askForCriteria(QWidget* parent, ProjectDocument& document)
{
    constexpr int kLeastOwnRows = 3;
    Paperwork paperwork = document.project().paperwork;
    AwardRules& rules = paperwork.brief.award;
    std::vector<Criterion> shown = AwardRules().criteria;
    for (Criterion& criterion : shown) {
        const auto chosen = std::ranges::find(rules.criteria, criterion.kind, &Criterion::kind);
        criterion.weight = chosen == rules.criteria.end() ? 0 : chosen->weight;
    }
    const size_t builtIn = shown.size();
    std::ranges::copy_if(rules.criteria, std::back_inserter(shown),
                         [](const Criterion& one) { return one.kind == Criterion::Kind::Own; });
    shown.resize(std::clamp<size_t>(shown.size() + 1, builtIn + kLeastOwnRows,
                                    std::max<size_t>(shown.size(), kMostCriteria)),
                 {Criterion::Kind::Own, {}, 0});

    FormDialog dialog(parent, Text::tr("Award Criteria"), Text::tr("Use"));
    dialog.addNote(Text::tr("The weights need not add up to 100, since each counts by its share of the total. The "
                            "brief tells the vendors these criteria, so settle them before you send it."));
    std::vector<std::pair<QLineEdit*, QLineEdit*>> fields;
    for (const Criterion& criterion : shown) {
        const bool isOwn = criterion.kind == Criterion::Kind::Own;
        auto* row = new QWidget;
        auto* line = new QHBoxLayout(row);
        line->setContentsMargins({});
        QLineEdit* name = makeLineEdit(qPrintable(QStringLiteral("criterion%1").arg(fields.size())),
                                       Text::tr("Name of the criterion"));
        QLineEdit* weight =
            makeLineEdit(qPrintable(QStringLiteral("weight%1").arg(fields.size())), Text::tr("Weight"));
        name->setText(criterion.key);
        weight->setText(criterion.weight > 0 ? QLocale().toString(criterion.weight) : QString());
        weight->setFixedWidth(80);
        line->addWidget(name, 1);
        line->addWidget(weight, 0, Qt::AlignRight);
        name->setHidden(!isOwn);
        dialog.addRow(isOwn ? Text::tr("Your own criterion") : labelOf(criterion), "", row);
        fields.emplace_back(name, weight);
    }
    auto* formula = dialog.addRow(Text::tr("&Points for the cost"), "costFormula", new ComboBox);
    formula->addItems({Text::tr("The lowest cost divided by the bid's cost"),
                       Text::tr("Falling evenly to zero at twice the lowest cost")});
    formula->setCurrentIndex(static_cast<int>(rules.formula));
    dialog.run([&] {
        QStringList entries;
        for (const auto& [name, weight] : fields) {
            const std::optional<double> value = parseTypedNumber(weight->text());
            if (name->text().contains(u',') || name->text().contains(u'='))
                throw Refusal(Text::tr("A criterion's name cannot hold a comma or an equals sign."));
            if (!weight->text().trimmed().isEmpty())
                entries += name->text() + u'=' + (value ? plainNumber(*value) : weight->text().remove(u','));
        }
        try {
            rules = {parseCriteria(entries.join(u',')), static_cast<CostFormula>(formula->currentIndex())};
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("Criteria: %1").arg(refusal.message()));
        }
        document.changePaperwork(Text::tr("Change the award criteria"), paperwork);
    });
}

} // namespace planner
