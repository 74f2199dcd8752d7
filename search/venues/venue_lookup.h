// From a venue as someone types it to venue labels, by their global numbers.
#pragma once

#include <string_view>
#include <vector>

#include "indexer/schema/generation.h"

namespace citedex {

/// The labels that `venue:` selects: those of a dblp stream, those whose name holds the typed words
/// (abbreviated or not) or has them as its acronym, or after "=" those with exactly that name.
std::vector<std::uint32_t> labels_named(const Generation& generation, std::string_view typed);

/// One venue under all its names: a dblp stream, or a name that belongs to no one stream.
struct Venue {
  std::string_view name;  ///< The commonest.
  std::string_view stream;
  std::vector<std::uint32_t> labels;
  std::uint64_t size = 0;
  bool is_exact = false;
};

/// The venues that `typed` may mean, likeliest first.
std::vector<Venue> venues_like(const Generation& generation, std::string_view typed);

}  // namespace citedex
