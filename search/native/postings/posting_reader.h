// Gets postings off the disk. The score of each is its Payload.
#pragma once

#include <xapian.h>

#include <optional>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"

namespace citedex {

// In nanoseconds, roughly.
inline constexpr std::size_t cost_of_decoding = 30;  ///< One posting.
inline constexpr std::size_t cost_of_opening = 4000;
inline constexpr std::size_t cost_of_testing = 25;  ///< One work's text.

/// What one decoded list has: a word, or the words of a prefix.
struct ListScope {
  WordRange words;
  bool skips_common = false;  ///< The common words have lists of their own.
  std::size_t cost = 0;
};

/// The lists that together have these words. A prefix shares those of its few common words with other
/// searches.
std::vector<ListScope> scopes_of(const Segment& segment, WordRange words);

/// For one thread at a time.
class PostingReader {
 public:
  /// `generation` must outlive it.
  explicit PostingReader(const Generation& generation)
      : generation_(generation), databases_(generation.segments().size()) {}

  /// The works that hold any of the words, each with the best payload among them.
  Matches read(const PlacedSegment& segment, ListScope scope);

 private:
  Matches from_xapian(const PlacedSegment& segment, std::uint32_t word);

  const Generation& generation_;
  std::vector<std::optional<Xapian::Database>> databases_;
};

}  // namespace citedex
