// The forward index: each work's words in order. Xapian finds the works that hold a word. Their texts then
// decide fields, phrases and word order, at a fraction of the size and cost of Xapian's positions.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "indexer/store/terms/fields.h"

namespace citedex {

class TextWord {
 public:
  static constexpr std::uint32_t max_words = 1U << 27;

  TextWord() = default;
  constexpr explicit TextWord(std::uint32_t bits) : bits_(bits) {}
  constexpr TextWord(std::uint32_t word, Field field, bool is_variant, bool starts_item)
      : bits_(word << 5 | static_cast<std::uint32_t>(field) << 2 | (is_variant ? 2 : 0) |
              (starts_item ? 1 : 0)) {}

  /// The packed value, which sorts by word() first.
  constexpr std::uint32_t bits() const { return bits_; }
  /// The word's row in the segment's `words`.
  constexpr std::uint32_t word() const { return bits_ >> 5; }
  constexpr Field field() const { return static_cast<Field>(bits_ >> 2 & 7); }
  constexpr bool is_variant() const { return (bits_ & 2) != 0; }
  /// Whether this is the first word of a field, a name or a keyword. No phrase continues into it.
  constexpr bool starts_item() const { return (bits_ & 1) != 0; }

  constexpr TextWord renumbered(std::uint32_t word) const {
    return {word, field(), is_variant(), starts_item()};
  }

 private:
  std::uint32_t bits_;
};

/// The rows `begin` up to `end` of a segment's words.
struct WordRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end - begin; }
  bool holds(std::uint32_t word) const { return word - begin < size(); }
};

/// A work's words, with the fields in the order of `field_table`.
using Text = std::span<const TextWord>;

/// A number for each value that TextWord::field() can take.
using FieldCounts = std::array<std::uint32_t, word_field_ids>;

inline FieldCounts field_lengths(Text text) {
  FieldCounts lengths{};
  for (const TextWord word : text)
    lengths[static_cast<std::size_t>(word.field())] += word.is_variant() ? 0 : 1;
  return lengths;
}

inline constexpr std::uint32_t max_impact = 127;

/// How much a word says about a work, from 1 to max_impact, given how often each field holds it: BM25F
/// without the word's rarity. It depends on nothing but the work, so it can be stored.
std::uint32_t impact(const FieldCounts& occurrences, const FieldCounts& lengths);

/// The impact of `word` in `text`, counting its occurrences in `field`, or in all fields for Field::Any.
std::uint32_t impact_in(Text text, std::uint32_t word, Field field);

/// The highest product of impact and weight among the words of `text`. `weight_of` must return 0 for words
/// that are not sought or lie outside `field`.
template <typename WeightOf>
std::uint32_t best_impact_in(Text text, Field field, WeightOf weight_of) {
  struct Found {
    std::uint32_t word;
    std::uint32_t weight;
    FieldCounts occurrences;
  };
  // A single pass counts the first few distinct words. Each further word needs a pass of its own.
  std::array<Found, 8> found;
  Found* found_end = found.data();
  std::vector<std::uint32_t> further;
  std::uint32_t best = 0;
  FieldCounts lengths{};
  for (const TextWord word : text) {
    const auto own_field = static_cast<std::size_t>(word.field());
    lengths[own_field] += word.is_variant() ? 0 : 1;
    const std::uint32_t weight = weight_of(word);
    if (weight == 0) [[likely]]
      continue;
    Found* place = found.data();
    while (place != found_end && place->word != word.word()) ++place;
    if (place != found.data() + found.size()) {
      if (place == found_end) *found_end++ = {word.word(), weight, {}};
      ++place->occurrences[own_field];
    } else if (std::ranges::find(further, word.word()) == further.end()) {
      further.push_back(word.word());
      best = std::max(best, weight * impact_in(text, word.word(), field));
    }
  }
  for (const Found& one : std::span(found.data(), found_end))
    best = std::max(best, one.weight * impact(one.occurrences, lengths));
  return best;
}

/// Returns where the position after `at` begins. A position is a word and the variants that follow it.
inline std::size_t next_position(Text text, std::size_t at) {
  for (++at; at < text.size() && text[at].is_variant();) ++at;
  return at;
}

/// Calls `visit(word, how often each field holds it)` once for each word.
template <typename Visit>
void for_each_distinct_word(Text text, Visit&& visit) {
  std::vector<TextWord> sorted(text.begin(), text.end());
  std::ranges::sort(sorted, {}, [](TextWord word) { return word.word(); });
  for (auto next = sorted.begin(); next != sorted.end();) {
    const std::uint32_t word = next->word();
    FieldCounts occurrences{};
    for (; next != sorted.end() && next->word() == word; ++next)
      ++occurrences[static_cast<std::size_t>(next->field())];
    visit(word, occurrences);
  }
}

}  // namespace citedex
