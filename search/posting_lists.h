#pragma once

#include <xapian.h>

#include <optional>
#include <unordered_map>
#include <vector>

#include "indexer/schema/generation.h"
#include "search/matching/matcher.h"

namespace citedex {

/// Reads posting lists from Xapian, for one thread. Decoding them is most of a search's time, and a few
/// thousand common words have most of the postings, so the lists of those words are kept once read.
class PostingLists {
 public:
  /// `generation` must outlive it.
  explicit PostingLists(const Generation& generation)
      : generation_(generation), databases_(generation.segments().size()) {}

  /// The works that hold a word, each scored by its impact times `weight`.
  Matches read(const PlacedSegment& segment, std::uint32_t word, Score weight);

  /// Raises `best[i]` to the word's score in the work of `matches[i]`, where that holds it.
  void raise(const PlacedSegment& segment, std::uint32_t word, Score weight, const Matches& matches,
             std::vector<Score>& best);

  bool is_kept(const PlacedSegment& segment, std::uint32_t word) const {
    return segment->word_frequencies[word] >= common_word_works && kept_.contains(segment.base.words + word);
  }

 private:
  struct List {
    std::vector<std::uint32_t> works;
    std::vector<std::uint8_t> impacts;
  };

  void decode(const PlacedSegment& segment, std::uint32_t word, List& list);
  /// Valid until the next call.
  const List& list_of(const PlacedSegment& segment, std::uint32_t word);

  const Generation& generation_;
  std::vector<std::optional<Xapian::Database>> databases_;
  std::unordered_map<std::uint32_t, List> kept_;  // By the word's global number.
  std::size_t kept_postings_ = 0;
  List rare_;
};

}  // namespace citedex
