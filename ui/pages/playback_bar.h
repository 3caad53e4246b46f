#pragma once

#include <QWidget>

namespace planner {

class Actions;
class Playback;

/// Play, pause, speed and the timeline.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    PlaybackBar(Playback& playback, const Actions& actions);
};

} // namespace planner
