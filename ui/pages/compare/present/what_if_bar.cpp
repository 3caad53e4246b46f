#include "ui/pages/compare/present/what_if_bar.h"

#include "base/format.h"
#include "base/refusal.h"
#include "design/fields.h"
#include "study/decision/comparison.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStyle>
#include <QToolButton>

namespace planner {
namespace {

/// Of the compared designs' leaves.
QStringList switchesIn(const Comparison& comparison)
{
    QStringList parts;
    for (const Contender& contender : comparison.contenders) {
        const std::vector<SwitchModel>& models = contender.evaluation.topology().blueprint().switchModels;
        if (!models.empty() && contender.plan().catalog->priceOf(models.front().spec.name))
            parts += models.front().spec.name;
    }
    parts.removeDuplicates();
    return parts;
}

std::function<void(WhatIf&)> repricing(const QString& part, double factor)
{
    return [part, factor](WhatIf& whatIf) {
        whatIf.repricedPart = part;
        whatIf.priceFactor = factor;
    };
}

} // namespace

WhatIfBar::WhatIfBar()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
}

void WhatIfBar::startFrom(const Project& project)
{
    for (const Control& control : std::exchange(m_controls, {}))
        delete control.button;
    m_whatIf = {};
    const auto addField = [&](const QString& key, const QString& title, const QString& pattern, bool isSecret) {
        const Field& field = designField(key);
        QStringList present;
        for (const Plan& plan : project.comparedPlans())
            present += field.show(plan);
        present.removeDuplicates();
        Control control{title,
                        {{present.size() == 1 ? pattern.arg(present.front()) : tr("as planned"),
                          [key](WhatIf& whatIf) { whatIf.settings.erase(key); }}},
                        isSecret};
        for (const Choice& choice : field.choices(*project.catalog)) {
            if (present != QStringList(choice.label))
                control.options.push_back({pattern.arg(choice.label),
                                           [key, choice](WhatIf& whatIf) { whatIf.settings[key] = choice.value; }});
        }
        add(key, control);
    };
    addField("model", tr("Model"), "%1", true);
    Control gpus{tr("GPUs"), {}};
    for (const auto& [label, factor] :
         {std::pair(tr("as planned"), 1.0), {tr("half"), 0.5}, {tr("twice"), 2.0}, {tr("four times"), 4.0}})
        gpus.options.push_back({label, [factor = factor](WhatIf& whatIf) { whatIf.gpuFactor = factor; }});
    add("gpus", gpus);
    const bool serves = std::ranges::all_of(project.comparedPlans(), &Plan::serves);
    if (serves) {
        addField("requests-per-s", tr("Requests"), tr("%1 a second"), false);
        addField("per-token-ms", tr("Per token"), tr("%1 ms"), false);
    } else {
        addField("placement", tr("Job"), "%1", false);
    }
    addField("busy-percent", tr("Time in use"), tr("%1%"), false);
    addField("term-years", tr("Years"), "%1", false);

    m_priceControl = countOf(m_controls);
    add("price", {tr("Switch price"), {{tr("as listed"), repricing({}, 1)}}, true});
    if (!serves)
        addField("failed-links", tr("Failed links"), "%1", false);
    showControls();
}

void WhatIfBar::offerSwitchesOf(const Comparison& comparison)
{
    for (const QString& part : switchesIn(comparison)) {
        for (const int percent : {-50, -25, 25}) {
            const QString label = (percent < 0 ? tr("%1 −%2%") : tr("%1 +%2%"))
                                      .arg(part.section(" (", 0, 0), formatCount(std::abs(percent)));
            std::vector<Option>& options = m_controls[m_priceControl].options;
            if (std::ranges::count(options, label, &Option::label) > 0)
                continue;
            options.push_back({label, repricing(part, 1 + percent / 100.0)});
            addToMenu(m_priceControl, countOf(options) - 1);
        }
    }
    showControls();
}

void WhatIfBar::addToMenu(int control, int option)
{
    const Control& owner = m_controls[control];
    connect(owner.button->menu()->addAction(QString(owner.options[option].label).replace(u'&', "&&")),
            &QAction::triggered, this, [this, control, option] { choose(control, option); });
}

void WhatIfBar::add(const QString& name, Control control)
{
    control.button = new QToolButton;
    control.button->setObjectName("whatIf-" + name);
    control.button->setFocusPolicy(Qt::NoFocus);
    control.button->setPopupMode(QToolButton::InstantPopup);
    control.button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    control.button->setMenu(new QMenu(control.button));
    layout()->addWidget(control.button);
    m_controls.push_back(std::move(control));
    for (int option = 0; option < countOf(m_controls.back().options); ++option)
        addToMenu(countOf(m_controls) - 1, option);
}

void WhatIfBar::choose(int control, int option)
{
    m_controls[control].chosen = option;
    m_controls[control].options[option].choose(m_whatIf);
    showControls();
    emit changed();
}

void WhatIfBar::setAudience(Audience audience)
{
    m_audience = audience;
    showControls();
}

void WhatIfBar::openControl(int index)
{
    if (index < countOf(m_controls) && m_controls[index].button->isVisible())
        m_controls[index].button->showMenu();
}

void WhatIfBar::showControls()
{
    constexpr int kWidest = 130;
    for (const Control& control : m_controls) {
        QToolButton& button = *control.button;
        button.setText(control.title + u'\n' +
                       fontMetrics()
                           .elidedText(control.options[control.chosen].label, Qt::ElideMiddle, kWidest)
                           .replace(u'&', "&&") +
                       " ▾");
        button.setVisible(control.options.size() > 1 && (!control.isSecret || m_audience == Audience::Team));
        button.setProperty("changed", control.chosen > 0);
        button.style()->polish(&button);
    }
}

} // namespace planner
