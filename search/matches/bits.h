// Sets of works, in which bit N of word W is work 64 W + N.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace citedex {

constexpr std::uint64_t bit_of(std::uint32_t work) { return std::uint64_t{1} << (work % 64); }

/// ANDs `words` with the bits of `mask` from bit `first` on. `mask` must have one spare word at its end.
inline void keep_bits(std::span<std::uint64_t> words, std::span<const std::uint64_t> mask,
                      std::uint32_t first) {
  mask = mask.subspan(first / 64);
  for (std::size_t i = 0; i < words.size(); ++i)
    words[i] &= mask[i] >> (first % 64) | mask[i + 1] << 1 << (63 - first % 64);
}

inline std::size_t count_bits(std::span<const std::uint64_t> words) {
  std::size_t total = 0;
  for (const auto word : words) total += static_cast<std::size_t>(std::popcount(word));
  return total;
}

/// Calls `visit` with the number of each set bit, in ascending order.
template <typename Visit>
void for_each_bit(std::span<const std::uint64_t> words, Visit&& visit) {
  for (std::uint32_t i = 0; i < words.size(); ++i) {
    for (auto bits = words[i]; bits != 0; bits &= bits - 1)
      visit(i * 64 + static_cast<std::uint32_t>(std::countr_zero(bits)));
  }
}

}  // namespace citedex
