#include "ui/pages/guide/work_picker.h"

#include "base/arithmetic.h"
#include "design/mix_presets.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>
#include <QToolButton>
#include <cmath>

namespace planner {
namespace {

constexpr QSize kPictureSize(96, 36);
constexpr int kPicturedGpus = 512;

/// A band for each job, as wide as its share, and cut into blocks of about its size.
QIcon pictureOf(const Mix& mix, double pixelRatio)
{
    QPixmap picture(kPictureSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double height = kPictureSize.height();
    double left = 0;
    for (int kind = 0; kind < countOf(mix.jobs); ++kind) {
        const double width = kPictureSize.width() * mix.shareOf(mix.jobs[kind]);
        const double side =
            std::max(6.0, std::sqrt(kPictureSize.width() * height * mix.jobs[kind].gpus / kPicturedGpus));
        const int columns = mix.jobs[kind].gpus >= kPicturedGpus ? 1 : std::max(1, qRound(width / side));
        const int rows = std::max(1, qRound(height / side));
        const QSizeF block(width / columns, height / rows);
        painter.setBrush(currentTheme().tenantColour(kind));
        for (int cell = 0; cell < columns * rows; ++cell) {
            const int column = cell / rows;
            painter.drawRoundedRect(
                QRectF(QPointF(left + column * block.width(), cell % rows * block.height()), block - QSizeF(1, 1)),
                1.5, 1.5);
        }
        left += width;
    }
    return picture;
}

} // namespace

WorkPicker::WorkPicker(const Mix& own) : m_buttons(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    const auto add = [&](const QString& key, const QString& name, const Mix& mix, const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName("work-" + key);
        button->setProperty("preset", key);
        button->setProperty("picks", true);
        button->setText(
            fontMetrics().elidedText(name, Qt::ElideRight, kPictureSize.width() + 10).replace(u'&', "&&"));
        button->setToolTip(asToolTip(tip));
        button->setIcon(pictureOf(mix, devicePixelRatioF()));
        button->setIconSize(kPictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus);
        m_buttons->addButton(button);
        row->addWidget(button);
    };
    add({}, own.isEmpty() ? tr("One model") : tr("Our present mix"),
        own.isEmpty() ? Mix{{}, {{.name = {}, .gpus = kPicturedGpus}}} : own,
        own.isEmpty() ? tr("One training job uses the whole cluster, or one model answers requests.")
                      : tr("The mix that the project has now."));
    for (const MixPreset& preset : mixPresets()) {
        const Mix mix = preset.sizedFor(kPicturedGpus);
        QStringList names;
        std::ranges::transform(mix.jobs, std::back_inserter(names), &MixJob::name);
        add(preset.key, preset.name, mix, names.join("; ") + ". " + preset.source());
    }
    m_buttons->buttons().front()->setChecked(true);
    connect(m_buttons, &QButtonGroup::buttonClicked, this, &WorkPicker::changed);
}

QString WorkPicker::preset() const
{
    return m_buttons->checkedButton()->property("preset").toString();
}

} // namespace planner
