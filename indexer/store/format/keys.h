// Lookup keys: 64-bit hashes by which a segment finds works and other entries without its term index.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "analysis/text/hash.h"
#include "indexer/store/records/work.h"

namespace citedex {

enum class KeyKind : std::uint8_t {
  Id,          ///< A work's id or former id, which covers dblp keys.
  Identifier,  ///< Any other identifier.
  Title,
  Origin,     ///< An entry's file and its position there.
  Alias,      ///< An entry's natural_id(), if that did not become the work's id.
  Authority,  ///< A pid, an ORCID or a stream. Its holder is an authority entry.
  Locator,    ///< First author, year and first page, which is all that some references give.
};

/// The kind is in the low bits, so a table in key order can be walked by kind.
using Key = std::uint64_t;

inline Key make_key(KeyKind kind, std::string_view text, std::uint64_t seed = 0) {
  return (hash_text(text, seed) & ~Key{15}) | static_cast<Key>(kind);
}

constexpr KeyKind kind_of(Key key) { return static_cast<KeyKind>(key & 7); }

/// The key that the same text would have with another kind.
constexpr Key as_kind(Key key, KeyKind kind) { return (key & ~Key{7}) | static_cast<Key>(kind); }

/// A flag in the `references` table: this key belongs to the same reference as the key before it.
inline constexpr Key continues_reference = 8;

#pragma pack(push, 4)
struct HeldKey {
  Key key;
  std::uint32_t holder;

  auto operator<=>(const HeldKey&) const = default;
};
#pragma pack(pop)

/// `identifier` is "scheme:value", or "id:value" at the end of a link.
Key identifier_key(std::string_view identifier);

/// Equal for titles that differ only in case, accents, spaces or punctuation.
Key title_key(std::string_view title);

/// A key that stays the same when the entry's file is read again, unless the entry has moved within the file.
Key origin_key(const Entry& entry);

/// The key of a person's pid or of a stream's key.
Key own_key(const Authority& authority);

/// The keys that two records of one work may share: identifiers, title and locator.
std::vector<Key> keys_of(const Record& record);

/// Every key of a work, each once.
std::vector<Key> keys_of(const Work& work);

/// The keys that the cited work may have, identifiers first. Never empty.
std::vector<Key> keys_of(const Reference& reference);

}  // namespace citedex
