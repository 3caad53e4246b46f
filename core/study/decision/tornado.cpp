#include "study/decision/tornado.h"

#include "base/parallel.h"
#include "base/refusal.h"
#include "design/fields.h"
#include "study/decision/monte_carlo.h"

#include <cmath>

namespace planner {
namespace {

using Topic = Assumption::Topic;

/// What an assumption does to one design, as factors.
struct Change {
    /// On the cost of its work, on its purchase price, and on the time that the work takes.
    double cost = 1;
    double price = 1;
    double time = 1;
};

using Effect = std::function<Change(const Contender&, double value)>;

/// A service is paid for by its load, so being slower costs it only capacity.
Change takingLonger(const Contender& one, double factor)
{
    return {.cost = one.plan().serves() ? 1 : factor, .time = factor};
}

struct Scale {
    double present = 1;
    Span<double> plausible;
    /// How far a flip is looked for.
    Span<double> possible;
};

class TornadoBuilder {
public:
    TornadoBuilder(const Contender& favoured, const Contender& rival, const Comparison& comparison)
        : m_favoured(favoured), m_rival(rival), m_limits(comparison.need.limits),
          m_ratio(favoured.cost() / rival.cost())
    {
    }

    Tornado take()
    {
        constexpr double kLeastWidth = 1e-5;
        const auto widthOf = [](const Assumption& assumption) {
            return assumption.most.margin - assumption.least.margin;
        };
        std::erase_if(m_assumptions, [&](const Assumption& assumption) {
            return widthOf(assumption) < kLeastWidth && !assumption.flip;
        });
        std::ranges::stable_sort(m_assumptions, std::greater(), widthOf);
        return {m_favoured.name(), m_rival.name(), m_ratio - 1, std::move(m_assumptions)};
    }

    void addPrices()
    {
        const Scale price{1, {0.7, 1.3}, {0, 4}};
        const auto isServer = [](const Exposure& part) {
            return part.line && part.line->kind == PartKind::Servers;
        };
        const auto isFabric = [&](const Exposure& part) {
            return part.line && !isServer(part) && part.line->network == Network::Compute;
        };
        const bool sameServers = m_favoured.plan().group().server == m_rival.plan().group().server;
        for (const Contender* only : {&m_favoured, &m_rival}) {
            if (only->plan().isRented())
                add({Topic::Rent, only->name()}, price,
                    [only](const Contender& one, double factor) { return Change{&one == only ? factor : 1}; });
            add({Topic::FabricPrice, only->name()}, price, repricing(isFabric, only));
            if (!sameServers)
                add({Topic::ServerPrice, only->name()}, price, repricing(isServer, only));
        }
        if (sameServers)
            add({Topic::ServerPrice}, price, repricing(isServer, nullptr));
        for (const CostItem::Kind kind : {CostItem::Kind::Electricity, CostItem::Kind::Staff}) {
            add({kind == CostItem::Kind::Staff ? Topic::Staff : Topic::Electricity}, {1, {0.5, 2}, {0, 10}},
                [kind](const Contender& one, double factor) {
                    return Change{1 + (factor - 1) * (one.evaluation.cluster.ownership.total(kind) /
                                                      one.figures[figure::kOwnership])};
                });
        }
    }

    void addTimes()
    {
        const auto waitShare = [](const Contender& one) {
            return one.mix.empty() ? one.figures[figure::kFabricWait] / one.figures[figure::kStep]
                                   : one.figures[figure::kPerfectSaving];
        };
        add({Topic::FabricWait}, {1, {0.5, 2}, {0, 20}}, [&](const Contender& one, double factor) {
            return takingLonger(one, 1 + (factor - 1) * waitShare(one));
        });
        add({Topic::SoftwareSpeed}, {1, {0.8, 1.25}, {0.2, 5}}, [&](const Contender& one, double factor) {
            return takingLonger(one, 1 + (1 / factor - 1) * (1 - waitShare(one)));
        });
        add({Topic::Failures}, {1, {0.5, 2}, {0, 10}}, [](const Contender& one, double factor) {
            return takingLonger(one, 1 + (factor - 1) * (1 - one.figures[figure::kGoodput]));
        });

        add({Topic::Delivery, m_favoured.name()}, {0, {0, 8}, {0, 26}}, [&](const Contender& one, double weeks) {
            return Change{
                &one == &m_rival ? 1 : 1 / (1 - hours(weeks * 168) / years(one.plan().need.operation.termYears))};
        });
    }

    /// Both designs get each value in turn, and are evaluated anew.
    void addChoice(const QString& key, const QStringList& values, Evaluator& evaluator, const CancelToken& cancel)
    {
        const Field& field = designField(key);
        addCases({Topic::Setting, key}, countOf(values), evaluator, cancel, [&](Plan& plan, int index) {
            field.write(plan, values[index]);
            return field.show(plan);
        });
    }

    /// `change` returns the value that it set. The cases come nearest first.
    void addCases(const Assumption::Subject& subject, int count, Evaluator& evaluator, const CancelToken& cancel,
                  const std::function<Assumption::Value(Plan&, int)>& change)
    {
        std::vector<std::optional<Money>> costs(2 * static_cast<size_t>(count));
        std::vector<std::vector<Miss>> misses(costs.size());
        std::vector<Assumption::Value> values(costs.size());
        forEachInParallel(2 * count, [&](int task) {
            Plan plan = (task % 2 == 0 ? m_favoured : m_rival).plan();
            try {
                values[task] = change(plan, task / 2);
                const Evaluation evaluation = evaluator.evaluate(plan, cancel);
                costs[task] = costOfWorkAskedFor(figuresOver(runMix(plan, evaluator, cancel), evaluation.figures));
                misses[task] = missesOf(evaluation);
            } catch (const Refusal&) {
                costs[task].reset();
            }
        });
        const Assumption::End present{{}, m_ratio - 1};
        Assumption assumption{subject, present, present, {}};
        for (size_t task = 0; task < costs.size(); task += 2) {
            if (!costs[task] || !costs[task + 1] || !misses[task + 1].empty())
                continue;
            const Assumption::End end{values[task],
                                      costs[task].value_or(Money()) / costs[task + 1].value_or(Money()) - 1};
            const bool fails = !misses[task].empty();
            if ((fails || end.margin > 0) && !assumption.flip)
                assumption.flip = end.value;
            if (fails)
                continue;
            assumption.least = std::ranges::min(assumption.least, end, {}, &Assumption::End::margin);
            assumption.most = std::ranges::max(assumption.most, end, {}, &Assumption::End::margin);
        }
        assumption.flipIsPlausible = assumption.flip.has_value();
        m_assumptions.push_back(assumption);
    }

private:
    /// Of one design, or of both.
    Effect repricing(const std::function<bool(const Exposure&)>& counts, const Contender* only) const
    {
        // Of the cost of ownership, and of the purchase price.
        std::map<const Contender*, std::pair<double, double>> shares;
        for (const Contender* one : {&m_favoured, &m_rival}) {
            auto& [ofOwnership, ofPrice] = shares[one];
            for (const Exposure& part : exposuresOf(one->evaluation.cluster, *one->plan().catalog)) {
                if (!counts(part) || (only && one != only) || one->plan().isRented())
                    continue;
                ofOwnership += part.amount / one->figures[figure::kOwnership];
                ofPrice += part.line->total() / one->figures[figure::kPrice];
            }
        }
        return [shares](const Contender& one, double factor) {
            return Change{1 + (factor - 1) * shares.at(&one).first, 1 + (factor - 1) * shares.at(&one).second};
        };
    }

    bool meetsNeed(const Contender& one, const Change& change) const
    {
        Figures figures = one.figures;
        figures.scale(figure::kPrice, change.price);
        figures.scale(figure::kOwnership, one.plan().serves() ? change.cost : change.cost / change.time);
        figures.scale(figure::kRunTime, change.time);
        figures.scale(figure::kCapacity, 1 / change.time);
        return missesOf(one.plan(), figures, one.evaluation.cluster.ownership.mostPower, m_limits).empty();
    }

    void add(const Assumption::Subject& subject, const Scale& scale, const Effect& effect)
    {
        const auto marginAt = [&](double value) {
            return m_ratio * effect(m_favoured, value).cost / effect(m_rival, value).cost - 1;
        };
        const auto endAt = [&](double value) { return Assumption::End{value, marginAt(value)}; };
        const auto losesAt = [&](double value) {
            return marginAt(value) > 0 || !meetsNeed(m_favoured, effect(m_favoured, value));
        };
        const auto [least, most] = std::ranges::minmax(
            std::array{endAt(scale.plausible.low), endAt(scale.plausible.high)}, {}, &Assumption::End::margin);
        Assumption assumption{subject, least, most, {}};
        // The margin and each limit move one way only, so the favoured design holds over one stretch.
        for (double flipped : {scale.possible.low, scale.possible.high}) {
            if (!losesAt(flipped) || assumption.flipIsPlausible)
                continue;
            for (double holding = scale.present; std::abs(flipped - holding) > 1e-4;) {
                const double middle = (holding + flipped) / 2;
                (losesAt(middle) ? flipped : holding) = middle;
            }
            if (!meetsNeed(m_rival, effect(m_rival, flipped)))
                continue;
            assumption.flip = flipped;
            assumption.flipIsPlausible = scale.plausible.low <= flipped && flipped <= scale.plausible.high;
        }
        m_assumptions.push_back(assumption);
    }

    const Contender& m_favoured;
    const Contender& m_rival;
    Limits m_limits;
    double m_ratio;
    std::vector<Assumption> m_assumptions;
};

QStringList nearestFirst(std::vector<int> values, int present)
{
    std::ranges::stable_sort(values, {}, [&](int value) { return std::abs(value - present); });
    QStringList texts;
    for (const int value : values)
        texts += QString::number(value);
    return texts;
}

} // namespace

Tornado tornadoOf(const Contender& favoured, const Contender& rival, const Comparison& comparison,
                  Evaluator& evaluator, const CancelToken& cancel)
{
    TornadoBuilder builder(favoured, rival, comparison);
    builder.addPrices();
    builder.addTimes();
    const Plan& plan = favoured.plan();
    const auto addChoice = [&](const char* key, const QStringList& values) {
        builder.addChoice(key, values, evaluator, cancel);
    };
    addChoice("term-years", nearestFirst({3, 4, 5, 6, 7}, plan.need.operation.termYears));
    addChoice("busy-percent", nearestFirst({40, 50, 60, 70, 80, 90, 100}, plan.need.operation.busyPercent));
    addChoice("placement", {"packed", "scattered"});
    if (!plan.serves()) {
        addChoice("global-batch", nearestFirst({plan.job().globalBatch / 2, plan.job().globalBatch * 2}, 0));
        addChoice("notice-hours", {"4", "72", "336"});
    }
    builder.addCases({Topic::RoceTuning}, 2, evaluator, cancel, [](Plan& changed, int index) {
        const Balancing balancing = index == 0 ? Balancing::EnhancedEcmp : Balancing::Ecmp;
        if (changed.fabric().kind == Fabric::Roce)
            setBalancing(changed.design.tuning, balancing);
        return balancing;
    });
    return builder.take();
}

} // namespace planner
