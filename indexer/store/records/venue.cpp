#include "indexer/store/records/venue.h"

#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "indexer/store/records/labels.h"

namespace citedex {

std::vector<std::string> Venue::all_names() const {
  std::vector<std::string> names = {name};
  if (!acronym.empty()) names.push_back(acronym);
  for (const auto* list : {&aliases, &former_names, &full_names})
    names.insert(names.end(), list->begin(), list->end());
  return names;
}

std::string pack(const Venue& venue) {
  return pack_parts({venue.name, venue.stream, venue.acronym, join(venue.full_names, "\n"),
                     join(venue.former_names, "\n"), join(venue.aliases, "\n"), join(venue.issns, "\n"),
                     venue.is_event ? "e" : "", venue.shares_stream ? "s" : ""});
}

Venue unpack_whole_venue(std::string_view packed) {
  Venue venue;
  for (auto* text : {&venue.name, &venue.stream, &venue.acronym}) *text = take_part(packed);
  for (auto* list : {&venue.full_names, &venue.former_names, &venue.aliases, &venue.issns}) {
    for (const auto item : split(take_part(packed), "\n")) list->emplace_back(item);
  }
  venue.is_event = !take_part(packed).empty();
  venue.shares_stream = !packed.empty();
  return venue;
}

}  // namespace citedex
