#include "ui/pages/compare/present/presentation.h"

#include "base/direction.h"
#include "report/decision/verdict_text.h"
#include "ui/pages/compare/present/what_if_bar.h"
#include "ui/render/documents/slide_layout.h"
#include "ui/state/project_document.h"
#include "ui/widgets/canvas/surface.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMessageBox>
#include <QToolButton>

namespace planner {

Presentation::Presentation(ProjectDocument& document, Scheduler& scheduler, Audience audience, QWidget* parent)
    : QWidget(parent, Qt::Window), m_document(document), m_comparisonController(scheduler), m_audience(audience),
      m_surface(makeSurface([this] { return scene(); }, this)), m_whatIf(new WhatIfBar)
{
    setObjectName("presentation");
    setWindowTitle(tr("Fabric Planner"));
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::StrongFocus);
    resize(1366, 768);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_surface, 1);
    column->addWidget(makeBar());

    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, this, [this] { say({}); });
    connect(&m_clock, &SideBySideClock::moved, m_surface, qOverload<>(&QWidget::update));
    connect(&m_comparisonController, &ComparisonController::changed, this, &Presentation::refresh);
    connect(m_whatIf, &WhatIfBar::changed, this, &Presentation::follow);
    connect(&document, &ProjectDocument::changed, this, &Presentation::startAfresh);
    startAfresh();
}

QWidget* Presentation::makeBar()
{
    auto* bar = new QFrame;
    bar->setObjectName("storyBar");
    bar->setFixedHeight(88);
    auto* rows = new QVBoxLayout(bar);
    rows->setContentsMargins(10, 5, 10, 5);
    rows->setSpacing(4);
    auto* questions = new QHBoxLayout;
    auto* row = new QHBoxLayout;
    rows->addLayout(questions, 5);
    rows->addLayout(row, 3);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    questions->addWidget(makeLabel(Role::Title, tr("What if")));
    questions->addWidget(m_whatIf);
    questions->addStretch();
    m_keep = add("keepWhatIf", tr("Keep"), [this] { m_document.replace(tr("Keep the what-if changes"), tried()); });
    m_discard = add("discardWhatIf", tr("Discard"), [this] { startAfresh(); });
    row->addStretch();
    m_prices = add("hidePrices", {}, [this] { toggleAudience(); });
    add("exportStory", tr("Export the slides (E)"), [this] { emit deckWanted(tried(), m_audience); });
    add("previousSlide", "←", [this] { turn(-1); })->setAccessibleName(tr("Previous slide"));
    add("nextSlide", "→", [this] { turn(1); })->setAccessibleName(tr("Next slide"));
    add("leaveStory", tr("End (Esc)"), [this] { close(); });
    return bar;
}

Project Presentation::tried() const
{
    return applied(m_whatIf->whatIf(), m_document.project());
}

void Presentation::follow()
{
    m_comparisonController.follow(tried());
    refresh();
}

void Presentation::startAfresh()
{
    m_whatIf->startFrom(m_document.project());
    follow();
}

void Presentation::turn(int pages)
{
    if (!m_comparisonController.comparisonStudy())
        return;
    const std::vector<SlideTopic> slides = topicsOf(*m_comparisonController.comparisonStudy(), m_audience);
    const auto place = static_cast<int>(std::ranges::lower_bound(slides, m_slide) - slides.begin());
    m_slide = slides[std::clamp(place + pages, 0, countOf(slides) - 1)];
    refresh();
}

void Presentation::toggleAudience()
{
    m_audience = m_audience == Audience::Team ? Audience::Vendor : Audience::Team;
    m_message.clear();
    refresh();
}

void Presentation::refresh()
{
    const ComparisonStudy* comparisonStudy = m_comparisonController.comparisonStudy();
    if (comparisonStudy) {
        // A slide that this audience or this verdict lacks gives way to the one before.
        const std::vector<SlideTopic> slides = topicsOf(*comparisonStudy, m_audience);
        m_slide = *std::prev(std::ranges::upper_bound(slides, m_slide));
        m_clock.setReplays(comparisonStudy->replays);
        if (m_comparisonController.isCurrent())
            m_whatIf->offerSwitchesOf(comparisonStudy->comparison);
    }
    m_clock.setShown(m_slide == SlideTopic::Traffic && m_comparisonController.isCurrent());
    m_whatIf->setAudience(m_audience);
    for (QToolButton* button : {m_keep, m_discard})
        button->setVisible(m_whatIf->whatIf() != WhatIf());
    m_prices->setText(m_audience == Audience::Team ? tr("Hide prices (H)") : tr("Show prices (H)"));
    m_still.reset();
    m_surface->update();
}

void Presentation::say(const QString& message)
{
    constexpr int kReadingMs = 4000;
    m_message = withoutDirectionMarks(message);
    if (!message.isEmpty())
        m_messageTimer.start(kReadingMs);
    m_surface->update();
}

Scene Presentation::slide()
{
    const Theme& theme = Theme::light();
    const ComparisonStudy* comparisonStudy = m_comparisonController.comparisonStudy();
    if (!comparisonStudy)
        return {theme.surface, {}, {{kSlideBody, tr("Simulating…"), theme.mutedText, 20}}};
    const Comparison& comparison = comparisonStudy->comparison;
    const QStringList cautions = m_audience == Audience::Team ? cautionsOn(comparison) : QStringList();
    Scene scene{theme.surface, {}, {}};
    if (comparison.contenders.empty()) {
        scene.addParagraph(
            {kSlideBody, tr("None of these designs is possible.") + "\n\n" + cautions.join(u'\n'), theme.text, 20});
        return scene;
    }
    if (!m_still) {
        const std::vector<SlideTopic> topics = topicsOf(*comparisonStudy, m_audience);
        Slide shown = slideOn(m_slide, *comparisonStudy, m_audience);
        const bool isWaiting = shown.blocks.empty();
        // Here the traffic moves.
        if (m_slide == SlideTopic::Traffic)
            shown.blocks.clear();
        m_still = sceneOf(shown, static_cast<int>(std::ranges::find(topics, m_slide) - topics.begin()) + 1,
                          countOf(topics));
        if (isWaiting)
            m_still->labels.push_back({kSlideBody, tr("Simulating…"), theme.mutedText, 20});
    }
    scene = *m_still;
    if (m_slide == SlideTopic::Traffic)
        scene.add(m_clock.scene(namesFor(comparison, m_audience), wholeSlide()), {});
    if (!m_comparisonController.isCurrent()) {
        scene.addBox({{}, kSlideSize}, 0, withAlpha(theme.surface, 0.6));
        for (Label& label : scene.labels)
            label.colour = withAlpha(label.colour, 0.4);
    }
    // The answer to a what-if shows on whichever slide it is asked.
    const bool isTrying = m_whatIf->whatIf() != WhatIf();
    const QString note = !m_message.isEmpty()                  ? m_message
                         : !m_comparisonController.isCurrent() ? tr("Simulating…")
                         : !isTrying                           ? QString()
                         : m_audience == Audience::Team ? tr("What-if, not saved: %1").arg(headlineOf(comparison))
                                                        : tr("What-if, not saved");
    scene.addText({{40, 6, 880, 20}, note, theme.accent, 13, QFont::DemiBold, kAlignEnd});
    return scene;
}

Scene Presentation::scene()
{
    const QSizeF room = m_surface->size();
    const double scale = std::min(room.width() / kSlideSize.width(), room.height() / kSlideSize.height());
    const QSizeF spare = (room - kSlideSize * scale) / 2;
    Scene scene{Theme::light().surface, {}, {}};
    scene.add(slide().scaled(scale), {spare.width(), spare.height()});
    return scene;
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    constexpr int kAll = 100;
    const int key = event->key();
    if (key == Qt::Key_Space && m_slide == SlideTopic::Traffic)
        m_clock.setPlaying(!m_clock.isPlaying());
    else if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_PageDown || key == Qt::Key_Space)
        turn(1);
    else if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_PageUp || key == Qt::Key_Backspace)
        turn(-1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        turn(key == Qt::Key_End ? kAll : -kAll);
    else if (key == Qt::Key_H && !event->isAutoRepeat())
        toggleAudience();
    else if (key == Qt::Key_E)
        emit deckWanted(tried(), m_audience);
    else if (key >= Qt::Key_1 && key <= Qt::Key_9)
        m_whatIf->openControl(key - Qt::Key_1);
    else if (key == Qt::Key_Escape)
        close();
}

void Presentation::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_surface->geometry().contains(event->pos()))
        turn(event->button() == Qt::LeftButton ? 1 : -1);
}

void Presentation::closeEvent(QCloseEvent* event)
{
    event->setAccepted(
        m_audience == Audience::Team ||
        QMessageBox::question(
            this, tr("End the Presentation"),
            tr("The window behind the slides shows prices. Do you still want to end the presentation?"),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes);
}

} // namespace planner
