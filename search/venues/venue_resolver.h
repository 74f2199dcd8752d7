// Resolves a typed venue name. Profiles, filters, completions and dblp's API all use this, so that they
// agree.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "search/lookup/venue_lookup.h"

namespace citedex {

struct VenueSelection {
  std::vector<std::uint32_t> labels;
  Matches works;  ///< The works in the chosen issues or years.
};

/// What `venue:` finds.
VenueSelection select_venue(const Generation& generation, std::string_view typed);

/// What select_venue() took the name for, and the other likely readings. Each id finds the records counted.
NameReading read_venue_name(const Generation& generation, std::string_view typed);

struct VenueCandidate {
  VenueNumber venue;
  bool is_exact = false;  ///< `venue:` with the typed text finds the whole venue.
};

/// The venues that `typed` may mean: first those that it is taken for, then weaker fits.
std::vector<VenueCandidate> venues_like(const Generation& generation, std::string_view typed);

/// `named` has the venues that the typed text already names. `begun` has the others with a name that it
/// begins.
struct VenueCompletions {
  std::vector<VenueNumber> named;
  std::vector<VenueNumber> begun;
};
VenueCompletions complete_venue_name(const Generation& generation, std::string_view typed);

}  // namespace citedex
