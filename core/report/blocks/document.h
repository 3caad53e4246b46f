#pragma once

#include "report/blocks/chart_spec.h"

#include <QStringList>

#include <memory>
#include <variant>

/// Documents and slides as lists of blocks. All text is plain.
namespace planner {

class Topology;
struct Replay;
struct Week;

struct Heading {
    QString text;
    bool isMinor = false;
};

struct Paragraph {
    /// A lead stands out in a tinted box. A note is small, and a caution is coloured.
    enum class Style { Body, Lead, Note, Caution };

    QString text;
    Style style = Style::Body;
};

struct Bullets {
    QStringList items;
};

/// Lines to type, in a fixed-width font.
struct Code {
    QString text;
};

/// Designs side by side at the worst moment of a step.
struct TrafficStill {
    std::shared_ptr<const std::vector<Replay>> replays;
    QStringList names;
};

/// Designs side by side at the worst hour of a week, with their places in the comparison.
struct WeekStill {
    std::shared_ptr<const std::vector<Week>> weeks;
    std::vector<int> places;
};

/// As wide as the text: charts, two abreast where there are several; a fabric without traffic; or the traffic.
struct Diagram {
    std::variant<std::vector<ChartSpec>, std::shared_ptr<const Topology>, TrafficStill, WeekStill> content;
    QString caption = {};
};

/// Ruled lines side by side, each over its caption, to be signed or filled in by hand.
struct Signatures {
    QStringList captions;
};

using Block = std::variant<Heading, Paragraph, Bullets, Code, TextTable, Diagram, Signatures>;

/// The blocks run across the slide. The two columns share the room below them.
struct Slide {
    /// A few words over the title.
    QString topic;
    /// What the slide finds.
    QString title;
    /// It explains the terms, or says what no measurement checks.
    QString foot;
    std::vector<Block> blocks = {};
    std::vector<Block> left = {};
    std::vector<Block> right = {};
    /// For the speaker.
    QStringList notes = {};
    /// Its blocks stand in a tinted box.
    bool isMessage = false;
    /// Its foot is its subtitle.
    bool isCover = false;
};

struct Document {
    QString title;
    QString subtitle;
    std::vector<Block> blocks;
    /// Set smaller and tighter, so that it takes one page.
    bool isOnePage = false;
    /// At the foot of every page, as in "Internal".
    QString notice = {};

    void add(std::vector<Block> more);
    QString footer() const;
};

/// Without the control characters that no format can hold, and with "\n" for every kind of line end.
QString printable(const QString& text);

/// The switches and their bundles of links.
Diagram fabricDiagram(std::shared_ptr<const Topology> topology);

} // namespace planner
