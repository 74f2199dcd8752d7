// The postings of the words that have no stored list.
#pragma once

#include <xapian.h>

#include <optional>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"

namespace citedex {

/// Reads postings from Xapian, the tables of names or the texts. For one thread at a time.
class RareWords {
 public:
  /// `generation` must outlive this object.
  explicit RareWords(const Generation& generation)
      : generation_(generation), databases_(generation.segments().size()) {}

  /// Roughly the cost of read(), as the number of texts that could be tested in the same time.
  static std::size_t cost(const Segment& segment, std::span<const WordRange> ranges);

  /// The works that hold any word of these ranges, each scored by its best impact. The ranges are sorted and
  /// share one prefix. Words between the ranges may be read too.
  Matches read(const PlacedSegment& segment, std::span<const WordRange> ranges);

 private:
  Matches from_xapian(const PlacedSegment& segment, std::uint32_t word);

  const Generation& generation_;
  std::vector<std::optional<Xapian::Database>> databases_;
};

}  // namespace citedex
