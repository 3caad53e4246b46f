
#include "base/format.h"
#include "base/table/numbers.h"
#include "base/text.h"
#include "design/field_builders.h"
#include "design/mix_presets.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace planner {
namespace {

using Topic = Field::Topic;

Field modelField()
{
    Field field = choiceField(
        {"model", Text::tr("Model"),
         Text::tr("The language model that the cluster runs. Choose one from the list, or load a Hugging Face "
                  "config.json."),
         Topic::Work},
        [](const Catalog&) {
            std::vector<Choice> choices;
            for (const Model& preset : modelPresets())
                choices.push_back({preset.key, preset.name});
            return choices;
        },
        [](const Plan& plan) { return textOf(plan.job().model); }, {});
    field.show = [](const Plan& plan) { return plan.job().model.name; };
    field.write = [](Plan& plan, const QString& text) {
        if (const Model model = modelFromText(text); model != plan.job().model)
            setModel(plan, model);
    };
    return field;
}

Field mixField()
{
    Field field = choiceField(
        {"mix", Text::tr("Mix of jobs"),
         Text::tr("All the work that the cluster will run, on which the designs are ranked. Choose a typical mix, "
                  "or load a table of jobs or the output of Slurm's sacct."),
         Topic::Work},
        [](const Catalog&) {
            std::vector<Choice> choices{{"none", Text::tr("Only this job")}};
            for (const MixPreset& preset : mixPresets())
                choices.push_back({preset.key, preset.name});
            return choices;
        },
        [](const Plan& plan) { return textOf(plan.need.mix); }, {});
    field.show = [](const Plan& plan) {
        const Mix& mix = plan.need.mix;
        return mix.isEmpty() ? Text::tr("Only this job") : mix.name;
    };
    field.write = [](Plan& plan, const QString& text) { setMix(plan, mixFromText(text, plan.group().gpus)); };
    return field;
}

/// In billions. A bare number counts single tokens.
double parseTokens(const QString& text)
{
    // The field shows the magnitudes in the user's language.
    QString words = text.simplified();
    for (const auto& [shown, letter] :
         {std::pair(Text::tr("%1 trillion"), "T"), {Text::tr("%1 billion"), "B"}, {Text::tr("%1 million"), "M"}})
        words.replace(shown.arg(QString()).simplified(), letter, Qt::CaseInsensitive);
    const QRegularExpressionMatch parts =
        QRegularExpression("^(.*?)\\s*(?:([MBT])(?:ILLIONS?|RILLIONS?|N|S)?)?(?:\\s*TOKENS)?$")
            .match(words.toUpper());
    const double unit =
        parts.captured(2).isEmpty() ? 1e-9 : std::pow(1000, QStringLiteral("MBT").indexOf(parts.captured(2)) - 1);
    // A German "Billion" is a thousand English ones.
    if (words.contains("billion", Qt::CaseInsensitive))
        throw Refusal(Text::tr("“billion” differs between languages. Write B for 10⁹, or T for 10¹²."));
    std::optional<double> count = parseNumber(parts.captured(1), DecimalMark::Point);
    if (!count)
        count = parseNumber(parts.captured(1), DecimalMark::Comma);
    const double billions = std::round(count.value_or(0) * unit * 1e3) / 1e3;
    if (billions < 1e-3 || billions > 1e6)
        throw Refusal(
            Text::tr("expected from 1M to 1000T tokens, such as 300B or 15T, found %1.").arg(quoted(text)));
    return billions;
}

Choice tokensChoice(double billions)
{
    return {QString::number(billions, 'f', QLocale::FloatingPointShortest) + u'B',
            formatLargeCount(billions * 1e9)};
}

Field tokensField()
{
    Field field = choiceField(
        {"tokens", Text::tr("Tokens to train"),
         Text::tr(
             "The amount of text in one training run, such as 300B (300 billion tokens) or 15T (15 trillion)."),
         Topic::Work},
        [](const Catalog&) {
            return std::vector{tokensChoice(1), tokensChoice(10), tokensChoice(100), tokensChoice(1000),
                               tokensChoice(15'000)};
        },
        [](const Plan& plan) { return tokensChoice(plan.job().billionTokens).value; }, {});
    field.entry = Field::Entry::TypeNumber;
    field.show = [](const Plan& plan) { return tokensChoice(plan.job().billionTokens).label; };
    field.write = [](Plan& plan, const QString& text) { plan.job().billionTokens = parseTokens(text); };
    return field;
}

Field stackField()
{
    std::vector<Choice> choices;
    for (const Stack& stack : stacks())
        choices.push_back({stack.key, stack.name});
    return enumField({"stack", Text::tr("Software"),
                      Text::tr("The training software. In published runs it matters more than the fabric."),
                      Topic::Software},
                     choices, &JobSetup::stack);
}

/// The labels are in the order of the enumeration.
template <class Value>
Field automaticOr(const FieldName& name, const QStringList& labels, std::optional<Value> JobSetup::*member)
{
    std::vector<Choice> choices{{"auto", Text::tr("Automatic")}};
    for (const QString& label : labels)
        choices.push_back({keyOf(static_cast<Value>(choices.size() - 1)), label});
    return indexField(
        name, choices,
        [member](const Plan& plan) {
            const std::optional<Value>& value = plan.setup().*member;
            return value ? static_cast<int>(*value) + 1 : 0;
        },
        [member](Plan& plan, int index) {
            plan.setup().*member = index > 0 ? std::optional(static_cast<Value>(index - 1)) : std::nullopt;
        });
}

std::vector<Field> layoutFields()
{
    const auto degree = [](FieldName name, const NumberRange& range, std::optional<int> JobSetup::*member) {
        name.topic = Topic::Layout;
        return numberField(name, range, member);
    };
    return {
        degree({"tp", Text::tr("Tensor parallel"),
                Text::tr("The number of GPUs over which each layer of the model is split.")},
               {1, 128, {1, 2, 4, 8}}, &JobSetup::tensor),
        degree({"pp", Text::tr("Pipeline parallel"),
                Text::tr("The number of stages into which the model's layers are divided.")},
               {1, 128, {1, 2, 4, 8, 16}}, &JobSetup::pipeline),
        degree({"cp", Text::tr("Context parallel"),
                Text::tr("The number of GPUs over which each sequence of text is split.")},
               {1, 128, {1, 2, 4, 8, 16}}, &JobSetup::context),
        degree({"ep", Text::tr("Expert parallel"),
                Text::tr("The number of GPUs over which the experts of a layer are spread.")},
               {1, 512, {1, 8, 16, 32, 64}}, &JobSetup::expert),
        degree({"vp", Text::tr("Chunks per stage"),
                Text::tr("The number of interleaved parts in each pipeline stage. More parts shorten the time in "
                         "which GPUs wait for each other.")},
               {1, 128, {1, 2, 4, 8}}, &JobSetup::chunks),
        degree({"micro-batch", Text::tr("Micro-batch"),
                Text::tr("The number of sequences that a GPU works on at the same time.")},
               {1, 1024, {1, 2, 4, 8}}, &JobSetup::microBatch),
        automaticOr(
            {"sharding", Text::tr("Sharding"),
             Text::tr("Which data the copies of the model divide among themselves to save memory."), Topic::Layout},
            {Text::tr("None"), Text::tr("Optimizer"), Text::tr("Full (FSDP)"), Text::tr("Full within a server")},
            &JobSetup::sharding),
        automaticOr({"recompute", Text::tr("Recompute"),
                     Text::tr("Which results are computed a second time instead of being stored, to save memory."),
                     Topic::Layout},
                    {Text::tr("None"), Text::tr("Selective"), Text::tr("Whole layers")}, &JobSetup::recompute),
    };
}

} // namespace

std::vector<Field> jobFields()
{
    std::vector<Choice> placements(kPlacements.size());
    std::ranges::transform(kPlacements, placements.begin(), [](Placement placement) {
        return Choice{keyOf(placement), labelOf(placement)};
    });
    std::vector<Field> fields{
        mixField(),
        enumField({"purpose", Text::tr("Purpose"),
                   Text::tr("Whether the cluster trains a model, or answers requests with one."), Topic::Work},
                  {{"training", Text::tr("Training")}, {"serving", Text::tr("Inference")}}, &Job::kind),
        modelField(),
        tokensField(),
        stackField(),
        enumField({"precision", Text::tr("Precision"),
                   Text::tr("The number of bits with which the model computes. Fewer bits are faster."),
                   Topic::Software},
                  {{"bf16", Text::tr("16 bits (bf16)")},
                   {"fp8", Text::tr("8 bits (fp8)")},
                   {"fp4", Text::tr("4 bits (fp4)")}},
                  &JobSetup::precision),
        numberField({"global-batch", Text::tr("Batch size"),
                     Text::tr("The number of texts (sequences) that the job works through in one training step. A "
                              "small batch cannot keep many GPUs busy."),
                     Topic::Work},
                    {1, 1'048'576, {256, 512, 1024, 2048, 4096, 8192}}, &Job::globalBatch),
        numberField({"seq-len", Text::tr("Sequence length"),
                     Text::tr("The number of tokens in each text that the model trains on."), Topic::Work},
                    {16, 1'048'576, {2048, 4096, 8192, 32768, 131072}}, &Job::sequenceLength),
        numberField({"routing-spread-percent", Text::tr("Uneven load on experts (%)"),
                     Text::tr("How unevenly the work falls on the experts of a mixture-of-experts model, as a "
                              "standard deviation. All GPUs wait for the busiest one. Benchmarks use 0, and 10 is "
                              "an estimate for well balanced training."),
                     Topic::Work},
                    {0, 100, {0, 10, 25, 50}}, &Job::routingSpreadPercent),
        enumField({"placement", Text::tr("Job placement"),
                   Text::tr("Which servers a job gets. Packed takes neighbouring servers. Scattered takes them at "
                            "random, like a scheduler that does not know the network. Topology-aware keeps each "
                            "job on as few leaf switches as possible."),
                   Topic::Software},
                  placements, &JobSetup::placement),
        numberField({"compute-efficiency", Text::tr("Software speed (%)"),
                     Text::tr("How fast your software computes, compared with that of the published runs. The "
                              "Evidence window can work this out from runs that you measured."),
                     Topic::Software},
                    {kLeastComputePercent, kMostComputePercent, {80, 90, 100, 110}, NumberRange::Kind::Decimal},
                    &JobSetup::computePercent),
    };
    std::ranges::move(layoutFields(), std::back_inserter(fields));
    return fields;
}

} // namespace planner
