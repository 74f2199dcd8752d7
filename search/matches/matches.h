// Lists of scored works.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "indexer/store/tables/segments.h"

namespace citedex {

/// Scores are integers, so that a sum does not depend on the order of its terms.
using Score = std::uint32_t;

/// The Score that a reply shows as 1.
inline constexpr double score_unit = 1 << 13;

struct Match {
  std::uint32_t doc;  ///< A global number, except in native/, where it is local to a segment.
  Score score;

  bool operator==(const Match&) const = default;
};

/// Sorted by `doc`, with each work once.
using Matches = std::vector<Match>;

inline std::optional<Score> score_among(const Matches& matches, std::uint32_t doc) {
  const auto found = std::ranges::lower_bound(matches, doc, {}, &Match::doc);
  return found != matches.end() && found->doc == doc ? std::optional(found->score) : std::nullopt;
}

/// How the scores of several matching parts make one.
enum class Combine { Sum, Best };

constexpr Score combined(Score a, Score b, Combine combine) {
  return combine == Combine::Sum ? a + b : std::max(a, b);
}

/// Merges `few` into `many` in place. This is fast if `few` is short, or lies near the end of `many`.
void merge_into(Matches& many, const Matches& few, Combine combine);
Matches unite(Matches a, Matches b, Combine combine);
Matches unite(std::vector<Matches> lists, Combine combine);

/// Keeps the matches that `keeps` accepts. The loop has no branch, since the outcome cannot be predicted.
template <typename Keeps>
void keep_matches(Matches& matches, Keeps keeps) {
  Match* kept = matches.data();
  for (Match match : matches) {
    const bool is_kept = keeps(match);
    *kept = match;
    kept += is_kept ? 1 : 0;
  }
  matches.resize(static_cast<std::size_t>(kept - matches.data()));
}

/// Appends the next segment's matches to `all`, converting local numbers to global ones.
inline void append_global(Matches& all, const PlacedSegment& segment, Matches local) {
  if (segment.base.works == 0) {
    all = std::move(local);
  } else {
    for (const auto [work, score] : local) all.push_back({segment.base.works + work, score});
  }
}

}  // namespace citedex
