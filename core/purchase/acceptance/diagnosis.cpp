#include "purchase/acceptance/diagnosis.h"

#include "base/parallel.h"
#include "base/text.h"
#include "design/catalog/catalog.h"
#include "purchase/acceptance/shortfall.h"
#include "purchase/acceptance/trial.h"

#include <algorithm>
#include <cmath>

namespace planner {
namespace {

// Errors are logarithms of ratios. Sound clusters of like hardware differ by about a fifth.
constexpr double kMostFittingError = 0.18;
constexpr double kTooCloseToTell = 0.04;
// A suspect that costs less than this explains nothing.
constexpr double kLeastEffect = 0.05;
// Small sizes depend on the site, so they only decide between suspects that fit the large ones alike.
constexpr double kWeightOfSmallSizes = 0.05;

/// A run that was faster than the suspect would let it be.
const JudgedRun* fasterRunThan(const Variation& variation, Trial& trial, const Shortfall& shortfall,
                               const Assessment& assessment)
{
    const auto adapters = std::ranges::find(assessment.tests, TestId::AdapterBandwidth, &TestOutcome::test);
    const bool sawEveryAdapter = adapters != assessment.tests.end() && adapters->verdict == TestVerdict::Pass;
    for (const JudgedRun* judged : otherRunsOf(assessment)) {
        const bool metIt = !variation.isLocal || judged->reach == Reach::All ||
                           (sawEveryAdapter && judged->test == TestId::AdapterBandwidth);
        const bool isWeighed =
            judged->test == shortfall.outcome->test && (judged->isShort || judged->test == TestId::SpineCapacity);
        if (isWeighed || !metIt || !slows(variation.suspect, judged->run))
            continue;
        const double error = judged->test == TestId::SpineCapacity
                                 ? errorOf(judged->run.deciding().value_or(Sample()).rate / judged->ports,
                                           trial.acrossLeaves(judged->run.streams).mean)
                                 : matchOf(*judged, trial).error;
        if (error > kMostFittingError)
            return judged;
    }
    return nullptr;
}

/// Whether the log names the suspect, or denies it.
std::optional<bool> wordOfLog(const Variation& variation, const LogHints& hints, int adapters)
{
    const Suspect suspect = variation.suspect;
    if (suspect == Suspect::Sockets)
        return hints.usesSockets;
    // On sockets the rest follows, and is no cause of its own.
    if (hints.usesSockets == true)
        return std::nullopt;
    if (suspect == Suspect::NoGpuDirect && hints.usesGpuDirect)
        return !*hints.usesGpuDirect;
    if (suspect == Suspect::NoSwitchReduction && hints.switchesReduce)
        return !*hints.switchesReduce;
    // What the library lists outranks a setting, which may not have reached it.
    const std::optional<int> usable = countOf(hints.adaptersInUse) >= adapters ? adapters
                                      : hints.adapters                         ? hints.adapters
                                                                               : hints.allowedAdapters;
    if (suspect == Suspect::UnusedAdapters && usable &&
        (hints.adapters || usable < adapters || !hints.adaptersInUse.empty()))
        return usable == static_cast<int>(variation.form.number);
    return std::nullopt;
}

RankedSuspect weigh(const Variation& variation, Trial& trial, const Shortfall& shortfall, const Match& sound,
                    const Assessment& assessment, int adapters)
{
    const LoggedRun& run = shortfall.runs.front()->run;
    const Match match = slows(variation.suspect, run) ? matchOf(shortfall, trial) : sound;
    RankedSuspect ranked{variation.suspect,
                         variation.form,
                         SuspectFit::Misses,
                         {},
                         match.rate,
                         match.curve,
                         match.error + kWeightOfSmallSizes * match.smallSizesError};
    const std::optional<bool> word =
        isCollective(run.program) ? wordOfLog(variation, run.hints, adapters) : std::nullopt;
    const bool fits = match.error <= kMostFittingError;
    const auto settle = [&](SuspectFit fit, Grounds grounds) {
        ranked.fit = fit;
        ranked.grounds = grounds;
        return ranked;
    };
    if (word == true)
        return settle(SuspectFit::StatedByLog, fits ? Grounds::StatedAndFits : Grounds::StatedOnly);
    if (word == false)
        return settle(SuspectFit::RuledOut, Grounds::Denied);
    // A limit on the bandwidth holds for every size.
    if (!match.curve.empty() &&
        errorOf(run.peak(), std::ranges::max(match.curve, {}, &Sample::rate).rate) > 2 * kMostFittingError &&
        fits) {
        ranked.fasterRun = static_cast<int>(shortfall.runs.front() - assessment.runs.data());
        return settle(SuspectFit::RuledOut, Grounds::FasterSize);
    }
    if (match.error > sound.error - kLeastEffect && std::abs(errorOf(match.rate, sound.rate)) < kLeastEffect)
        return settle(SuspectFit::RuledOut, Grounds::TooSlight);
    if (!fits || match.error >= sound.error)
        return settle(SuspectFit::Misses, Grounds::OtherFigures);
    if (variation.isLocal && shortfall.isWidespread)
        return settle(SuspectFit::RuledOut, Grounds::Widespread);
    if (const JudgedRun* faster = fasterRunThan(variation, trial, shortfall, assessment)) {
        ranked.fasterRun = static_cast<int>(faster - assessment.runs.data());
        return settle(SuspectFit::RuledOut, Grounds::FasterRun);
    }
    if (variation.suspect == Suspect::BondOnOneQueuePair && run.hints.namesBond)
        return settle(SuspectFit::StatedByLog, Grounds::NamesBond);
    return settle(SuspectFit::Fits, Grounds::Fits);
}

std::vector<Suspect> likeliestOf(const std::vector<RankedSuspect>& suspects)
{
    std::vector<Suspect> alike;
    for (const RankedSuspect& other : suspects) {
        const RankedSuspect& first = suspects.front();
        if (first.fit <= SuspectFit::Fits && other.fit == first.fit &&
            (other.fit == SuspectFit::StatedByLog || other.misfit - first.misfit < kTooCloseToTell))
            alike.push_back(other.suspect);
    }
    return alike;
}

/// Each suspect in its best form. One that fitted until other evidence ruled it out says more than a miss.
std::vector<RankedSuspect> bestFormsOf(std::vector<RankedSuspect> all)
{
    std::ranges::stable_sort(all, {}, [](const RankedSuspect& one) {
        return std::pair(std::min(one.fit, SuspectFit::Misses), one.misfit);
    });
    std::vector<RankedSuspect> best;
    for (RankedSuspect& one : all) {
        if (std::ranges::count(best, one.suspect, &RankedSuspect::suspect) == 0)
            best.push_back(std::move(one));
    }
    std::ranges::stable_sort(best, {}, &RankedSuspect::fit);
    return best;
}

} // namespace

QString keyOf(SuspectFit fit)
{
    return std::array{"stated", "fits", "misses", "ruled-out"}.at(static_cast<size_t>(fit));
}

QString labelOf(SuspectFit fit)
{
    return std::array{Text::tr("In the log"), Text::tr("Fits"), Text::tr("Does not fit"), Text::tr("Ruled out")}.at(
        static_cast<size_t>(fit));
}

std::vector<Diagnosis> diagnose(const Assessment& assessment, const Plan& plan, const Topology& topology,
                                const CancelToken& cancel)
{
    const AcceptanceSimulator simulator(plan, topology, cancel);
    std::vector<Diagnosis> diagnoses;
    std::vector<std::tuple<size_t, Shortfall, Match>> open;
    for (Trial designed(simulator); const TestOutcome& outcome : assessment.tests) {
        const std::optional<Shortfall> shortfall = shortfallOf(outcome, assessment);
        if (!shortfall)
            continue;
        const JudgedRun& worst = *shortfall->runs.front();
        const bool isAcross = outcome.test == TestId::SpineCapacity;
        Diagnosis& diagnosis = diagnoses.emplace_back();
        diagnosis = {outcome.test,
                     static_cast<int>(&worst - assessment.runs.data()),
                     isAcross ? shortfall->across.mean : worst.run.deciding().value_or(Sample()).rate,
                     {},
                     {}};
        if (outcome.test != TestId::ServerHealth && topology.gpuCount() <= kMostGpusDiagnosed)
            open.emplace_back(diagnoses.size() - 1, *shortfall, matchOf(*shortfall, designed));
    }
    if (open.empty())
        return diagnoses;

    const std::vector<Variation> variations = variationsOf(simulator, plan.server().adapterRate);
    std::vector<std::vector<RankedSuspect>> weighed(variations.size());
    forEachInParallel(countOf(variations), [&](int index) {
        Trial trial(simulator, variations[index]);
        // Leaving adapters out can part a drawn fabric, and then the run would not have ended at all.
        if (!trial.joinsAsMuchAs(topology))
            return;
        for (const auto& [place, shortfall, sound] : open)
            weighed[index].push_back(weigh(variations[index], trial, shortfall, sound, assessment,
                                           topology.blueprint().server.adapters));
    });
    for (size_t each = 0; each < open.size(); ++each) {
        std::vector<RankedSuspect> all;
        for (const std::vector<RankedSuspect>& ofVariation : weighed) {
            if (!ofVariation.empty())
                all.push_back(ofVariation[each]);
        }
        Diagnosis& diagnosis = diagnoses[std::get<size_t>(open[each])];
        diagnosis.suspects = bestFormsOf(std::move(all));
        diagnosis.likeliest = likeliestOf(diagnosis.suspects);
    }
    return diagnoses;
}

} // namespace planner
