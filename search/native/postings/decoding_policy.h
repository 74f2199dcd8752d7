// Whether to decode a term's posting lists, or to look for the term in the texts of a few candidates.
#pragma once

#include <cstddef>

#include "search/native/postings/posting_lists.h"
#include "search/plan/term.h"

namespace citedex {

/// Roughly how much work it is to list the term, in postings.
inline std::size_t cost_of_listing(const PlacedSegment& segment, const Term& term) {
  const auto& found = term.segments[segment.index];
  const bool is_prefix = !found.forms.empty() && found.forms.front().words.size() > 1;
  // A third of all words have a list to open. The others are only in names.
  return found.postings + (is_prefix ? found.span.size() / 3 * cost_of_opening / cost_of_decoding : 0);
}

/// Decoding may cost several times as much as testing the texts would, since the cache then serves later
/// searches too.
inline bool is_worth_decoding(const PostingLists& postings, const PlacedSegment& segment, const Term& term,
                              std::size_t candidates) {
  const auto& found = term.segments[segment.index];
  if (found.forms.empty()) return true;
  if (candidates <= 4 * found.forms.size()) return false;
  std::size_t decoding = 0;
  for (const Form& form : found.forms) {
    for (const ListScope scope : scopes_of(*segment.tables, form.words))
      decoding += postings.is_cached(segment, scope.words) ? 0 : scope.cost;
  }
  constexpr std::size_t worth_of_caching = 8;
  return decoding <= worth_of_caching * cost_of_testing * candidates;
}

}  // namespace citedex
