#include "simulation/serving/pools.h"

#include "base/parallel.h"

#include <cmath>
#include <utility>

namespace planner {
namespace {

// A queue that is fed at its very limit never settles, which a run of finite length does not show.
constexpr double kHighestLoad = 0.95;
constexpr double kLowestLoad = 1e-4;
constexpr int kHalvings = 8;

template <class Holds>
double mostThatHolds(double saturation, int halvings, Holds holds)
{
    double failing = saturation * kHighestLoad;
    if (holds(failing))
        return failing;
    if (!holds(saturation * kLowestLoad))
        return 0;
    double holding = failing / 2;
    while (holding > saturation * kLowestLoad && !holds(holding))
        failing = std::exchange(holding, holding / 2);
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::sqrt(holding * failing);
        (holds(middle) ? holding : failing) = middle;
    }
    return holding;
}

/// These two are of one batch.
double saturationOf(const ForwardPass& pass, CopyRole role, Seed seed)
{
    return runBatcher(pass, role, {.clients = mostRequestsOf(pass, role)}, seed).requestsPerSecond;
}

bool keepsTargets(const ForwardPass& pass, CopyRole role, double requestsPerSecond, const Service& service,
                  Seed seed)
{
    const Answered answered = runBatcher(pass, role, {requestsPerSecond}, seed);
    return LoadPoint{requestsPerSecond, answered.firstToken, answered.perToken, {}}.meets(service);
}

/// From the requests a second of one copy of each kind.
int prefillCopiesFor(double prefill, double decode, int copies)
{
    const int fewer = std::clamp(static_cast<int>(copies * decode / (prefill + decode)), 1, copies - 1);
    const auto rateWith = [&](int count) { return std::min(count * prefill, (copies - count) * decode); };
    return rateWith(fewer + 1) > rateWith(fewer) ? fewer + 1 : fewer;
}

} // namespace

Pools::Pools(const Served& served, Deployment deployment, const Topology& topology, Engine& engine, Seed seed)
    : m_deployment(std::move(deployment)),
      m_pass(served, m_deployment.layout, Exchanges(served, m_deployment, topology, engine)), m_seed(seed)
{
    const auto ofPool = [&](CopyRole role) { return saturationOf(m_pass, role, m_seed) * batchesOf(role); };
    if (m_deployment.prefillCopies > 0)
        m_mostPrompts = ofPool(CopyRole::Prefill);
    m_saturation = m_deployment.prefillCopies == 0 ? ofPool(CopyRole::Both)
                                                   : std::min(m_mostPrompts, ofPool(CopyRole::Decode));
}

double Pools::batchesOf(CopyRole role) const
{
    const int prefill = m_deployment.prefillCopies;
    return 1.0 * (role == CopyRole::Prefill ? prefill : m_deployment.copies() - prefill) *
           m_deployment.layout.pipeline;
}

LoadPoint Pools::at(double requestsPerSecond) const
{
    const auto run = [&](CopyRole role, double rate) {
        return runBatcher(m_pass, role, {rate / batchesOf(role)}, m_seed);
    };
    const double answered = std::min(requestsPerSecond, m_saturation);
    if (m_deployment.prefillCopies == 0) {
        const Answered both = run(CopyRole::Both, requestsPerSecond);
        return {answered, both.firstToken, both.perToken, both.meanBatch};
    }
    Answered prefill;
    Answered decode;
    forEachInParallel(2, [&](int at) {
        if (at == 0)
            decode = run(CopyRole::Decode, std::min(requestsPerSecond, m_mostPrompts));
        else
            prefill = run(CopyRole::Prefill, requestsPerSecond);
    });
    // The first token counts once its request has a place among those that get answers.
    return {
        answered,
        {prefill.firstToken.p50 + decode.firstToken.p50,
         std::max(prefill.firstToken.p99 + decode.firstToken.p50, prefill.firstToken.p50 + decode.firstToken.p99)},
        decode.perToken,
        decode.meanBatch};
}

double Pools::capacity(const Service& service, Depth depth) const
{
    return mostThatHolds(m_saturation, depth == Depth::Full ? kHalvings : kHalvings / 2,
                         [&](double rate) { return at(rate).meets(service); });
}

double Pools::capacityOf(CopyRole role, const Service& service) const
{
    const double most = saturationOf(m_pass, role, m_seed);
    const double capacity = mostThatHolds(
        most, kHalvings, [&](double rate) { return keepsTargets(m_pass, role, rate, service, m_seed); });
    return capacity > 0 ? capacity : most;
}

int Pools::balancedPrefillCopies(const Service& service, int copies) const
{
    std::array<double, 2> capacities{};
    forEachInParallel(2, [&](int at) {
        capacities.at(at) = capacityOf(at == 0 ? CopyRole::Prefill : CopyRole::Decode, service);
    });
    return prefillCopiesFor(capacities[0], capacities[1], copies);
}

CapacityBound boundOf(const ForwardPass& pass, bool isApart, int copies, const Service& service)
{
    const double prompt = pass.served().ownPromptTokens();
    const double context = pass.served().promptTokens;
    const double steps = std::max(pass.served().outputTokens - 1, 1);
    const double stepTokens = 1.0 * kTokensPerStep * pass.layout().attentionGroups();
    const double firstChunk = std::min(prompt, stepTokens);
    const bool writes = pass.served().outputTokens > 1;
    const double miss =
        std::max(pass.timeOf({0, 0, firstChunk}) * std::floor(prompt / firstChunk) / service.firstTokenTarget,
                 writes ? pass.timeOf({1, context, 0}) / service.perTokenTarget : 0);
    if (miss > 1)
        return {0, miss};

    // The largest steady batch whose steps keep the target, with the prompts that feed it or without.
    const auto answering = [&](CopyRole role, double promptsOfAnswer) {
        const auto stepOf = [&](double requests) {
            return pass.timeOf(
                {requests, requests * (context + steps / 2), requests * promptsOfAnswer * prompt / steps});
        };
        double holding = 1;
        double failing =
            std::min<double>(mostRequestsOf(pass, role), stepTokens / (1 + promptsOfAnswer * prompt / steps));
        if (stepOf(failing) > service.perTokenTarget) {
            for (int halving = 0; halving < kHalvings + 2; ++halving) {
                const double middle = std::sqrt(holding * failing);
                (stepOf(middle) <= service.perTokenTarget ? holding : failing) = middle;
            }
        }
        return failing / steps / inSeconds(stepOf(failing));
    };
    const double reading = stepTokens / prompt / inSeconds(pass.timeOf({0, 0, stepTokens}));
    if (!isApart)
        return {(writes ? answering(CopyRole::Both, 1) : reading) * copies * pass.layout().pipeline, miss};
    const double writing = answering(CopyRole::Decode, 0);
    const int prefill = prefillCopiesFor(reading, writing, copies);
    return {std::min(prefill * reading, (copies - prefill) * writing) * pass.layout().pipeline, miss, prefill};
}

bool mayCarry(const ForwardPass& pass, bool isApart, int copies, const Service& service, double requestsPerSecond,
              Seed seed)
{
    if (requestsPerSecond == 0)
        return true;
    const double ofStage = requestsPerSecond / pass.layout().pipeline;
    if (!isApart)
        return keepsTargets(pass, CopyRole::Both, ofStage / copies, service, seed);
    const double prefill = std::ceil(ofStage / (saturationOf(pass, CopyRole::Prefill, seed) * kHighestLoad));
    return prefill < copies && keepsTargets(pass, CopyRole::Decode, ofStage / (copies - prefill), service, seed);
}

} // namespace planner
