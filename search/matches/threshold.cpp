#include "search/matches/threshold.h"

#include <array>
#include <bit>

namespace citedex {

// Uses a histogram, which unlike quickselect has no branch to mispredict.
Score score_reached_by(const Matches& matches, std::size_t count) {
  constexpr int bucket_bits = 10;
  if (matches.size() <= count) return 0;
  Score all_bits = 0;
  for (const Match match : matches) all_bits |= match.score;
  const int shift = std::max(0, static_cast<int>(std::bit_width(all_bits)) - bucket_bits);
  std::array<std::uint32_t, 1 << bucket_bits> buckets{};
  for (const Match match : matches) ++buckets[match.score >> shift];
  auto bucket = static_cast<Score>(buckets.size());
  for (std::size_t reached = 0; reached < count;) reached += buckets[--bucket];
  return bucket << shift;
}

}  // namespace citedex
