#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "indexer/store/format/keys.h"

namespace citedex {

/// The id that a clean record gets unless another work has it: its own key, else its DOI or another
/// identifier, else a key in the usual style (tarn2020tiny).
std::string natural_id(const Record& record);

/// "smith2020" for "smith2020-2"; `id` itself if it has no such suffix.
std::string_view without_suffix(std::string_view id);

/// The id of a work that has left the index. Only that work can get it again.
struct RetiredId {
  Key id;
  /// One of the work's fingerprints, or `removed_by_hand`. A hash leaves no text of the work behind.
  std::uint64_t fingerprint;

  auto operator<=>(const RetiredId&) const = default;
};

/// Marks a dblp key that the next dump must not bring back.
inline constexpr std::uint64_t removed_by_hand = 0;

/// Hashes that recognise a work if it returns: one for each identifier, and one of title, first author and
/// year.
std::vector<std::uint64_t> fingerprints_of(const Record& record);

/// `retired` is sorted. `key` may be an id's or an alias's.
inline bool is_retired(std::span<const RetiredId> retired, Key key) {
  return std::ranges::binary_search(retired, as_kind(key, KeyKind::Id), {}, &RetiredId::id);
}

}  // namespace citedex
