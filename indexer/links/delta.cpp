#include "indexer/links/delta.h"

#include <algorithm>

#include "indexer/store/tables/work_store.h"

namespace citedex {
namespace {

/// Handling one changed work costs about as much as recomputing this many works.
constexpr std::uint64_t cost_of_change = 20;

Extent shared_extent(const Segments& before, const Segments& after) {
  for (const PlacedSegment& segment : before) {
    if (segment.index == after.size() || after[segment.index].tables != segment.tables) return segment.base;
  }
  return before.total();
}

std::vector<std::uint32_t> differences(const std::vector<bool>& a, const std::vector<bool>& b,
                                       std::uint32_t end) {
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < end; ++row) {
    if (a[row] != b[row]) rows.push_back(row);
  }
  return rows;
}

std::uint64_t size_of(const Extent& extent) { return std::uint64_t{extent.works} + extent.authorities; }

void gather_keys(const Draft& after, Delta& delta) {
  const Draft& before = delta.before.draft;
  for (const Draft* draft : {&before, &after}) {
    for (const PlacedSegment& segment : draft->segments) {
      if (segment.base.works >= delta.kept.works && segment->size() != 0)
        segment->keys.for_each([&](Key key, Holders /*holders*/) { delta.keys.insert(key); });
    }
  }
  WorkReader reader;
  for (const DocId doc : delta.toggled_works) {
    for (const Key key : keys_of(reader.read(after.segments, doc))) delta.keys.insert(key);
  }
  std::vector<RetiredId> retired;
  std::ranges::set_symmetric_difference(before.retired_ids, after.retired_ids, std::back_inserter(retired));
  for (const RetiredId& one : retired) delta.keys.insert(as_kind(one.id, KeyKind::Alias));
}

}  // namespace

std::optional<Delta> Delta::between(const PreviousGeneration& before, const Draft& after) {
  const Extent kept = shared_extent(before.draft.segments, after.segments);
  Delta delta{before, kept, differences(before.draft.deleted_works, after.deleted_works, kept.works),
              differences(before.draft.deleted_authorities, after.deleted_authorities, kept.authorities)};
  const std::uint64_t changed = size_of(before.draft.segments.total()) + size_of(after.segments.total()) -
                                2 * size_of(kept) + delta.toggled_works.size() +
                                delta.toggled_authorities.size();
  if (changed * cost_of_change >= size_of(kept)) return std::nullopt;
  gather_keys(after, delta);
  return delta;
}

}  // namespace citedex
