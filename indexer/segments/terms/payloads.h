// A word's impact in a work is worked out once, for both Xapian and the stored lists.
#pragma once

#include <span>
#include <vector>

#include "indexer/store/terms/posting_list.h"
#include "indexer/store/terms/text.h"

namespace citedex {

/// One payload for each word of a text. A repeated word has its payload at one position, outside the byline
/// if possible, and an impact of 0 at the others.
using Payloads = std::span<const Payload>;

class PayloadMaker {
 public:
  /// The result is valid until the next call.
  Payloads payloads_of(Text text);

 private:
  struct Tally {
    std::uint32_t place;
    FieldCounts occurrences;
  };

  // By word: its index in `tallies_` plus 1, or 0 if the current text lacks it.
  std::vector<std::uint32_t> tally_numbers_;
  std::vector<Tally> tallies_;
  std::vector<Payload> payloads_;
};

}  // namespace citedex
