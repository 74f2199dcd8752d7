// How well a typed name or id fits each name that the index has for a venue or a part of one.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "indexer/store/generation.h"

namespace citedex {

/// The better ones come last.
enum class VenueFit { None, Misspelt, Words, Part, StreamKey, OtherName, OwnName, IdInOtherCase, Id };

struct FittingName {
  VenueFit fit;
  std::uint32_t venue;
  std::uint32_t part = no_number;  ///< The row of the name that fits, if that is not for all of the venue.
  bool is_likely = true;           ///< False for words that some long title happens to hold.
};

enum class FitDepth {
  AsTyped,  ///< Ids, and names that hold the typed words letter for letter. This is quick.
  Loose,    ///< Abbreviations, initials and near spellings too.
};

/// The best fits first, and among equals the largest venue.
std::vector<FittingName> fitting_names(const GlobalTables& globals, std::string_view typed, FitDepth depth);

bool is_venue_id(std::string_view typed);

}  // namespace citedex
