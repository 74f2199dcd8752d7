// The keys of a segment's tables of titles and of acronyms.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/words/english.h"

namespace citedex {

/// A main title with more words than this is not a name.
inline constexpr std::size_t max_name_words = 5;

/// Equal for "R-Trees" and "rtree".
inline std::uint32_t name_key(std::span<const std::string_view> words) {
  std::string name;
  for (const std::string_view word : words.first(words.size() - 1)) name += american_spelling(word);
  return static_cast<std::uint32_t>(hash_text(name + singular(words.back()))) >> 1;
}

inline bool is_plural(std::string_view word) { return word.ends_with('s') && !singular(word).ends_with('s'); }

/// Packs the letters themselves into a key, which never collides with other initials or with a name_key().
/// Returns nothing unless there are three to six letters.
inline std::optional<std::uint32_t> initials_key(std::string_view letters) {
  if (letters.size() < 3 || letters.size() > 6 || !std::ranges::all_of(letters, is_lower))
    return std::nullopt;
  std::uint32_t key = 0;
  for (const char letter : letters) key = key << 5 | static_cast<std::uint32_t>(letter - 'a' + 1);
  return key | 1U << 31;
}

/// How a title gives a name. Initials have their own keys, so their kind is not used.
enum class NameKind : std::uint32_t {
  Title,        ///< The name is the main title: "Lorn: A Drain".
  Part,         ///< "Fenland Lorn: A Drain", or "Lorn2: A Drain".
  PluralTitle,  ///< "Lorns: A Drain".
  Presented,    ///< "The Lorn Storage System", or "Draining Fens with Lorn".
};

/// A value of `work_names` has the NameKind in the bits above the work's number.
inline constexpr int name_kind_shift = 30;

/// What a glossary row maps to. This is the row's first byte.
enum class Gloss : char { LongForm = 'L', Acronym = 'A', Singular = 'S' };

inline std::string gloss_row(Gloss gloss, std::string_view from, std::string_view to = {}) {
  return std::string(1, static_cast<char>(gloss)).append(from).append(1, '\t').append(to);
}

/// The word and the two bits that stand for the row prefix `start`, in a Bloom filter of `words` 64-bit
/// words. A prefix ends with a space or the tab.
inline std::pair<std::size_t, std::uint64_t> gloss_filter_bits(std::string_view start, std::size_t words) {
  const std::uint64_t hash = hash_text(start);
  return {(hash >> 32) * words >> 32, std::uint64_t{1} << (hash & 63) | std::uint64_t{1} << (hash >> 6 & 63)};
}

}  // namespace citedex
