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
  std::uint32_t part = no_number;  ///< The row of the matching name, if it names only a part of the venue.
  bool is_likely = true;           ///< False if the words merely occur in a long title.
};

enum class FitDepth {
  AsTyped,  ///< Ids, and names that hold the typed words letter for letter. This is quick.
  Loose,    ///< Abbreviations, initials and near spellings too.
};

/// The best fits first, and among equals the largest venue.
std::vector<FittingName> fitting_names(const GlobalTables& globals, std::string_view typed, FitDepth depth);

bool is_venue_id(std::string_view typed);

}  // namespace citedex
