#include "ui/widgets/canvas/week_player.h"

#include "ui/render/documents/picture.h"
#include "ui/state/workspace.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/canvas/hotspot_card.h"
#include "ui/widgets/canvas/surface.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_menu.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QSlider>
#include <utility>

namespace planner {

WeekPlayer::WeekPlayer(Workspace& workspace, const QAction* movingPackets)
    : m_movingPackets(movingPackets), m_job(workspace.scheduler, Urgency::VisibleDesign),
      m_surface(makeSurface([this] { return scene(); }, this)), m_card(new HotspotCard(workspace, nullptr)),
      m_play(makeButton("weekPlay", tr("Pause"))), m_scrubber(new QSlider(Qt::Horizontal)),
      m_clock(makeLabel(Role::Strong))
{
    setObjectName("week");
    m_surface->setAccessibleName(tr("A week of jobs"));
    m_surface->setToolTip(
        asToolTip(tr("Each picture shows the busiest moment of two hours, with all jobs sending. Click a link to "
                     "see what it costs. How much jobs slow each other is simulated, not measured.")));
    offerPicture(*m_surface, [this] {
        return pictureOf(m_surface->accessibleName(), scene(), m_surface->size(), m_weeks.numbers());
    });
    m_play->setFixedWidth(84);
    m_clock->setObjectName("weekClock");
    m_clock->setFixedWidth(136);
    m_scrubber->setObjectName("weekScrubber");
    m_scrubber->setAccessibleName(tr("Hour of the week"));
    m_scrubber->setRange(0, qRound(inHours(kWeek)));
    m_scrubber->setSingleStep(qRound(inHours(kWeekSlice)));
    m_scrubber->setPageStep(24);
    QPushButton* worst = makeButton("weekWorst", tr("Worst hour"));
    setFocusProxy(m_scrubber);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 2);
    row->addWidget(m_play);
    row->addWidget(m_scrubber, 1);
    row->addWidget(m_clock);
    row->addWidget(worst);
    auto* stage = new QHBoxLayout;
    stage->addWidget(m_surface, 1);
    stage->addWidget(m_card);
    m_card->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(3);
    column->addLayout(stage, 1);
    column->addLayout(row);

    connect(m_play, &QPushButton::clicked, this, [this] {
        m_isPlaying = !m_isPlaying;
        closeCard();
        showTime();
    });
    connect(worst, &QPushButton::clicked, this, &WeekPlayer::visitWorstHour);
    connect(m_card, &HotspotCard::closeRequested, this, &WeekPlayer::closeCard);
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int hour) { pauseAt(hours(hour)); });
}

void WeekPlayer::follow(const std::vector<Plan>& plans, const std::vector<int>& places)
{
    m_weeks.setPlaces(places);
    if (std::exchange(m_plans, plans) == plans)
        return;
    m_weeks.setWeeks({});
    start();
}

void WeekPlayer::start()
{
    m_job.cancel();
    closeCard();
    m_time = {};
    m_message = m_plans.empty() ? QString() : tr("Simulating the jobs…");
    showTime();
    if (m_plans.empty() || !isVisible())
        return;
    const std::function<void(const std::vector<Week>&)> show = [this](const std::vector<Week>& weeks) {
        m_weeks.setWeeks(weeks);
        m_message.clear();
        showTime();
    };
    m_job.startReporting<std::vector<Week>>(
        [plans = m_plans](Evaluator& evaluator, const CancelToken& cancel, const auto& report) {
            return playWeek(plans, evaluator, cancel, report);
        },
        show,
        [this, show](const std::vector<Week>& weeks) {
            show(weeks);
            if (weeks.size() == 1 && weeks.front().isCalm() && m_card->isHidden()) {
                m_card->showCalmWeek(weeks.front());
                m_card->show();
            }
        },
        [this](const QString& cause) {
            m_weeks.setWeeks({});
            m_message = cause;
            showTime();
        });
}

Scene WeekPlayer::scene()
{
    const QRectF frame = QRectF(m_surface->rect()).adjusted(4, 0, -4, 0);
    Scene scene =
        m_weeks.sceneAt(m_time, m_movingPackets->isChecked() ? std::optional(m_motionClock) : std::nullopt,
                        {frame, currentTheme()});
    if (m_weeks.known() == Duration())
        scene.labels.push_back({frame.adjusted(60, 0, -60, 0), m_message, currentTheme().mutedText, 13,
                                QFont::Normal, Qt::AlignCenter | Qt::TextWordWrap});
    return scene;
}

void WeekPlayer::tick(Duration elapsed)
{
    // A week takes 42 seconds, and its total stays on show for a moment.
    constexpr double kSpeed = 4 * 3600;
    constexpr Duration kRest = hours(16);
    m_motionClock += elapsed;
    m_time = std::min(m_time + elapsed * kSpeed, isWhole() ? kWeek + kRest : m_weeks.known());
    if (m_time >= kWeek + kRest)
        m_time = {};
    showTime();
}

void WeekPlayer::inspect(WeekLink link)
{
    pauseAt(m_time);
    m_weeks.select(link);
    m_card->showLinkOfWeek(m_weeks.weeks()[link.place], m_weeks.sliceAt(m_time), link.channel);
    m_card->show();
}

void WeekPlayer::visitWorstHour()
{
    if (m_weeks.weeks().empty())
        return;
    const auto [place, time] = m_weeks.worstTime();
    const Week& week = m_weeks.weeks()[place];
    pauseAt(time);
    if (const std::optional<ChannelId> worst = week.worstChannelAt(m_weeks.sliceAt(time)))
        return inspect({place, *worst});
    if (week.isCalm()) {
        m_card->showCalmWeek(week);
        m_card->show();
    }
}

void WeekPlayer::closeCard()
{
    m_card->hide();
    m_weeks.select({});
    m_surface->update();
}

void WeekPlayer::pauseAt(Duration time)
{
    closeCard();
    m_isPlaying = false;
    m_time = std::min(time, m_weeks.known());
    showTime();
}

void WeekPlayer::showTime()
{
    const QSignalBlocker quiet(m_scrubber);
    if (!m_scrubber->isSliderDown())
        m_scrubber->setValue(static_cast<int>(inHours(m_time)));
    m_play->setText(m_isPlaying ? tr("Pause") : tr("Play"));
    m_clock->setText(nameOfTimeInWeek(m_time));
    m_ticker.setRunning(m_isPlaying && isVisible() && m_weeks.known() > Duration());
    m_surface->update();
}

void WeekPlayer::showEvent(QShowEvent* /*event*/)
{
    if (isWhole())
        return showTime();
    m_weeks.setWeeks({});
    start();
}

void WeekPlayer::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    m_ticker.setRunning(false);
}

void WeekPlayer::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<WeekLink> link = m_weeks.linkAt(event->position() - m_surface->pos());
        link && event->button() == Qt::LeftButton)
        return inspect(*link);
    mouseMoveEvent(event);
}

void WeekPlayer::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<Duration> time = m_weeks.timeAt(event->position() - m_surface->pos());
        time && event->buttons() == Qt::LeftButton)
        pauseAt(*time);
}

} // namespace planner
