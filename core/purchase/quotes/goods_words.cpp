#include "purchase/quotes/goods_words.h"

#include "purchase/quotes/words.h"

#include <algorithm>

namespace planner {
namespace {

struct Mention {
    Goods goods;
    /// A later noun of the same phrase takes the lead if it ranks higher. Rank 0 is only a hint, such as "SR4".
    int rank;
    qsizetype start;
    qsizetype end;
};

std::vector<Mention> mentionsIn(const QString& text)
{
    static const auto nouns = rankedWordsIn<Goods>(":/data/quote-goods.csv", "goods", "rank");
    std::vector<Mention> mentions;
    for (const RankedWords<Goods>& noun : nouns) {
        for (const QRegularExpressionMatch& match : noun.pattern.globalMatch(text))
            mentions.push_back({noun.choice, noun.rank, match.capturedStart(), match.capturedEnd()});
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
    if (next.goods == Goods::Accessory || next.goods == Goods::Manager)
        return isAdjacent && next.goods == Goods::Accessory && next.rank > lead.rank;
    if (lead.rank == 0 && next.rank == 0) {
        // "OSFP MMF SR4" is a module, and "leaf uplink MPO" a fibre.
        return (next.goods == Goods::Module && lead.goods == Goods::Fibre && text.contains(cage)) ||
               (!isCabling(lead.goods) && isCabling(next.goods) && !between.contains(phraseEnd));
    }
    if (lead.rank == 0)
        return isCabling(next.goods) || (!isCabling(lead.goods) && next.rank == 2) ||
               (next.rank > 3 && !between.contains(phraseEnd));
    // "Switch cable", but not "switch 32 MPO".
    if (next.rank == 0)
        return isAdjacent && lead.rank < 3 && isCabling(next.goods);
    return next.rank > lead.rank && !between.contains(phraseEnd);
}

/// "Cable" alone is one with its ends on if it names a cage, and else a fibre if it names anything optical.
Goods kindOfCable(const QString& text)
{
    const bool hasEnds = says(text, "kind-of-cable.ends") || text.contains("sfp");
    return says(text, "kind-of-cable.fibre") || (!hasEnds && says(text, "kind-of-cable.optical")) ? Goods::Fibre
                                                                                                  : Goods::Cable;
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
    const Goods goods = lead.goods;
    if (goods == Goods::Fibre && says(whole, "lead-in.with-ends"))
        return Goods::Cable;
    return goods == Goods::Cable && lead.rank == 0 ? kindOfCable(whole) : goods;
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
    return text.split(wordsFor("members-of.separator"), Qt::SkipEmptyParts);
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
