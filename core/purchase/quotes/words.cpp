#include "purchase/quotes/words.h"

#include "base/table/table.h"

#include <map>

namespace planner {

QRegularExpression anyWord(const QString& alternatives)
{
    return QRegularExpression(R"((?<![a-z])(?:)" + alternatives + R"()(?![a-z]))");
}

const QRegularExpression& wordsFor(const char* meaning)
{
    static const std::map<QString, QRegularExpression> patterns = [] {
        const Table table = Table::read(":/data/quote-words.csv", {"meaning", "match", "words"});
        std::map<QString, QStringList> alternatives;
        std::map<QString, QRegularExpression> all;
        for (const Table::Row& row : table.rows()) {
            QString words = table.text(row, "words");
            for (const auto& [earlier, some] : alternatives)
                words.replace(u'{' + earlier + u'}', some.join(u'|'));
            words = (alternatives[table.text(row, "meaning")] += words).join(u'|');
            all[table.text(row, "meaning")] =
                table.text(row, "match") == u"word" ? anyWord(words) : QRegularExpression(words);
        }
        return all;
    }();
    return patterns.at(meaning);
}

std::vector<RankedWords> rankedWordsIn(const QString& path, const QString& kind, const QString& rank)
{
    const Table table = Table::read(path, {kind, rank, "words"});
    std::vector<RankedWords> all;
    QStringList alternatives;
    for (const Table::Row& row : table.rows()) {
        const RankedWords next{table.text(row, kind), table.text(row, rank).toInt(), {}};
        if (all.empty() || all.back().key != next.key || all.back().rank != next.rank) {
            all.push_back(next);
            alternatives.clear();
        }
        all.back().pattern = anyWord((alternatives += table.text(row, "words")).join(u'|'));
    }
    return all;
}

bool namesWholeTotal(const QString& text)
{
    static const QRegularExpression brackets(R"(\(.*\))");
    static const QRegularExpression letter("[a-z]");
    return says(text, "totals") && !says(text, "names-whole-total.partial") &&
           !QString(text).remove(brackets).remove(wordsFor("names-whole-total.filler")).contains(letter);
}

bool namesGrandTotal(const QString& text)
{
    return says(text, "names-grand-total") && namesWholeTotal(text);
}

bool namesTax(const QString& text)
{
    return says(text, "names-tax.leading") ||
           (says(text, "taxes") && !(says(text, "totals") && says(text, "names-tax.qualifier")));
}

bool includesTax(const QString& text)
{
    return says(text, "includes-tax.gross") ||
           (says(text, "taxes") && says(text, "with") && !says(text, "includes-tax.without"));
}

bool saysIncluded(const QString& text)
{
    return says(text, "says-included") && !says(text, "says-left-out");
}

int billingMonths(const QString& text)
{
    return says(text, "billing-months.yearly") ? 12 : says(text, "billing-months.monthly") ? 1 : 0;
}

QString chipOf(const QString& name)
{
    return wordsFor("gpu-chip").match(name.toLower()).captured();
}

} // namespace planner
