#include "search/facets/domain.h"

#include "analysis/text/quotes.h"
#include "corpus/record/error.h"
#include "corpus/record/types/record_types.h"
#include "search/lookup/venue_lookup.h"
#include "search/people/person.h"

namespace citedex {

Domain domain_of(const Generation& generation, Field field) {
  const Segments& segments = generation.segments();
  switch (field_info(field).values) {
    case Values::Year:
      return {static_cast<std::uint32_t>(generation.manifest().summary.last_year) + 1,
              [](auto year) { return Count{std::to_string(year)}; }};
    case Values::Type:
      return {record_types.size(), [](auto type) { return Count{std::string(record_types.at(type))}; }};
    case Values::Track:
      return {track_names.size(), [](auto track) { return Count{std::string(track_names.at(track))}; }};
    case Values::Venues:
      return {generation.globals().venues.size(), [&](auto venue) { return venue_count(generation, venue); }};
    case Values::People:
      return {segments.total().names, [&](auto person) {
                return Count{.value = std::string(segments.name(person).name),
                             .id = public_id(generation, person)};
              }};
    case Values::Tags:
      return {segments.total().tags,
              [&](auto tag) { return Count{without_quotes(segments.tag(tag).spelling)}; }};
    case Values::Sources:
      return {static_cast<std::uint32_t>(generation.manifest().summary.sources.size()), [&](auto source) {
                return Count{without_quotes(generation.manifest().summary.sources.at(source).path)};
              }};
    case Values::VenueLabel:
    case Values::Lookup:
    case Values::None:
      break;
  }
  throw UsageError(std::string(field_info(field).name) + " is no facet");
}

}  // namespace citedex
