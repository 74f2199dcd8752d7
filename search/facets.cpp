#include "search/facets.h"

#include <algorithm>
#include <tuple>

#include "indexer/schema/record_types.h"
#include "search/matching/by_segment.h"
#include "search/people/person.h"

namespace citedex {
namespace {

void tally_people(const Links& links, const PlacedSegment& segment, std::span<const Match> matches,
                  Tally& tally) {
  constexpr std::size_t ahead = 8;
  const auto work = [&](std::size_t i) { return matches[i].doc - segment.base.works; };
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (i + 2 * ahead < matches.size()) segment->credits.prefetch(work(i + ahead), work(i + 2 * ahead));
    for_each_person(links, segment, work(i), [&](PersonId person) { tally.add(person); });
  }
}

void tally_rows(const Links& links, const PlacedSegment& segment, std::span<const Match> matches, Field field,
                Tally& tally) {
  for (const Match match : matches) {
    const Row& row = segment->rows[match.doc - segment.base.works];
    if (field == Field::Type) {
      tally.add(row.type);
    } else if (field == Field::Year) {
      if (row.year != 0) tally.add(row.year);
    } else if (row.venue != no_number) {
      if (const auto venue = links.label_venues[segment.base.venues + row.venue]; venue != no_number)
        tally.add(venue);
    }
  }
}

std::string value_of(const Segments& segments, Field field, std::uint32_t key) {
  if (field == Field::Year) return std::to_string(key);
  if (field == Field::Type) return std::string(record_types.at(key));
  return std::string(field == Field::Venue ? segments.venue(key).name : segments.name(key).name);
}

// Keeps the `limit` largest by `measure`, and any that tie with the last of them.
template <typename Measure>
void keep_largest(std::vector<Pair>& counts, std::size_t limit, Measure measure) {
  if (limit == 0 || counts.size() <= limit) return;
  std::vector<std::uint64_t> largest(limit);  // A heap with the least on top.
  for (const Pair count : counts) {
    if (const std::uint64_t size = measure(count); size > largest.front()) {
      std::ranges::pop_heap(largest, std::greater());
      largest.back() = size;
      std::ranges::push_heap(largest, std::greater());
    }
  }
  std::erase_if(counts, [&](Pair count) { return measure(count) < largest.front(); });
}

}  // namespace

Facet count_facet(Workspace& workspace, const Matches& matches, Field field, std::size_t limit,
                  std::uint32_t left_out) {
  const Links& links = workspace.links();
  Tally& tally = workspace.tally();
  for_each_segment(workspace.segments(), matches,
                   [&](const PlacedSegment& segment, std::span<const Match> within) {
                     field == Field::Author ? tally_people(links, segment, within, tally)
                                            : tally_rows(links, segment, within, field, tally);
                   });
  std::vector<Pair> counts = tally.take();
  if (left_out != no_number) std::erase_if(counts, [&](Pair count) { return count.key == left_out; });
  Facet facet{field, {}, counts.size()};

  // Among people who tie, those with more works in all come first.
  const auto weight = [&](Pair count) {
    return std::uint64_t{count.value} << 32 | (field == Field::Author ? links.person_sizes[count.key] : 0);
  };
  keep_largest(counts, limit, [](Pair count) { return count.value; });
  if (field == Field::Author) keep_largest(counts, limit, weight);
  std::vector<std::pair<std::uint64_t, Count>> weighted;
  weighted.reserve(counts.size());
  for (const Pair count : counts) {
    auto id = field == Field::Author ? public_id(workspace.generation(), count.key) : "";
    weighted.push_back(
        {weight(count), {value_of(workspace.segments(), field, count.key), count.value, std::move(id)}});
  }
  std::ranges::sort(weighted, [](const auto& a, const auto& b) {
    return std::tie(b.first, a.second.value, a.second.id) < std::tie(a.first, b.second.value, b.second.id);
  });
  if (limit != 0 && weighted.size() > limit) weighted.resize(limit);
  for (auto& entry : weighted) facet.counts.push_back(std::move(entry.second));
  return facet;
}

}  // namespace citedex
