#pragma once

#include <QRegularExpression>

/// What the labels and remarks of a quote say, in the languages that docs/quotes.md lists. Every function takes
/// text that is already `folded`.
namespace planner {

/// From resources/quote-words.csv, where the rows of one meaning add up, and {meaning} stands for an earlier one.
const QRegularExpression& wordsFor(const char* meaning);

inline bool says(const QString& text, const char* meaning)
{
    return text.contains(wordsFor(meaning));
}

template <class Choice>
struct RankedWords {
    Choice choice;
    int rank = 0;
    QRegularExpression pattern;
};

/// For goods and for the roles of columns. Neighbouring rows of one kind and rank add up.
template <class Choice>
std::vector<RankedWords<Choice>> rankedWordsIn(const QString& path, const QString& kind, const QString& rank);

/// A total and nothing else, such as "Grand total (USD, before tax)". "Total, optics" is not.
bool namesWholeTotal(const QString& text);
/// The tax itself, and not a total with or without it.
bool namesTax(const QString& text);
bool includesTax(const QString& text);

bool saysIncluded(const QString& text);
/// As in "b200". Empty for a GPU that quotes do not name.
QString chipOf(const QString& name);
/// The months that one payment covers. Zero for one that does not recur.
int billingMonths(const QString& text);

} // namespace planner
