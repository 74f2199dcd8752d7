// Finds the best matches and counts the rest, without scoring them all.
#pragma once

#include <cstddef>
#include <optional>

#include "search/native/matcher.h"
#include "search/plan/engine.h"

namespace citedex {

/// Only for a query of one word, perhaps with some listed works, or of any of several words.
bool has_top_k(const Plan& plan);

/// The best `count` are among its matches, with their full scores. `every_match` may be null; otherwise it
/// gets all matches, whose scores mean nothing.
Retrieved top_k(MatchContext& context, const Plan& plan, std::size_t count, Matches* every_match);

// The two ways to do so in one segment. They give local numbers.

/// From the champion lists of the term's forms. Nothing if the forms have no stored lists, or if a deleted
/// work has left a gap among the champions.
std::optional<Retrieved> top_champions(MatchContext& context, const PlacedSegment& segment, const Term& term);

Retrieved top_of_any(MatchContext& context, const PlacedSegment& segment, const Plan& plan, std::size_t count,
                     Matches* every_match);

}  // namespace citedex
