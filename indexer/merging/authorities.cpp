#include "indexer/merging/authorities.h"

#include <algorithm>
#include <optional>

namespace citedex {
namespace {

constexpr std::size_t max_entries_passed = 200;

// Only an entry's pid or stream key identifies its older version, since two people may claim one ORCID.
void retire_older_entry(Draft& draft, Key key, std::uint32_t entry) {
  std::optional<Authority> newer;
  for (std::size_t index = draft.segments.size(); index-- > 0;) {
    const PlacedSegment& segment = draft.segments[index];
    const Holders holders = segment->holders_of(key);
    auto next = first_row_not(
        0, holders.size(), [&](std::uint32_t at) { return holders[at] < entry - segment.base.authorities; });
    for (std::size_t steps = 0; next != 0 && steps < max_entries_passed; ++steps) {
      const std::uint32_t older = segment.base.authorities + holders[--next];
      if (!newer) newer = draft.segments.authority(entry);
      if (own_key(*newer) != key) return;
      const std::uint32_t source = draft.segments.authority(older).source;
      if (source != newer->source && source != unknown_source) continue;
      draft.deleted_authorities[older] = true;
      return;
    }
  }
}

}  // namespace

void retire_replaced_authorities(Draft& draft, const PlacedSegment& fresh) {
  if (fresh->authorities.size() == 0) return;
  fresh->keys.for_each([&](Key key, Holders entries) {
    if (kind_of(key) != KeyKind::Authority) return;
    // Nothing is older than the first entry of the first segment.
    for (std::uint32_t i = fresh.index == 0 ? 1 : 0; i < entries.size(); ++i)
      retire_older_entry(draft, key, fresh.base.authorities + entries[i]);
  });
}

void retire_authorities_of(Draft& draft, const std::vector<bool>& wanted, const std::vector<bool>& is_kept) {
  for (const PlacedSegment& segment : draft.segments) {
    for (std::uint32_t local = 0; local < segment->authorities.size(); ++local) {
      const std::uint32_t row = segment.base.authorities + local;
      if (row >= is_kept.size() || is_kept[row]) continue;
      const std::uint32_t source = authority_source(segment->authorities[local]);
      if (source != unknown_source && wanted.at(source)) draft.deleted_authorities[row] = true;
    }
  }
}

}  // namespace citedex
