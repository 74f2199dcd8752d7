#include "indexer/venues/edition.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

auto content_of(const Edition& edition) {
  const VenueLabel& label = edition.label;
  return std::tie(label.streams, label.name, label.volume, label.is_volume, label.short_name,
                  label.full_names, label.track, label.is_event, label.issns, label.series);
}

void inherit_from_volumes(std::vector<Edition>& editions) {
  std::unordered_map<std::string_view, const VenueLabel*> volumes;
  for (const Edition& edition : editions) {
    if (edition.label.is_volume) volumes.emplace(edition.label.volume, &edition.label);
  }
  for (Edition& edition : editions) {
    VenueLabel& label = edition.label;
    const auto volume = label.volume.empty() ? volumes.end() : volumes.find(label.volume);
    if (volume == volumes.end()) continue;
    // A title that is merely brief, such as "USENIX Technical Conference", is not a short name.
    if (label.short_name.empty() && !contains(label.full_names, volume->second->short_name))
      label.short_name = volume->second->short_name;
    if (label.full_names.empty()) label.full_names = volume->second->full_names;
    if (label.track == Track::Main) label.track = volume->second->track;
  }
}

}  // namespace

std::vector<Edition> editions_in(const Draft& draft) {
  std::vector<Edition> editions(draft.segments.total().venues);
  for_each_live_work(draft, [&](const PlacedSegment& segment, std::uint32_t work) {
    const Row& row = segment->rows[work];
    if (row.venue == no_number) return;
    Edition& edition = editions.at(segment.venue_label(row));
    ++edition.size;
    if (row.year != 0 && (edition.first_year == 0 || row.year < edition.first_year))
      edition.first_year = row.year;
    edition.last_year = std::max<int>(edition.last_year, row.year);
  });
  for (std::uint32_t number = 0; number < editions.size(); ++number) {
    editions[number].number = number;
    editions[number].label = draft.segments.venue(number);
  }
  std::erase_if(editions, [](const Edition& edition) { return edition.size == 0; });
  std::ranges::sort(editions, {}, content_of);
  inherit_from_volumes(editions);
  return editions;
}

}  // namespace citedex
