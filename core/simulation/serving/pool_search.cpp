#include "simulation/serving/pool_search.h"

#include "simulation/network/unhindered_engine.h"
#include "simulation/workload/placement.h"

#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace planner {
namespace {

constexpr int kWidestTensor = 128;
constexpr int kDeepestPipeline = 16;

int gpusOf(const JobSpec& job, const Topology& topology)
{
    return job.gpus.value_or(topology.gpuCount());
}

/// Within a domain, the widest for each number of copies. Beyond it, whole domains.
std::set<int> expertDegreesOf(int experts, int gpusPerDomain)
{
    std::set<int> degrees{1};
    for (int degree = 2; degree <= experts; ++degree) {
        const bool fills = degree > gpusPerDomain ? degree % gpusPerDomain == 0
                                                  : degree == gpusPerDomain / (gpusPerDomain / degree);
        if (fills || experts % degree == 0)
            degrees.insert(degree);
    }
    return degrees;
}

/// The first so many copies of each domain come to the front, where the deployment has those that read prompts.
void movePrefillToFront(Deployment& deployment, int prefillOfDomain, const Topology& topology)
{
    const int prefillGpus = prefillOfDomain * deployment.layout.gpus();
    const auto decode =
        std::stable_partition(deployment.gpuOfRank.begin(), deployment.gpuOfRank.end(),
                              [&](GpuId gpu) { return gpu.index % topology.gpusPerDomain() < prefillGpus; });
    deployment.prefillCopies = static_cast<int>(decode - deployment.gpuOfRank.begin()) / deployment.layout.gpus();
}

/// Judges each candidate four times, each more exactly and at more cost, and only while it can still be the best:
/// by its compute and its ports, by one copy that is alone on the fabric, by that copy request by request, and with
/// all copies.
class PoolSearch {
public:
    /// No traffic is faster on `engine` than on `bound`.
    PoolSearch(const JobSpec& job, const Served& served, const Topology& topology, Engine& engine, Engine& bound,
               Depth depth, const CancelToken& cancel)
        : m_job(job), m_served(served), m_topology(topology), m_engine(engine), m_bound(bound), m_depth(depth),
          m_cancel(cancel)
    {
    }

    /// It looks only for pools that beat those, and whose copies are no larger than theirs or than a domain.
    FoundPools run(FoundPools known = {})
    {
        m_found = std::move(known);
        const int perDomain = m_topology.gpusPerDomain();
        const int largest =
            m_found.pools ? std::max(perDomain, m_found.pools->deployment().layout.gpus()) : m_topology.gpuCount();
        std::vector<CopyLayout> layouts = copyLayoutsOf(m_job, m_served, largest, perDomain);
        if (m_depth == Depth::FirstLook && !layouts.empty()) {
            const int fewest = std::ranges::min(layouts, {}, &CopyLayout::pipeline).pipeline;
            std::erase_if(layouts, [&](const CopyLayout& layout) { return layout.pipeline > fewest + 1; });
        }
        for (const bool usesFabric : {false, true}) {
            m_found.capacityWithoutFabric = m_found.capacity;
            if (usesFabric && !m_topology.hasFabric())
                break;
            for (const CopyLayout& layout : layouts) {
                m_cancel.throwIfCancelled();
                if ((layout.gpus() > perDomain) == usesFabric)
                    add({layout, Pooling::Together});
                if (usesFabric || 2 * layout.gpus() <= perDomain)
                    add({layout, usesFabric ? Pooling::ApartOverFabric : Pooling::ApartInEachDomain});
            }
            if (m_depth == Depth::Full)
                judgeAll();
        }
        judgeAll();
        return m_found;
    }

private:
    struct Candidate {
        CopyLayout layout;
        Pooling pooling = Pooling::Together;
        /// The pools, and the copies in each.
        int sets = 0;
        int copies = 0;
        bool hasRoutes = false;
        /// As arithmetic alone would have it.
        int prefillCopies = 0;
    };

    void add(Candidate candidate)
    {
        const Arrangement arrangement =
            candidate.pooling == Pooling::Together ? Arrangement::Together : Arrangement::Apart;
        if (m_job.arrangement.value_or(arrangement) != arrangement)
            return;
        const int gpus = gpusOf(m_job, m_topology);
        const int perDomain = m_topology.gpusPerDomain();
        const int size = candidate.layout.gpus();
        const bool isInEach = candidate.pooling == Pooling::ApartInEachDomain;
        candidate.sets = isInEach ? std::clamp(gpus / (perDomain / size * size), 1, m_topology.domainCount()) : 1;
        candidate.copies = (isInEach ? std::min(gpus, perDomain) : gpus) / size;
        // Leaving out the sends between stages only loosens the bound.
        CopyLayout stage = candidate.layout;
        stage.pipeline = 1;
        if (candidate.copies > 0)
            queue(candidate, {m_served, candidate.layout, exchangesOf(stage, m_bound)});
    }

    void queue(Candidate candidate, const ForwardPass& pass)
    {
        if (candidate.copies < (candidate.pooling == Pooling::Together ? 1 : 2))
            return;
        const CapacityBound bound =
            boundOf(pass, candidate.pooling != Pooling::Together, candidate.copies, *m_job.service);
        candidate.prefillCopies = bound.prefillCopies;
        m_queue.emplace(std::pair(-bound.requestsPerSecond * candidate.sets, bound.miss), candidate);
    }

    void judgeAll()
    {
        // The bound takes all steps to be alike, and unlike ones can do a little more.
        constexpr double kBeyondBound = 1.05;
        // Few reach their bound, so a first look tries only those that promise much more.
        constexpr double kUsualShareOfBound = 0.6;
        const double hoped = m_depth == Depth::Full ? kBeyondBound : kUsualShareOfBound;
        constexpr int kTriedAtFirstLook = 2;
        for (int tried = 0; !m_queue.empty() && (m_depth == Depth::Full || tried < kTriedAtFirstLook);) {
            m_cancel.throwIfCancelled();
            auto first = m_queue.extract(m_queue.begin());
            const auto [lessRequests, miss] = first.key();
            if (m_found.pools && -lessRequests * hoped <= m_found.capacity &&
                (m_found.capacity > 0 || miss >= m_miss))
                break;
            Candidate& candidate = first.mapped();
            const ForwardPass alone(m_served, candidate.layout, exchangesOf(candidate.layout, m_engine));
            if (!std::exchange(candidate.hasRoutes, true)) {
                queue(candidate, alone);
                continue;
            }
            Deployment deployment = deploy(candidate.layout, m_job, m_topology, candidate.pooling);
            if (candidate.pooling != Pooling::ApartInEachDomain)
                candidate.copies = deployment.copies();
            const bool isApart = candidate.pooling != Pooling::Together;

            if (deployment.copies() >= std::max(isApart ? 2 : 1, candidate.copies) &&
                mayCarry(alone, isApart, candidate.copies, *m_job.service, m_found.capacity / candidate.sets,
                         m_job.seed)) {
                consider(poolsOf(candidate, std::move(deployment)));
                ++tried;
            }
        }
        m_queue.clear();
    }

    /// Those of one copy that is alone on the fabric. Two stages stand for any pipeline, since more are no faster.
    const Exchanges& exchangesOf(CopyLayout layout, Engine& engine)
    {
        layout.pipeline = std::min(layout.pipeline, 2);
        const auto [known, isNew] =
            m_exchanges.try_emplace({&engine, layout.tensor, layout.pipeline, layout.expert});
        if (isNew) {

            Deployment deployment = deploy(layout, m_job, m_topology, Pooling::Together);
            deployment.gpuOfRank.resize(std::min(countOf(deployment.gpuOfRank), layout.gpus()));
            known->second = Exchanges(m_served, deployment, m_topology, engine);
        }
        return known->second;
    }

    std::shared_ptr<const Pools> poolsOf(const Candidate& candidate, Deployment deployment)
    {
        const auto withPrefill = [&](int copies) {
            Deployment divided = deployment;
            divided.prefillCopies = copies;
            if (candidate.pooling == Pooling::ApartInEachDomain) {
                divided.gpuOfRank.resize(static_cast<size_t>(candidate.sets) * candidate.copies *
                                         candidate.layout.gpus());
                movePrefillToFront(divided, copies, m_topology);
            }
            return std::make_shared<const Pools>(m_served, std::move(divided), m_topology, m_engine, m_job.seed);
        };
        if (candidate.pooling == Pooling::Together)
            return withPrefill(0);
        if (m_depth == Depth::FirstLook)
            return withPrefill(std::clamp(candidate.prefillCopies, 1, candidate.copies - 1));
        return withPrefill(
            withPrefill(candidate.copies / 2)->balancedPrefillCopies(*m_job.service, candidate.copies));
    }

    void consider(const std::shared_ptr<const Pools>& pools)
    {

        if (pools->saturation() <= m_found.capacity)
            return;
        const Service& service = *m_job.service;
        const double capacity = pools->capacity(service, m_depth);
        const LoadPoint idle = capacity > 0 ? LoadPoint() : pools->at(pools->saturation() * 1e-4);
        const double miss =
            std::max(idle.firstToken.p99 / service.firstTokenTarget, idle.perToken.p99 / service.perTokenTarget);
        if (!m_found.pools || capacity > m_found.capacity || (m_found.capacity == 0 && miss < m_miss)) {
            m_found.pools = pools;
            m_found.capacity = capacity;
            m_miss = miss;
        }
    }

    const JobSpec& m_job;
    const Served& m_served;
    const Topology& m_topology;
    Engine& m_engine;
    Engine& m_bound;
    Depth m_depth;
    const CancelToken& m_cancel;
    /// The most requests first, and then the least miss.
    std::multimap<std::pair<double, double>, Candidate> m_queue;
    std::map<std::tuple<const Engine*, int, int, int>, Exchanges> m_exchanges;
    FoundPools m_found;
    double m_miss = 0;
};

} // namespace

std::vector<CopyLayout> copyLayoutsOf(const JobSpec& job, const Served& served, int gpus, int gpusPerDomain)
{
    const ModelShape& model = served.model;
    std::vector<CopyLayout> layouts;
    const auto add = [&](int tensor, int expert) {
        int layersOfStage = 0;
        for (int stages = job.pipeline.value_or(1); stages <= job.pipeline.value_or(kDeepestPipeline); ++stages) {
            const CopyLayout layout{tensor, stages, expert};
            // Another stage pays only if it shortens the longest.
            if (stages <= model.layers && layout.gpus() <= gpus &&
                std::exchange(layersOfStage, ceilDiv(model.layers, stages)) != ceilDiv(model.layers, stages) &&
                mostRequestsOf(served, layout) > 0)
                layouts.push_back(layout);
        }
    };
    const bool isFixed = job.expert && model.hasExperts();
    for (const int expert : isFixed ? std::set{*job.expert} : expertDegreesOf(model.experts, gpusPerDomain)) {
        for (int tensor = job.tensor.value_or(1); tensor <= job.tensor.value_or(kWidestTensor); ++tensor) {
            // Experts that spread no wider than the tensors are split with them.
            const bool spreads = expert > tensor;
            const bool suits = spreads ? expert % tensor == 0 : isFixed || expert == 1;
            if (model.heads % tensor == 0 && suits && expert <= std::max(1, model.experts))
                add(tensor, spreads ? expert : 1);
        }
    }
    std::ranges::stable_sort(layouts, {}, &CopyLayout::gpus);
    return layouts;
}

Deployment deploy(const CopyLayout& layout, const JobSpec& job, const Topology& topology, Pooling pooling)
{
    const int perDomain = topology.gpusPerDomain();
    const bool staysInside = layout.gpus() <= perDomain;
    std::vector<int> domains = topology.joinedDomains();
    if (staysInside && pooling != Pooling::ApartOverFabric) {
        domains.resize(topology.domainCount());
        std::iota(domains.begin(), domains.end(), 0);
    }
    ServerPool pool(topology, std::move(domains), job.placement, job.seed);
    // No copy, and no group within one, straddles two domains where it need not.
    const int block = staysInside                          ? layout.gpus()
                      : layout.gpusPerStage() <= perDomain ? layout.gpusPerStage()
                                                           : std::min(layout.tensor, perDomain);
    Deployment deployment{layout, {}};
    for (const int domain : pool.take(pool.freeCount())) {
        for (int gpu = 0; gpu < perDomain / block * block; ++gpu)
            deployment.gpuOfRank.push_back({domain * perDomain + gpu});
    }
    const int gpus = std::min(countOf(deployment.gpuOfRank), gpusOf(job, topology));
    deployment.gpuOfRank.resize(gpus - gpus % layout.gpus());
    return deployment;
}

FoundPools searchPools(const JobSpec& job, const Served& served, const Topology& topology, Engine& engine,
                       Depth depth, const CancelToken& cancel)
{
    UnhinderedEngine ports(topology, engine.lanes());
    FoundPools found = PoolSearch(job, served, topology, engine, ports, depth, cancel).run();
    UnhinderedEngine perfect(engine.lanes(), Rate::fromBase(std::numeric_limits<double>::infinity()));
    found.capacityOnPerfectFabric =
        found.capacity > 0 && topology.hasFabric() && depth == Depth::Full
            ? PoolSearch(job, served, topology, perfect, perfect, depth, cancel).run(found).capacity
            : found.capacity;
    return found;
}

} // namespace planner
