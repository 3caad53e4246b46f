#include "ui/widgets/dialogs/mix_dialog.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/catalog/entries.h"
#include "design/fields.h"
#include "ui/state/project_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <cmath>
#include <list>

namespace planner {
namespace {

class MixDialog : public FormDialog {
public:
    MixDialog(QWidget* parent, const Plan& plan)
        : FormDialog(parent, Text::tr("Mix of Jobs"), Text::tr("Use")), m_plan(plan)
    {
        auto* rows = new QWidget;
        auto* column = new QVBoxLayout(rows);
        column->setContentsMargins({});
        column->addLayout(m_grid);
        column->addWidget(m_add, 0, Qt::AlignLeft);
        column->addStretch();
        const QStringList headings{Text::tr("Job"),
                                   designField("purpose").label,
                                   designField("model").label,
                                   designField("precision").label,
                                   Text::tr("GPUs"),
                                   Text::tr("Batch size"),
                                   Text::tr("Share"),
                                   Text::tr("Hours")};
        for (int place = 0; place < countOf(headings); ++place)
            m_grid->addWidget(makeLabel(Role::Muted, headings[place]), 0, place);
        m_grid->setColumnStretch(0, 1);
        m_grid->setSpacing(5);
        addWide("mixRows", makeScrollArea(rows))->setFixedSize(1060, 330);
        addNote(Text::tr("GPUs and hours are for one job of each kind. The share is that kind's part of all "
                         "GPU-hours, and the shares need not add up to 100."));
        m_add->setAutoDefault(false);
        connect(m_add, &QPushButton::clicked, this, [this] {
            add({Text::tr("Job %1").arg(m_grid->rowCount()),
                 10,
                 std::min(64, m_plan.group().gpus),
                 hours(12),
                 {{"model", "llama-3-8b"}}});
        });
        for (const MixJob& job : plan.need.mix.jobs)
            add(job);
        if (plan.need.mix.isEmpty())
            add({plan.job().model.name,
                 100,
                 plan.group().gpus,
                 plan.job().tenancy.meanJobLength,
                 {{"model", textOf(plan.job().model)},
                  {"global-batch", QString::number(plan.job().globalBatch)},
                  {"seq-len", QString::number(plan.job().sequenceLength)}}});
    }

    Plan edited() const
    {
        Mix mix{Text::tr("Your own"), {}};
        for (const Row& row : m_rows) {
            const auto numberIn = [](const QLineEdit* edit) {
                return parseTypedNumber(edit->text().remove(u'%')).value_or(0);
            };
            const double gpus = numberIn(row.gpus);
            MixJob& job = mix.jobs.emplace_back(
                MixJob{row.name->text().simplified(), numberIn(row.share),
                       gpus == std::floor(gpus) && std::abs(gpus) <= kMostGpus ? static_cast<int>(gpus) : 0,
                       hours(numberIn(row.length)), row.settings});
            job.settings["global-batch"] = row.batch->text().trimmed();
            for (const auto& [key, box] : row.choices)
                job.settings[key] = box->currentData().toString();
            std::erase_if(job.settings, [](const auto& setting) {
                return setting.second.isEmpty() || setting.second == u"training";
            });
        }
        Plan plan = m_plan;
        if (mix.jobs != plan.need.mix.jobs)
            setMix(plan, mix.isEmpty() ? Mix() : mix);
        return plan;
    }

private:
    struct Row {
        /// Also those that have no column here.
        std::map<QString, QString> settings;
        std::map<QString, ComboBox*> choices = {};
        QLineEdit* name = nullptr;
        QLineEdit* gpus = nullptr;
        QLineEdit* batch = nullptr;
        QLineEdit* share = nullptr;
        QLineEdit* length = nullptr;
        std::vector<QWidget*> widgets = {};
    };

    ComboBox* makeChoice(const QString& key, const MixJob& job) const
    {
        const Field& field = designField(key);
        const Plan own = planOfJob(m_plan, job);
        const bool isOpen = key != u"purpose" && !job.settings.contains(key);
        auto* box = new ComboBox;
        if (key != u"purpose")
            box->addItem(key == u"model" ? Text::tr("Typical for its size") : Text::tr("As the design"), QString());
        for (const Choice& choice : field.choices(*m_plan.catalog))
            box->addItem(choice.label, choice.value);
        if (box->findData(field.read(own)) < 0)
            box->addItem(field.show(own), field.read(own));
        box->setCurrentIndex(isOpen ? 0 : box->findData(field.read(own)));
        box->setFixedWidth(key == u"model" ? 190 : 124);
        return box;
    }

    void add(const MixJob& job)
    {
        const auto row = m_rows.insert(m_rows.end(), Row{job.settings});
        const int line = m_grid->rowCount();
        const auto place = [&](auto* widget, const QString& key) {
            const int column = countOf(row->widgets);
            widget->setObjectName(QStringLiteral("job%1-%2").arg(line).arg(key));
            if (const QLayoutItem* heading = m_grid->itemAtPosition(0, column))
                widget->setAccessibleName(qobject_cast<QLabel*>(heading->widget())->text());
            m_grid->addWidget(row->widgets.emplace_back(widget), line, column);
            return widget;
        };
        const auto typed = [&](const QString& key, const QString& text) {
            QLineEdit* edit = place(new QLineEdit(text), key);
            edit->setFixedWidth(66);
            return edit;
        };
        QLocale plain;
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        row->name = place(new QLineEdit(job.name), "name");
        row->name->setCursorPosition(0);
        for (const char* key : {"purpose", "model", "precision"})
            row->choices[key] = place(makeChoice(key, job), key);
        row->gpus = typed("gpus", QString::number(job.gpus));
        row->batch = typed("batch", row->settings["global-batch"]);
        row->batch->setPlaceholderText(Text::tr("usual"));
        row->share = typed("share", plain.toString(job.share, 'g', 10));
        row->length = typed("hours", plain.toString(inHours(job.length), 'g', 10));
        QToolButton* remove = place(new QToolButton, "remove");
        remove->setText(Text::tr("Remove"));
        setRole(remove, Role::Link);
        connect(remove, &QToolButton::clicked, this, [this, row] {
            for (QWidget* widget : row->widgets) {
                widget->hide();
                widget->deleteLater();
            }
            m_rows.erase(row);
            m_add->setEnabled(true);
        });
        m_add->setEnabled(countOf(m_rows) < kMostMixJobs);
    }

    Plan m_plan;
    QGridLayout* m_grid = new QGridLayout;
    QPushButton* m_add = makeButton("addJob", Text::tr("Add a job"));
    std::list<Row> m_rows;
};

} // namespace

void editMix(QWidget* parent, ProjectDocument& document)
{
    MixDialog dialog(parent, document.plan());
    dialog.run([&] { document.edit(Text::tr("Change the mix of jobs"), dialog.edited()); });
}

} // namespace planner
