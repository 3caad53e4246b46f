#include "purchase/quotes/goods_words.h"

#include "purchase/quotes/words.h"

#include <algorithm>

namespace planner {
namespace {

struct Noun {
    Goods goods;
    /// A later noun of the same phrase takes the lead if it ranks higher. Rank 0 is only a hint, such as "SR4".
    int rank;
    QRegularExpression pattern;
};

std::vector<Noun> allNouns()
{
    std::vector<Noun> nouns;
    for (const RankedWords& words : rankedWordsIn(":/data/quote-goods.csv", "goods", "rank"))
        nouns.push_back({choiceWithKey(words.key, allGoods()), words.rank, words.pattern});
    return nouns;
}

struct Mention {
    const Noun* noun;
    qsizetype start;
    qsizetype end;
};

std::vector<Mention> mentionsIn(const QString& text)
{
    static const std::vector<Noun> nouns = allNouns();
    std::vector<Mention> mentions;
    for (const Noun& noun : nouns) {
        for (const QRegularExpressionMatch& match : noun.pattern.globalMatch(text))
            mentions.push_back({&noun, match.capturedStart(), match.capturedEnd()});
    }
    std::ranges::stable_sort(mentions, {}, &Mention::start);
    return mentions;
}

bool takesLead(const Mention& lead, const Mention& next, const QString& text)
{
    static const QRegularExpression phraseEnd(R"([,;(]| - |\d+ ?(?:x ?\d|-? ?ports?\b))");
    static const QRegularExpression cage("sfp");
    if (next.start < lead.end)
        return false;
    const QString between = text.mid(lead.end, next.start - lead.end);
    const bool isAdjacent = between.size() <= 1;
    if (next.noun->goods == Goods::Accessory || next.noun->goods == Goods::Manager)
        return isAdjacent && next.noun->goods == Goods::Accessory && next.noun->rank > lead.noun->rank;
    if (lead.noun->rank == 0 && next.noun->rank == 0) {
        // "OSFP MMF SR4" is a module, and "leaf uplink MPO" a fibre.
        return (next.noun->goods == Goods::Module && lead.noun->goods == Goods::Fibre && text.contains(cage)) ||
               (!isCabling(lead.noun->goods) && isCabling(next.noun->goods) && !between.contains(phraseEnd));
    }
    if (lead.noun->rank == 0)
        return isCabling(next.noun->goods) || (!isCabling(lead.noun->goods) && next.noun->rank == 2) ||
               (next.noun->rank > 3 && !between.contains(phraseEnd));
    // "Switch cable", but not "switch 32 MPO".
    if (next.noun->rank == 0)
        return isAdjacent && lead.noun->rank < 3 && isCabling(next.noun->goods);
    return next.noun->rank > lead.noun->rank && !between.contains(phraseEnd);
}

/// "Cable" alone is one with its ends on if it names a cage, and else a fibre if it names anything optical.
Goods kindOfCable(const QString& text)
{
    if (says(text, "kind-of-cable.fibre"))
        return Goods::Fibre;
    return says(text, "kind-of-cable.ends") || text.contains("sfp") || !says(text, "kind-of-cable.optical")
               ? Goods::Cable
               : Goods::Fibre;
}

Goods leadIn(const QString& text, const QString& whole)
{
    const std::vector<Mention> mentions = mentionsIn(text);
    if (mentions.empty())
        return Goods::Other;
    Mention lead = mentions.front();
    for (const Mention& next : mentions) {
        if (takesLead(lead, next, text))
            lead = next;
    }
    const Goods goods = lead.noun->goods;
    if (goods == Goods::Fibre && says(whole, "lead-in.with-ends"))
        return Goods::Cable;
    return goods == Goods::Cable && lead.noun->rank == 0 ? kindOfCable(whole) : goods;
}

} // namespace

QString subjectOf(const QString& text)
{
    return text.left(text.indexOf(wordsFor("subject-of.link")));
}

Goods goodsNamedBy(const QString& text)
{
    const QString plain =
        QString(text).remove(wordsFor("where-it-goes")).remove(wordsFor("without-asides.features"));
    const QString subject = subjectOf(plain);
    const Goods goods = leadIn(subject, plain);
    return goods != Goods::Other || subject == plain ? goods : leadIn(plain, plain);
}

std::optional<Goods> asideIn(const QString& text)
{
    // "384, including 8 spares" is still a line of the fabric.
    if (QString(text).remove(wordsFor("aside-in.within")).contains(wordsFor("aside-in.spare")))
        return Goods::Spare;
    return says(text, "aside-in.other") ? std::optional(Goods::OtherNetwork) : std::nullopt;
}

QStringList membersOf(const QString& text)
{
    QStringList members;
    for (const QString& member : text.split(wordsFor("members-of.separator"), Qt::SkipEmptyParts))
        members += member.trimmed();
    return members;
}

std::optional<Goods> asideUnder(const QString& heading)
{
    static const QRegularExpression detail(R"([:(]| - )");
    const QString title = QString(heading).remove(wordsFor("aside-under.lead"));
    const std::optional<Goods> aside = asideIn(title);
    const QStringList members = membersOf(title.left(title.indexOf(detail)));
    const bool isMixed = members.size() > 1 && std::ranges::any_of(members, [](const QString& member) {
                             return !asideIn(member) && isFabric(goodsNamedBy(member));
                         });
    return isMixed || (aside != Goods::Spare && says(title, "aside-under.compute")) ? std::nullopt : aside;
}

} // namespace planner
