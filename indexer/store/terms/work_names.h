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

/// A longer main title is no name.
inline constexpr std::size_t max_name_words = 5;

/// Equal for "R-Trees" and "rtree".
inline std::uint32_t name_key(std::span<const std::string_view> words) {
  std::string name;
  for (const std::string_view word : words.first(words.size() - 1)) name += american_spelling(word);
  return static_cast<std::uint32_t>(hash_text(name + singular(words.back()))) >> 1;
}

inline bool is_plural(std::string_view word) { return word.ends_with('s') && !singular(word).ends_with('s'); }

/// The letters themselves, so that no other initials and no name share it. Only for three to six letters.
inline std::optional<std::uint32_t> initials_key(std::string_view letters) {
  if (letters.size() < 3 || letters.size() > 6 || !std::ranges::all_of(letters, is_lower))
    return std::nullopt;
  std::uint32_t key = 0;
  for (const char letter : letters) key = key << 5 | static_cast<std::uint32_t>(letter - 'a' + 1);
  return key | 1U << 31;
}

/// How a title gives a name. Initials have keys of their own, and no kinds.
enum class NameKind : std::uint32_t {
  Title,        ///< It is the main title: "Lorn: A Drain".
  Part,         ///< "Fenland Lorn: A Drain", or "Lorn2: A Drain".
  PluralTitle,  ///< "Lorns: A Drain".
  Presented,    ///< "The Lorn Storage System", or "Draining Fens with Lorn".
};

/// A value of `work_names` has the kind above the work's number.
inline constexpr int name_kind_shift = 30;

/// Which way a row of the glossary leads. It is the row's first byte.
enum class Gloss : char { LongForm = 'L', Acronym = 'A', Singular = 'S' };

inline std::string gloss_row(Gloss gloss, std::string_view from, std::string_view to = {}) {
  return std::string(1, static_cast<char>(gloss)).append(from).append(1, '\t').append(to);
}

/// Where a filter of so many 64-bit words notes that a row has this `start`: the word, and two bits in it. A
/// start ends with a space or the tab.
inline std::pair<std::size_t, std::uint64_t> gloss_filter_bits(std::string_view start, std::size_t words) {
  const std::uint64_t hash = hash_text(start);
  return {(hash >> 32) * words >> 32, std::uint64_t{1} << (hash & 63) | std::uint64_t{1} << (hash >> 6 & 63)};
}

}  // namespace citedex
