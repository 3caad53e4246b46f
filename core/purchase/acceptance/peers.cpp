#include "purchase/acceptance/peers.h"

#include "base/arithmetic.h"
#include "base/percentile.h"
#include "purchase/acceptance/pass_limits.h"

#include <QSet>
#include <map>

namespace planner {

void comparePeers(std::vector<JudgedRun>& runs)
{
    constexpr size_t kFewestPeers = 3;
    std::map<std::tuple<std::optional<TestId>, Program, Scope, Bytes, std::optional<Algorithm>, int>,
             std::vector<JudgedRun*>>
        alike;
    for (JudgedRun& judged : runs) {
        // Across leaves, adapters differ by the paths that they draw.
        if (judged.run.isComplete && judged.limit > Rate() && judged.reach != Reach::All &&
            judged.test != TestId::SpineCapacity)
            alike[{judged.test, judged.run.program, judged.scope, judged.run.deciding().value_or(Sample()).size,
                   judged.candidates.empty() ? std::nullopt : std::optional(std::ranges::max(judged.candidates)),
                   judged.ports}]
                .push_back(&judged);
    }
    const auto rateOf = [](const JudgedRun* judged) { return judged->run.deciding().value_or(Sample()).rate; };
    for (const auto& [key, peers] : alike) {
        const bool areServers =
            peers.front()->reach == Reach::OneDomain && peers.front()->op == CollectiveOp::AllReduce;
        if (!areServers && peers.size() < kFewestPeers)
            continue;
        std::vector<double> rates;
        for (const JudgedRun* judged : peers)
            rates.push_back(inGigabytesPerSecond(rateOf(judged)));
        const Rate median = gigabytesPerSecond(percentileOf(rates, 0.5));
        for (JudgedRun* judged : peers) {
            judged->peerMedian = median;
            if (rateOf(judged) >= median * kServerShareOfMedian)
                continue;
            if (areServers && judged->verdict == TestVerdict::Pass) {
                judged->verdict = TestVerdict::Fail;
                judged->limit = median * kServerShareOfMedian;
                judged->reason = RunRemark::UnderMedian;
            } else {
                judged->notes += RunRemark::UnderPeers;
            }
        }
    }
}

QStringList slowHostsIn(const std::vector<const JudgedRun*>& runs)
{
    QSet<QString> sound;
    std::vector<QSet<QString>> slow;
    for (const JudgedRun* judged : runs) {
        const QSet<QString> hosts(judged->run.hosts.begin(), judged->run.hosts.end());
        if (judged->reach == Reach::All || hosts.size() < 2 || judged->limit == Rate())
            continue;
        if (judged->lags())
            slow.push_back(hosts);
        else
            sound += hosts;
    }
    QSet<QString> common = slow.empty() ? QSet<QString>() : slow.front();
    QSet<QString> alone;
    for (const QSet<QString>& hosts : slow) {
        common &= hosts;
        if (const QSet<QString> open = hosts - sound; open.size() == 1)
            alone += open;
    }
    QStringList named = (alone.isEmpty() && (common - sound).size() == 1 ? common - sound : alone).values();
    named.sort();
    return named;
}

} // namespace planner
