// The user's decisions on whether two entries are one work. Only hashes are stored, so a removed work leaves
// no text behind.
#pragma once

#include <set>
#include <span>
#include <string>
#include <utility>

#include "indexer/store/format/work_id.h"
#include "indexer/store/io/column.h"

namespace citedex {

/// Identifies an entry regardless of its file's path. Entries with the same mark are copies.
struct EntryMark {
  Key claim;  ///< The key of the entry's natural_id(), by which its work is found.
  std::uint64_t content;

  auto operator<=>(const EntryMark&) const = default;
};

inline EntryMark mark_of(const Entry& entry) {
  const Record& record = entry.record;
  const Key claim = make_key(KeyKind::Id, natural_id(record));
  // dblp's key alone identifies a record, so a decision survives corrections in the next dump.
  if (entry.is_dblp_xml) return {claim, 0};
  std::uint64_t content = hash_text(std::to_string(record.year), title_key(record.title));
  for (const auto* field : {&record.venue, &record.volume, &record.pages, &record.doi})
    content = hash_text(*field, content);
  return {claim, content};
}

/// As wide as the members of EntryMark, so that a stored Decision has no padding.
enum class Decided : std::uint64_t { Same, Different };  // NOLINT(performance-enum-size)

struct Decision {
  EntryMark one;
  EntryMark other;
  Decided ruling;

  auto operator<=>(const Decision&) const = default;
};

/// The decisions, oldest first, in the folder of the global tables. The file is absent if there are none.
inline constexpr ColumnFile<Decision> decisions_file{"decisions"};

/// The pairs of entries that have a given ruling.
class RuledPairs {
 public:
  RuledPairs(std::span<const Decision> decisions, Decided ruling) {
    for (const Decision& decision : decisions) {
      if (decision.ruling == ruling) pairs_.insert(std::minmax(decision.one, decision.other));
    }
  }

  bool empty() const { return pairs_.empty(); }
  bool has(EntryMark a, EntryMark b) const { return pairs_.contains(std::minmax(a, b)); }

 private:
  std::set<std::pair<EntryMark, EntryMark>> pairs_;
};

}  // namespace citedex
