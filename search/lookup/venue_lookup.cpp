#include "search/lookup/venue_lookup.h"

#include <algorithm>

#include "analysis/text/slices.h"
#include "analysis/text/sorted.h"
#include "analysis/venues/venue_name.h"
#include "analysis/venues/venue_title.h"
#include "analysis/words/tokens.h"

namespace citedex {
namespace {

template <typename Predicate>
std::vector<std::uint32_t> labels_where(const Generation& generation, Predicate is_wanted) {
  std::vector<std::uint32_t> labels;
  for (const auto label : generation.globals().venue_labels.all_items()) {
    if (is_wanted(generation.segments().venue(label).name)) labels.push_back(label);
  }
  return labels;
}

}  // namespace

Count venue_count(const Generation& generation, VenueNumber venue) {
  const Venue whole = venue_at(generation, venue);
  return {.value = whole.name, .id = whole.id()};
}

Matches works_of_venue(const Generation& generation, VenueNumber venue) {
  std::vector<bool> is_wanted(generation.segments().total().venues);
  for (const auto label : generation.globals().venue_labels[venue]) is_wanted.at(label) = true;
  Matches works;
  for (const PlacedSegment& segment : generation.segments()) {
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      const std::uint32_t label = segment.venue_label(segment->rows[work]);
      const DocId doc = segment.base.works + work;
      if (label < is_wanted.size() && is_wanted[label] && !generation.globals().deleted_works[doc])
        works.push_back({doc, 0});
    }
  }
  return works;
}

std::vector<VenueNumber> venues_called(const Generation& generation, std::string_view name) {
  const GlobalTables& globals = generation.globals();
  const VenueTitle title = parse_venue_title(name);
  std::vector<std::string> cores = {core_name(folded(name)), folded(title.short_name)};
  for (const std::string& full : title.full_names) cores.push_back(core_name(folded(full)));
  sort_uniquely(cores);
  std::vector<VenueNumber> venues;
  for (const std::string& core : cores) {
    const auto last_word = std::string_view(core).substr(core.rfind(' ') + 1);
    for (std::uint32_t row = 0; row < globals.venue_names.size() && !core.empty(); ++row) {
      const std::string_view known = globals.venue_names[row];
      if (known.ends_with(last_word) && globals.name_links[row].role >= NameRole::Full &&
          core_name(known) == core)
        venues.push_back(globals.name_links[row].venue);
    }
  }
  return venues;
}

std::vector<std::uint32_t> labels_spelt(const Generation& generation, std::string_view spelling) {
  return labels_where(generation, [&](std::string_view name) { return name == spelling; });
}

std::vector<std::uint32_t> labels_with_name(const Generation& generation, std::string_view typed) {
  const std::string words = folded(typed);
  std::string_view last;
  bool was_wanted = false;
  return labels_where(generation, [&](std::string_view name) {
    // The volumes of a venue are adjacent, so reuse the last result.
    if (std::exchange(last, name) != name)
      was_wanted = name == typed || folded(without_volume(name)) == words;
    return was_wanted;
  });
}

std::vector<VenueNumber> venues_starting(const Generation& generation, const std::string& start) {
  // Full names need a longer prefix, since a few letters begin some word of nearly every one.
  constexpr std::size_t shortest_in_full_name = 6;
  const GlobalTables& globals = generation.globals();
  const std::string inside = ' ' + start;
  std::vector<VenueNumber> venues;
  for (std::uint32_t row = 0; row < globals.venue_names.size(); ++row) {
    const auto [venue, role] = globals.name_links[row];
    if (role < NameRole::Full || (role == NameRole::Full && start.size() < shortest_in_full_name)) continue;
    const std::string_view name = globals.venue_names[row];
    if (name.starts_with(start) || contains(name, inside)) venues.push_back(venue);
  }
  sort_uniquely(venues);
  return venues;
}

}  // namespace citedex
