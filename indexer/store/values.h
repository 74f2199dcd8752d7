// A work's values in each field, as numbers. Filters, facets and shards all read them here.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "indexer/store/generation.h"

namespace citedex {

/// Whether the work takes its track from its venue label, rather than from its own flags.
inline bool has_label_track(const Row& row) {
  return !row.is_withdrawn && !row.is_preprint && !row.is_front_matter && row.venue != no_number;
}

inline Track track_of(const GlobalTables& globals, const PlacedSegment& segment, const Row& row) {
  if (has_label_track(row)) return globals.label_links[segment.venue_label(row)].track;
  if (row.is_withdrawn) return Track::Withdrawn;
  if (row.is_preprint) return Track::Preprint;
  return row.is_front_matter ? Track::FrontMatter : Track::Main;
}

/// Calls `visit` with each venue of a label: mostly one, but several for a joint event.
template <typename Visit>
void for_each_venue(const GlobalTables& globals, std::uint32_t label, Visit&& visit) {
  if (label == no_number) return;
  const LabelLink& link = globals.label_links[label];
  visit(link.venue);
  if (!link.has_other_venues) return;
  for (const Pair other : pairs_with_key(globals.other_venues, label)) visit(other.value);
}

/// Calls `use(read)`, where `read(work, visit)` calls `visit` with each value that a work of the segment has
/// in the field. A value may be no_number, which is none. `use` is compiled for each kind of field, so a loop
/// in it does not branch on the kind.
template <typename Use>
auto with_values(const GlobalTables& globals, const PlacedSegment& segment, Field field, Use&& use) {
  const Column<Row>& rows = segment->rows;
  switch (field_info(field).values) {
    case Values::Year:
      return use(
          [&](std::uint32_t work, auto visit) { visit(rows[work].year == 0 ? no_number : rows[work].year); });
    case Values::Type:
      return use([&](std::uint32_t work, auto visit) { visit(rows[work].type); });
    case Values::Track:
      return use([&](std::uint32_t work, auto visit) {
        visit(static_cast<std::uint32_t>(track_of(globals, segment, rows[work])));
      });
    case Values::VenueLabel:
      return use([&](std::uint32_t work, auto visit) { visit(segment.venue_label(rows[work])); });
    case Values::Venues:
      return use([&](std::uint32_t work, auto visit) {
        for_each_venue(globals, segment.venue_label(rows[work]), visit);
      });
    case Values::People:
      return use([&](std::uint32_t work, auto visit) {
        for (const auto name : segment->credits[work]) visit(globals.name_people[segment.base.names + name]);
      });
    case Values::Tags:
    case Values::Sources:
      return use([&](std::uint32_t work, auto visit) {
        for (const auto tag : segment->tags_of(work)) {
          if (segment->tags[tag].starts_with(static_cast<char>(field)))
            visit(globals.tag_values[segment.base.tags + tag]);
        }
      });
    case Values::None:
    case Values::Lookup:
      break;
  }
  throw std::logic_error("the field has no stored values");
}

}  // namespace citedex
