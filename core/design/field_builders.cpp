#include "design/field_builders.h"

#include "base/format.h"
#include "base/table/numbers.h"
#include "base/table/table.h"
#include "base/text.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

constexpr QLatin1String kAutomatic("auto");

Field namedField(const FieldName& name, Field::Entry entry)
{
    Field field;
    field.key = name.key;
    field.label = name.label;
    field.help = name.help;
    field.topic = name.topic;
    field.entry = entry;
    return field;
}

Refusal unexpected(const QString& expected, const QString& found)
{
    return Refusal(Text::tr("expected %1, found %2.").arg(expected, quoted(found)));
}

bool mayBeOpen(const NumberRange& range)
{
    return range.kind == NumberRange::Kind::WholeOrAutomatic || !range.unset.isEmpty();
}

Choice numberChoice(std::optional<double> value, const NumberRange& range)
{
    if (!value)
        return {kAutomatic, range.unset.isEmpty() ? Text::tr("Automatic") : range.unset};
    const NumberRange::Kind kind = range.kind;
    const QString label = kind == NumberRange::Kind::Ratio     ? formatRatio(*value)
                          : kind == NumberRange::Kind::Decimal ? QLocale().toString(*value)
                                                               : formatCount(*value);
    return {QString::number(*value, 'f', QLocale::FloatingPointShortest), label};
}

/// "3" and "3:1" are the same ratio. No ratio reaches a thousand, so either mark is a decimal one.
std::optional<double> parseRatio(QString text)
{
    const QStringList sides = text.replace(u',', u'.').split(u':');
    const std::optional<double> down = parseNumber(sides[0], DecimalMark::Point);
    const std::optional<double> up = parseNumber(sides.value(1, "1"), DecimalMark::Point);
    return down && up && *up > 0 && sides.size() <= 2 ? std::optional(*down / *up) : std::nullopt;
}

std::optional<double> parseDecimal(const QString& text)
{
    const std::optional<double> value = parseNumber(text, DecimalMark::Point);
    return value ? value : parseNumber(text, DecimalMark::Comma);
}

std::optional<double> parseWhole(const QString& text)
{
    // Where both marks give a whole number, as in "1.000", thousands are meant.
    std::optional<double> largest;
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        const std::optional<double> value = parseNumber(text, mark);
        if (value && *value == std::floor(*value))
            largest = std::max(*value, largest.value_or(*value));
    }
    return largest;
}

std::optional<double> parseWithin(const NumberRange& range, const QString& text)
{
    const bool mayBeAutomatic = mayBeOpen(range);
    const bool saysNone = !range.unset.isEmpty() && text.trimmed().compare("none", Qt::CaseInsensitive) == 0;
    if (mayBeAutomatic && (saysNone || text.trimmed().startsWith(kAutomatic, Qt::CaseInsensitive)))
        return std::nullopt;
    const bool isRatio = range.kind == NumberRange::Kind::Ratio || range.kind == NumberRange::Kind::Decimal;
    const bool mayGroup = range.kind == NumberRange::Kind::Decimal && range.most >= 1000;
    const std::optional<double> value = mayGroup  ? parseDecimal(text)
                                        : isRatio ? parseRatio(text)
                                                  : parseWhole(text);
    if (value && *value >= range.least && *value <= range.most)
        return value;
    const QString expected = range.kind == NumberRange::Kind::Decimal ? Text::tr("a number from %1 to %2")
                             : isRatio                                ? Text::tr("a ratio from %1 to %2")
                             : mayBeAutomatic ? Text::tr("auto or a whole number from %1 to %2")
                                              : Text::tr("a whole number from %1 to %2");
    const QString least = range.least < 1 ? QLocale().toString(range.least) : formatCount(range.least);
    throw unexpected(expected.arg(least, formatCount(range.most)), text);
}

} // namespace

double asTyped(double number)
{
    return std::round(number * 1e6) / 1e6;
}

Field choiceField(const FieldName& name, std::function<std::vector<Choice>(const Catalog&)> choices,
                  std::function<QString(const Plan&)> read, std::function<void(Plan&, const QString&)> choose)
{
    Field field = namedField(name, Field::Entry::PickOne);
    field.choices = std::move(choices);
    field.read = std::move(read);
    field.show = [all = field.choices, present = field.read](const Plan& plan) {
        const std::vector<Choice> listed = all(*plan.catalog);
        const auto found = std::ranges::find(listed, present(plan), &Choice::value);
        return found == listed.end() ? present(plan) : found->label;
    };
    field.write = [all = field.choices, present = field.read, choose = std::move(choose)](Plan& plan,
                                                                                          const QString& text) {
        QStringList values;
        for (const Choice& choice : all(*plan.catalog)) {
            if (choice.value.compare(narrowed(text).trimmed(), Qt::CaseInsensitive) == 0) {
                if (choice.value != present(plan))
                    choose(plan, choice.value);
                return;
            }
            values += choice.value;
        }
        throw unexpected(Text::tr("one of %1").arg(values.join(", ")), text);
    };
    return field;
}

Field partField(const FieldName& name, const QString& automatic,
                const std::function<std::vector<Choice>(const Catalog&)>& parts,
                const std::function<QString(const Plan&)>& read,
                const std::function<void(Plan&, const QString&)>& choose)
{
    Field field = choiceField(
        name,
        [=](const Catalog& catalog) {
            std::vector<Choice> choices = parts(catalog);
            choices.insert(choices.begin(), {kAutomatic, automatic});
            return choices;
        },
        [=](const Plan& plan) { return read(plan).isEmpty() ? QString(kAutomatic) : read(plan); },
        [=](Plan& plan, const QString& value) { choose(plan, value == kAutomatic ? QString() : value); });
    // On a command line, "thor-2" is easier than "Thor 2".
    field.write = [parts, write = field.write](Plan& plan, const QString& text) {
        const std::vector<Choice> choices = parts(*plan.catalog);
        const auto alike =
            std::ranges::find(choices, nameKey(text), [](const Choice& one) { return nameKey(one.value); });
        const bool isExact = std::ranges::count(choices, text, &Choice::value) > 0;
        write(plan, isExact || alike == choices.end() || nameKey(text).isEmpty() ? text : alike->value);
    };
    return field;
}

std::vector<Choice> serverChoices(const Catalog& catalog)
{
    std::vector<Choice> choices;
    for (const ServerSpec& server : catalog.servers())
        choices.push_back(
            {server.key, server.isAnnouncedOnly ? Text::tr("%1 (announced)").arg(server.name) : server.name});
    std::ranges::sort(choices, [](const Choice& a, const Choice& b) {
        return a.label.compare(b.label, Qt::CaseInsensitive) < 0;
    });
    return choices;
}

Field indexField(const FieldName& name, const std::vector<Choice>& choices, std::function<int(const Plan&)> get,
                 std::function<void(Plan&, int)> set)
{
    return choiceField(
        name, [choices](const Catalog&) { return choices; },
        [choices, get = std::move(get)](const Plan& plan) { return choices.at(get(plan)).value; },
        [choices, set = std::move(set)](Plan& plan, const QString& value) {
            set(plan, static_cast<int>(std::ranges::find(choices, value, &Choice::value) - choices.begin()));
        });
}

Field numberField(const FieldName& name, const NumberRange& range,
                  std::function<std::optional<double>(const Plan&)> get,
                  std::function<void(Plan&, std::optional<double>)> set)
{
    Field field = namedField(name, Field::Entry::TypeNumber);
    field.choices = [range](const Catalog&) {
        std::vector<Choice> choices;
        if (mayBeOpen(range))
            choices.push_back(numberChoice(std::nullopt, range));
        for (const double value : range.common)
            choices.push_back(numberChoice(value, range));
        return choices;
    };
    const auto present = [range, get = std::move(get)](const Plan& plan) { return numberChoice(get(plan), range); };
    field.read = [present](const Plan& plan) { return present(plan).value; };
    field.show = [present](const Plan& plan) { return present(plan).label; };
    field.write = [range, set = std::move(set)](Plan& plan, const QString& text) {
        set(plan, parseWithin(range, text));
    };
    return field;
}

} // namespace planner
