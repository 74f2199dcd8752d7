#pragma once

#include <cstddef>
#include <span>

#include "indexer/store/generation.h"
#include "search/facets/tally.h"
#include "search/matches/matches.h"
#include "search/reply.h"
#include "search/request.h"

namespace citedex {

/// Counts facets exactly, from memory-mapped columns. A `limit` of 0 keeps every value. For one thread at a
/// time.
class FacetCounter {
 public:
  /// `generation` must outlive this object.
  explicit FacetCounter(const Generation& generation);

  /// The value `left_out` is not counted.
  Facet count(const Matches& matches, Field field, std::size_t limit, std::uint32_t left_out = no_number);
  /// The facets that the request asks for.
  std::vector<Facet> count_all(const Matches& matches, const Request& request);
  /// Counts `matches` and `kinds`. Each of `kinds` is a work, and the number of further matches with the same
  /// values.
  Facet count_with(const Matches& matches, std::span<const Pair> kinds, Field field, std::size_t limit);

 private:
  /// Fills one of `tallies_` for each field.
  void tally(const Matches& matches, std::span<const Field> fields);
  Facet largest_counts(Tally& counts, Field field, std::size_t limit);

  const Generation& generation_;
  std::vector<Tally> tallies_;
};

}  // namespace citedex
