#include "indexer/schema/text.h"

#include <algorithm>

namespace citedex {

std::uint32_t impact(const FieldCounts& occurrences, const FieldCounts& lengths) {
  constexpr float length_effect = 0.5F;  // BM25's b
  constexpr float saturation = 1.0F;     // BM25's k1
  float evidence = 0;
  for (const FieldInfo& info : field_table) {
    if (info.weight == 0) break;
    const auto field = static_cast<std::size_t>(info.field);
    if (occurrences[field] == 0) continue;
    // Forty authors say no less about each than two do, and a second Wang says no more than the first.
    if (info.usual_length == 0) {
      evidence += info.weight;
    } else {
      const float relative_length = static_cast<float>(lengths[field]) / info.usual_length;
      evidence +=
          info.weight * static_cast<float>(occurrences[field]) / (1 + length_effect * (relative_length - 1));
    }
  }
  return std::max(1U, static_cast<std::uint32_t>(max_impact * evidence / (evidence + saturation)));
}

}  // namespace citedex
