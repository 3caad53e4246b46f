#pragma once

#include "report/blocks/document.h"
#include "report/decision/comparison_tables.h"

namespace planner {

/// A comparison as slides, for the screen and for the deck.

enum class SlideTopic { Need, Options, Traffic, Week, TradeOffs, BadDay, Sensitivity, Traits, Recommendation };

/// Those that say something about this comparison to this audience.
std::vector<SlideTopic> topicsOf(const ComparisonStudy& comparisonStudy, Audience audience);
/// It has no blocks while its part of the study is still to come. The comparison must have a contender.
Slide slideOn(SlideTopic topic, const ComparisonStudy& comparisonStudy, Audience audience);
/// All of them, after a cover. Refuses a project with no design that can be built.
std::vector<Slide> deckOf(const Project& project, Audience audience, Evaluator& evaluator,
                          const CancelToken& cancel = {});
/// The trade-offs again after each of a few changes, for readers who cannot try their own.
std::vector<Slide> whatIfSlidesOf(const Project& project, Audience audience, Evaluator& evaluator,
                                  const CancelToken& cancel = {});

} // namespace planner
