#include "design/mix.h"

#include "base/arithmetic.h"
#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/fields.h"
#include "design/mix_presets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>

namespace planner {

double Mix::shareOf(const MixJob& job) const
{
    double all = 0;
    for (const MixJob& one : jobs)
        all += one.share;
    return job.share / all;
}

QStringList workloadKeys()
{
    using Topic = Field::Topic;
    QStringList keys;
    for (const Field& field : designFields()) {
        const bool isOfWork = field.topic == Topic::Work || field.topic == Topic::Service ||
                              field.topic == Topic::Software || field.topic == Topic::Layout;
        if (isOfWork && field.key != u"mix" && field.key != u"placement")
            keys += field.key;
    }
    return keys;
}

void setUsualWork(MixJob& job, bool hasExperts)
{
    const int gpus = job.gpus;
    const char* dense = gpus >= 2048 ? "llama-3-405b" : gpus >= 128 ? "llama-3-70b" : "llama-3-8b";
    const char* experts = gpus >= 1024  ? "deepseek-v3"
                          : gpus >= 256 ? "qwen3-235b"
                          : gpus >= 64  ? "mixtral-8x22b"
                                        : dense;
    const Model model = modelPreset(hasExperts ? experts : dense);
    job.settings["model"] = model.key;
    // Published runs have from one sequence for two GPUs to four for each.
    job.settings["global-batch"] = QString::number(std::clamp(model.globalBatch, std::max(1, gpus / 2), 4 * gpus));
}

Plan planOfJob(Plan plan, const MixJob& job)
{
    plan.need.mix = {};
    plan.job() = Job();
    plan.setup().freeLayout();
    MixJob usual{.name = {}, .gpus = job.gpus};
    if (!job.settings.contains("model"))
        setUsualWork(usual, false);
    std::map<QString, QString> settings = job.settings;
    settings.merge(usual.settings);
    applySettings(plan, settings);
    return plan;
}

void checkJob(const MixJob& job)
{
    constexpr double kMostShare = 1e12;
    constexpr Duration kLongest = hours(10'000);
    if (job.name.isEmpty() || job.name.size() > 80)
        throw Refusal(Text::tr("A job needs a name of 1 to 80 characters."));
    if (!std::isfinite(job.share) || job.share <= 0 || job.share > kMostShare)
        throw Refusal(Text::tr("Its share of the GPU-hours must be above zero."));
    if (job.gpus < 1 || job.gpus > kMostGpus)
        throw Refusal(Text::tr("A job runs on 1 to %1 GPUs.").arg(formatCount(kMostGpus)));
    if (job.length <= Duration() || job.length > kLongest)
        throw Refusal(
            Text::tr("A job lasts longer than zero and at most %1 hours.").arg(formatCount(inHours(kLongest))));
    for (const auto& [key, value] : job.settings) {
        if (!workloadKeys().contains(key))
            throw Refusal(Text::tr("A job has no setting named %1.").arg(quoted(key)));
    }
    planOfJob({}, job);
}

void setMix(Plan& plan, const Mix& mix)
{
    constexpr double kLargestBatch = 1 << 20;
    if (countOf(mix.jobs) > kMostMixJobs)
        throw Refusal(Text::tr("A mix can have at most %1 jobs, and this one has %2. Merge jobs of a similar size.")
                          .arg(kMostMixJobs)
                          .arg(mix.jobs.size()));
    const MixJob* largest = nullptr;
    for (const MixJob& job : mix.jobs) {
        try {
            checkJob(job);
        } catch (const Refusal& refusal) {
            throw Refusal(Text::tr("Job %1, %2: %3")
                              .arg(formatCount(static_cast<double>(&job - mix.jobs.data() + 1)), quoted(job.name),
                                   refusal.message()));
        }
        if (!planOfJob({}, job).serves() && (!largest || job.share > largest->share))
            largest = &job;
    }
    const bool hadOne = !std::exchange(plan.need.mix, mix).isEmpty();
    if (mix.isEmpty())
        return;
    plan.job().tenancy.jobs = 1;
    const int gpus = plan.group().gpus;
    const MixJob shown = largest ? *largest : MixJob{.name = {}, .gpus = gpus};
    const Job job = planOfJob({}, shown).job();
    plan.job().kind = JobKind::Training;
    if (hadOne && job.model == plan.job().model)
        return;
    setModel(plan, job.model);
    plan.job().sequenceLength = job.sequenceLength;
    plan.job().globalBatch =
        static_cast<int>(std::min(kLargestBatch, 1.0 * job.globalBatch * std::max(1, gpus / shown.gpus)));
}

QString textOf(const Mix& mix)
{
    QJsonArray jobs;
    for (const MixJob& job : mix.jobs) {
        QJsonObject settings;
        for (const auto& [key, value] : job.settings)
            settings[key] = value;
        jobs += QJsonObject{{"name", job.name},
                            {"share", job.share},
                            {"gpus", job.gpus},
                            {"seconds", inSeconds(job.length)},
                            {"settings", settings}};
    }
    return mix.isEmpty()
               ? QStringLiteral("none")
               : QString::fromUtf8(
                     QJsonDocument(QJsonObject{{"name", mix.name}, {"jobs", jobs}}).toJson(QJsonDocument::Compact));
}

Mix mixFromText(const QString& text, int gpus)
{
    const QString key = text.trimmed().toLower();
    if (key == u"none")
        return {};
    QStringList keys{"none"};
    for (const MixPreset& preset : mixPresets()) {
        if (preset.key == key)
            return preset.sizedFor(gpus);
        keys += preset.key;
    }
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    Mix mix{json["name"].toString(), {}};
    for (const QJsonValue value : json["jobs"].toArray()) {
        MixJob& job = mix.jobs.emplace_back(MixJob{value["name"].toString(), value["share"].toDouble(),
                                                   value["gpus"].toInt(), seconds(value["seconds"].toDouble())});
        const QJsonObject settings = value["settings"].toObject();
        for (const QString& setting : settings.keys())
            job.settings[setting] = settings[setting].toString();
    }
    if (mix.isEmpty())
        throw Refusal(
            Text::tr("expected one of %1, or a file of jobs, found %2.").arg(keys.join(", "), quoted(text)));
    return mix;
}

} // namespace planner
