#include "indexer/store/terms/text.h"

#include <algorithm>

namespace citedex {

std::uint32_t impact(const FieldCounts& occurrences, const FieldCounts& lengths) {
  constexpr float length_effect = 0.5F;  // BM25's b
  constexpr float saturation = 1.0F;     // BM25's k1
  constexpr std::size_t word_fields = std::ranges::count_if(field_table, has_words);
  float evidence = 0;
#pragma GCC unroll 8
  for (const FieldInfo& info : std::span(field_table).first<word_fields>()) {
    const auto field = static_cast<std::size_t>(info.field);
    if (occurrences[field] == 0) continue;
    // Fields such as authors ignore length and frequency: a long byline or a second Wang does not change the
    // score.
    if (info.usual_length == 0) {
      evidence += info.weight;
    } else {
      const float relative_length = static_cast<float>(lengths[field]) / info.usual_length;
      const float norm = 1 + length_effect * (relative_length - 1);
      const auto repeats = static_cast<float>(occurrences[field]);
      evidence +=
          info.weight * repeats / (info.half_repeats == 0 ? norm : repeats + info.half_repeats * norm);
    }
  }
  return std::max(1U, static_cast<std::uint32_t>(max_impact * evidence / (evidence + saturation)));
}

std::uint32_t impact_in(Text text, std::uint32_t word, Field field) {
  FieldCounts occurrences{};
  FieldCounts lengths{};
  // Each field is contiguous, so its length can be summed in a register.
  for (auto next = text.begin(); next != text.end();) {
    const Field current = next->field();
    std::uint32_t length = 0;
    std::uint32_t count = 0;
    for (; next != text.end() && next->field() == current; ++next) {
      length += next->is_variant() ? 0 : 1;
      count += next->word() == word ? 1 : 0;
    }
    lengths[static_cast<std::size_t>(current)] = length;
    if (field == Field::Any || field == current) occurrences[static_cast<std::size_t>(current)] = count;
  }
  return impact(occurrences, lengths);
}

}  // namespace citedex
