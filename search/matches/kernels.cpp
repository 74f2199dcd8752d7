#include "search/matches/kernels.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "search/matches/bits.h"

namespace citedex {
namespace {

bool passes_prefilter(CodedText text, const std::uint16_t* /*readable_end*/, CodePrefilter prefilter) {
  return std::ranges::any_of(text, [&](std::uint16_t unit) {
    return (unit >= prefilter.common.first && unit <= prefilter.common.last) ||
           (unit >= prefilter.rare.first && unit <= prefilter.rare.last);
  });
}

Pair* intersect(Lows sought, Lows works, Pair* common) {
  const auto sought_count = static_cast<std::uint32_t>(sought.size());
  const auto work_count = static_cast<std::uint32_t>(works.size());
  for (std::uint32_t one = 0, work = 0; one < sought_count && work < work_count;) {
    if (sought[one] < works[work]) {
      one = first_near_row_not(one + 1, sought_count, [&](auto at) { return sought[at] < works[work]; });
    } else if (works[work] < sought[one]) {
      work = first_near_row_not(work + 1, work_count, [&](auto at) { return works[at] < sought[one]; });
    } else {
      *common++ = {one++, work++};
    }
  }
  return common;
}

void mark_counts(std::span<const std::uint8_t> counts, std::uint8_t least, std::uint64_t* counted,
                 std::uint64_t* reached) {
  // Eight counts at a time: each byte's high bit is set if the count is not 0, and a multiplication gathers
  // those bits.
  constexpr std::uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
  constexpr std::uint64_t gatherer = 0x0002040810204081;
  for (std::size_t word = 0; word < counts.size() / 64; ++word) {
    std::array<std::uint64_t, 8> eights{};
    std::memcpy(eights.data(), &counts[word * 64], sizeof eights);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < eights.size(); ++i)
      bits |= ((((eights[i] & low_bits) + low_bits) | eights[i]) & ~low_bits) * gatherer >> 56 << (8 * i);
    counted[word] |= bits;
    reached[word] = 0;
    for_each_bit({&bits, 1}, [&](std::uint32_t place) {
      reached[word] |= counts[word * 64 + place] >= least ? bit_of(place) : 0;
    });
  }
}

std::size_t clear_below(std::span<std::uint8_t> counts, std::uint64_t threshold, std::size_t& cleared) {
  std::size_t done = 0;
  for (; done + Kernels::stretch <= counts.size(); done += Kernels::stretch) {
    const auto stretch = counts.subspan(done).first<Kernels::stretch>();
    std::uint8_t largest = 0;
    std::uint8_t counted = 0;
    for (const auto count : stretch) {
      largest = std::max(largest, count);
      counted = static_cast<std::uint8_t>(counted + (count != 0 ? 1 : 0));
    }
    if (largest >= threshold) break;
    cleared += counted;
    std::ranges::fill(stretch, 0);
  }
  return done;
}

}  // namespace

const Kernels scalar_kernels = {passes_prefilter, intersect, mark_counts, clear_below};

}  // namespace citedex
