// A word's impact in a work is worked out once, for both Xapian and the stored lists.
#pragma once

#include <span>
#include <vector>

#include "indexer/store/terms/posting_list.h"
#include "indexer/store/terms/text.h"

namespace citedex {

/// One for each word of a text. A word that recurs has its payload at one place, which is outside the byline
/// if any is, and an impact of 0 at the others.
using Payloads = std::span<const Payload>;

class PayloadMaker {
 public:
  /// Valid until the next call.
  Payloads payloads_of(Text text);

 private:
  struct Tally {
    std::uint32_t place;
    FieldCounts occurrences;
  };

  std::vector<std::uint32_t> tally_numbers_;  // By word: from 1, or 0 if the text in hand lacks it.
  std::vector<Tally> tallies_;
  std::vector<Payload> payloads_;
};

}  // namespace citedex
