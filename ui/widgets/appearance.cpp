#include "ui/widgets/appearance.h"

#include "base/direction.h"
#include "base/table/text_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QValidator>

namespace planner {
namespace {

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.raised, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.deviceEdge);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QString sheet = readTextFile(":/data/window.qss");
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", theme.window},    {"@surface", theme.surface},   {"@raised", theme.raised},
        {"@border", theme.border},    {"@text", theme.text},         {"@muted", theme.mutedText},
        {"@accent", theme.accent},    {"@onAccent", theme.onAccent}, {"@wash", theme.accentWash},
        {"@faint", theme.deviceEdge}, {"@better", theme.better},     {"@worse", theme.worse},
        {"@caution", theme.caution}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

class DirectionMarkRemover : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& cursor) const override
    {
        cursor = static_cast<int>(withoutDirectionMarks(text.left(cursor)).size());
        text = withoutDirectionMarks(text);
        return Acceptable;
    }
};

/// What all widgets share: no field takes a direction mark, and a click on a slider's track goes there.
class PlannerStyle : public QProxyStyle {
public:
    PlannerStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;

    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        auto* field = qobject_cast<QLineEdit*>(widget);
        // A file has to be named as it is.
        if (field && !field->validator() && !qobject_cast<QFileDialog*>(field->window()))
            field->setValidator(new DirectionMarkRemover(field));
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion outlines a check box darker than the window, which hides an empty one in the dark theme.
        const bool isCheckBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        if (isCheckBox && currentTheme().surface.lightness() < 128) {
            painter->save();
            painter->setPen(currentTheme().mutedText);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

bool paletteIsDark()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

void setAppearanceUnstyled(Appearance appearance)
{
    // Qt 6.4 tells the system's scheme only through the palette that the application starts with.
    static const bool systemIsDark = [] {
        const bool isDark = paletteIsDark();
        QApplication::setStyle(new PlannerStyle);
        QApplication::setFont(plannerFont(13));
        return isDark;
    }();
    const bool isDark = appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(isDark ? Theme::dark() : Theme::light()));
}

void applyStyleSheet()
{
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
}

void setAppearance(Appearance appearance)
{
    setAppearanceUnstyled(appearance);
    applyStyleSheet();
}

const Theme& currentTheme()
{
    return paletteIsDark() ? Theme::dark() : Theme::light();
}

} // namespace planner
