#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "indexer/draft/draft.h"

namespace citedex {

/// A venue label that live works have: mostly one volume of a conference, or a whole journal.
struct Edition {
  std::uint32_t number;  ///< The label's global number.
  VenueLabel label;  ///< Completed with the full names and the track of its volume, if the index has that.
  std::uint32_t size = 0;
  int first_year = 0;
  int last_year = 0;
};

/// The order does not depend on how the works were indexed. The labels point into the draft's segments.
std::vector<Edition> editions_in(const Draft& draft);

}  // namespace citedex
