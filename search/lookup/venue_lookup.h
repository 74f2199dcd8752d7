// The venues of an index, their labels and their works. venue_resolver.h reads what a user types.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "indexer/store/generation.h"
#include "search/matches/matches.h"
#include "search/reply.h"

namespace citedex {

using VenueNumber = std::uint32_t;

inline Venue venue_at(const Generation& generation, VenueNumber venue) {
  return unpack_whole_venue(generation.globals().venues[venue]);
}

inline std::optional<VenueNumber> first_venue(const Generation& generation, DocId doc) {
  const auto [segment, work] = generation.segments().place(&Extent::works, doc);
  const std::uint32_t label = segment.venue_label(segment->rows[work]);
  const VenueNumber venue = label == no_number ? no_number : generation.globals().label_links[label].venue;
  return venue == no_number ? std::nullopt : std::optional(venue);
}

/// The venue's name and id, with no count.
Count venue_count(const Generation& generation, VenueNumber venue);

/// The venue's live works, unscored.
Matches works_of_venue(const Generation& generation, VenueNumber venue);

/// The venues that have the name in this venue title as a name of the whole venue.
std::vector<VenueNumber> venues_called(const Generation& generation, std::string_view name);

/// The labels whose records have just this spelling.
std::vector<std::uint32_t> labels_spelt(const Generation& generation, std::string_view spelling);

/// The labels that `booktitle:` selects: those with exactly this name, in any volume.
std::vector<std::uint32_t> labels_with_name(const Generation& generation, std::string_view typed);

/// The venues with a name in which some word begins with the folded `start`.
std::vector<VenueNumber> venues_starting(const Generation& generation, const std::string& start);

}  // namespace citedex
