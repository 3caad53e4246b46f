
#include "base/text.h"
#include "design/field_builders.h"

namespace planner {

std::vector<Field> serviceFields()
{
    constexpr Field::Topic kTopic = Field::Topic::Service;
    return {
        numberField({"requests-per-s", Text::tr("Requests a second"),
                     Text::tr("The average number of requests that arrive each second in the busy hours."), kTopic},
                    {0.001, 1'000'000, {1, 5, 20, 50, 100, 500}, NumberRange::Kind::Decimal},
                    &Service::requestsPerSecond),
        numberField({"prompt-tokens", Text::tr("Tokens per prompt"),
                     Text::tr("The length of the text that the model reads for each request."), kTopic},
                    {1, 1'048'576, {200, 1000, 4000, 16000, 64000}}, &Service::promptTokens),
        numberField({"output-tokens", Text::tr("Tokens per answer"),
                     Text::tr("The length of the text that the model writes for each request."), kTopic},
                    {1, 262'144, {50, 200, 1000, 4000}}, &Service::outputTokens),
        numberField({"length-spread-percent", Text::tr("Variation in length (%)"),
                     Text::tr("How much the lengths of prompts and answers vary around their average, as a "
                              "standard deviation. Benchmarks use 0, and chat traffic is near 100."),
                     kTopic},
                    {0, 200, {0, 25, 50, 100}}, &Service::lengthSpreadPercent),
        numberField({"shared-prefix-percent", Text::tr("Shared part of prompts (%)"),
                     Text::tr("The part of each prompt that all requests share, such as instructions. It is read "
                              "and stored only once."),
                     kTopic},
                    {0, 99, {0, 25, 50, 80}}, &Service::sharedPrefixPercent),
        quantityField({"first-token-ms", Text::tr("First token within (ms)"),
                       Text::tr("Your target for the start of an answer. 99 in 100 requests must get their first "
                                "token within this time."),
                       kTopic},
                      {1, 3'600'000, {200, 500, 2000, 10000}}, milliseconds(1), &Service::firstTokenTarget),
        quantityField({"per-token-ms", Text::tr("Next token within (ms)"),
                       Text::tr("Your target for the pace of an answer. 99 in 100 answers must take no more than "
                                "this time per token."),
                       kTopic},
                      {1, 60'000, {10, 20, 50, 100}}, milliseconds(1), &Service::perTokenTarget),
        indexField(
            {"prefill", Text::tr("Prefill and decode"),
             Text::tr("Whether the same GPUs read the prompts (prefill) and write the answers (decode). On "
                      "separate GPUs, the data of each prompt has to cross the network."),
             Field::Topic::Software},
            {{"auto", Text::tr("Automatic")},
             {"together", Text::tr("Same GPUs")},
             {"apart", Text::tr("Separate GPUs")}},
            [](const Plan& plan) {
                return plan.setup().arrangement ? static_cast<int>(*plan.setup().arrangement) + 1 : 0;
            },
            [](Plan& plan, int index) {
                plan.setup().arrangement =
                    index > 0 ? std::optional(static_cast<Arrangement>(index - 1)) : std::nullopt;
            }),
    };
}

} // namespace planner
