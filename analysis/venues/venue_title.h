// Takes apart the name of one edition of a conference. Safe to call from any thread.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/venues/track.h"

namespace citedex {

/// The parts of a booktitle that are the same every year. For "Proceedings of the 28th ACM Conference on
/// Soup, SOUP 2019, Lyon, May 3-7" they are "SOUP" and "ACM Conference on Soup".
struct VenueTitle {
  std::string short_name;
  std::vector<std::string> full_names;
  Track track = Track::Main;

  bool operator==(const VenueTitle&) const = default;
};

/// Accepts dblp's short forms ("DASFAA (2)", "ADMS@VLDB") as well as the titles of volumes.
VenueTitle parse_venue_title(std::string_view title);

/// Whether `title` is that of the main track of the venue that has these `names`.
bool is_name_among(std::string_view title, std::span<const std::string> names);

/// Removes a volume number: "ICSE (2)" becomes "ICSE".
std::string_view without_volume(std::string_view venue);

}  // namespace citedex
