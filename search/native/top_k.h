// Finds the best matches and counts the rest, without scoring them all.
#pragma once

#include <cstddef>
#include <optional>

#include "search/native/matcher.h"
#include "search/plan/engine.h"

namespace citedex {

/// Whether top_k() supports the plan: one word, perhaps with some listed works, or an OR of several words.
bool has_top_k(const Plan& plan);

/// The result's matches include the best `count`, with their full scores. If `every_match` is not null, it
/// receives all matches, with meaningless scores.
Retrieved top_k(MatchContext& context, const Plan& plan, std::size_t count, Matches* every_match);

// The two strategies of top_k() for one segment. They return local numbers.

/// Uses the champion lists of the term's forms. Returns nothing if the forms have no stored lists, or if a
/// champion has been deleted.
std::optional<Retrieved> top_champions(MatchContext& context, const PlacedSegment& segment, const Term& term);

Retrieved top_of_any(MatchContext& context, const PlacedSegment& segment, const Plan& plan, std::size_t count,
                     Matches* every_match);

}  // namespace citedex
