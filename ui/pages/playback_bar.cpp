#include "ui/pages/playback_bar.h"

#include "ui/actions.h"
#include "ui/canvas/timeline_bar.h"
#include "ui/state/playback.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace planner {
namespace {

constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0};

} // namespace

PlaybackBar::PlaybackBar(Playback& playback, const Actions& actions)
{
    QToolButton* play = makeToolButton(actions.play);
    play->setIconSize({22, 22});
    auto* speed = new ComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Playback speed"));
    speed->setToolTip(tr("Playback speed"));
    speed->setFixedWidth(70);
    for (const double factor : kSpeeds)
        speed->addItem(tr("%1×").arg(QLocale().toString(factor)), factor);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(play);
    row->addWidget(new TimelineBar(playback), 1);
    row->addWidget(speed);
    row->addWidget(makeButton(actions.worstMoment, tr("Worst moment")));

    const auto showControls = [&playback, &actions, speed] {
        actions.play->setText(playback.isPlaying() ? tr("&Pause") : tr("&Play"));
        actions.play->setIcon(iconOf(playback.isPlaying() ? Symbol::Pause : Symbol::Play));
        speed->setCurrentIndex(speed->findData(playback.speed()));
    };
    const auto changeSpeed = [&playback](double factor) {
        playback.setSpeed(std::clamp(playback.speed() * factor, kSpeeds.front(), kSpeeds.back()));
    };
    showControls();
    connect(&playback, &Playback::controlsChanged, this, showControls);
    connect(speed, &QComboBox::activated, this, [&playback](int index) { playback.setSpeed(kSpeeds.at(index)); });
    connect(actions.play, &QAction::triggered, this, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    connect(actions.stepBack, &QAction::triggered, this, [&playback] { playback.stepFrames(-1); });
    connect(actions.stepForward, &QAction::triggered, this, [&playback] { playback.stepFrames(1); });
    connect(actions.slower, &QAction::triggered, this, [changeSpeed] { changeSpeed(0.5); });
    connect(actions.faster, &QAction::triggered, this, [changeSpeed] { changeSpeed(2); });
}

} // namespace planner
