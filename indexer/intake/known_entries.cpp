#include "indexer/intake/known_entries.h"

#include <algorithm>

namespace citedex {

std::optional<EntryAddress> KnownEntries::find(const Entry& entry) {
  // Piped entries of different runs share origin keys, so limit how many works are read.
  constexpr std::size_t max_read = 16;
  auto docs = draft_.segments.holders_of(origin_key(entry));
  std::erase_if(docs, [&](DocId doc) { return draft_.deleted_works[doc]; });
  for (const DocId doc : std::span(docs).last(std::min(docs.size(), max_read))) {
    const Work& work = read(doc);
    for (std::uint32_t i = 0; i < work.entries.size(); ++i) {
      const Entry& known = work.entries[i];
      if (entry.source == known.source && entry.position == known.position && entry.record == known.record)
        return {{doc, i}};
    }
  }
  return std::nullopt;
}

std::optional<std::uint32_t> KnownEntries::find(const Authority& authority) const {
  for (const auto row : draft_.segments.holders_of(own_key(authority))) {
    if (!draft_.deleted_authorities[row] && draft_.segments.authority(row) == authority) return row;
  }
  return std::nullopt;
}

const Work& KnownEntries::read(DocId doc) {
  if (last_doc_ != doc) {
    last_work_ = reader_.read(draft_.segments, doc);
    last_doc_ = doc;
  }
  return last_work_;
}

bool KnownEntries::shares_a_key_with(const Work& work) const {
  return std::ranges::any_of(keys_of(work),
                             [&](Key key) { return kind_of(key) != KeyKind::Locator && has(key); });
}

bool KnownEntries::has(Key key) const {
  return std::ranges::any_of(draft_.segments,
                             [&](const PlacedSegment& segment) { return !segment->holders_of(key).empty(); });
}

}  // namespace citedex
