#include "search/matches/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

namespace citedex {
namespace avx2 {
namespace {

[[gnu::target("avx2")]] __m256i load(const void* place) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(place));
}

[[gnu::target("avx2")]] void store(void* place, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(place), value);
}

/// The high bit of each byte of the two vectors.
[[gnu::target("avx2")]] std::uint64_t mask_of(__m256i low, __m256i high) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
         std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(high))} << 32;
}

[[gnu::target("avx2")]] __m256i within(__m256i units, CodePrefilter::Range range) {
  const __m256i below = _mm256_subs_epu16(_mm256_set1_epi16(static_cast<short>(range.first)), units);
  const __m256i above = _mm256_subs_epu16(units, _mm256_set1_epi16(static_cast<short>(range.last)));
  return _mm256_cmpeq_epi16(below | above, _mm256_setzero_si256());
}

[[gnu::target("avx2")]] bool passes_prefilter(CodedText text, const std::uint16_t* readable_end,
                                              CodePrefilter prefilter) {
  constexpr std::ptrdiff_t step = 32;
  const std::uint16_t* const end = text.data() + text.size();
  if (readable_end - end < step) return scalar_kernels.passes_prefilter(text, readable_end, prefilter);
  for (const std::uint16_t* next = text.data(); next < end; next += step) {
    const __m256i low = load(next);
    const __m256i high = load(next + step / 2);
    const std::uint64_t found = mask_of(within(low, prefilter.common) | within(low, prefilter.rare),
                                        within(high, prefilter.common) | within(high, prefilter.rare));
    if (found << 2 * std::max<std::ptrdiff_t>(0, step - (end - next)) != 0) return true;
  }
  return false;
}

/// Returns `lows` if it has at least `Size` numbers, or else a copy in `buffer` that is padded with the last
/// number.
template <std::size_t Size>
Lows padded(Lows lows, std::array<std::uint16_t, Size>& buffer) {
  if (lows.size() >= Size) return lows;
  buffer.fill(lows.back());
  std::ranges::copy(lows, buffer.begin());
  return buffer;
}

constexpr std::size_t run = 32;

// For a much longer `works`: most of its runs are skipped by their last number.
[[gnu::target("avx2")]] Pair* intersect_sparse(Lows sought, Lows works, Pair* common) {
  std::uint32_t one = 0;
  for (std::size_t next = 0; next < works.size() && one < sought.size(); next += run) {
    const auto first = static_cast<std::uint32_t>(std::min(next, works.size() - run));
    for (; one < sought.size() && sought[one] <= works[first + run - 1]; ++one) {
      const __m256i wanted = _mm256_set1_epi16(static_cast<short>(sought[one]));
      const std::uint64_t found = mask_of(_mm256_cmpeq_epi16(load(&works[first]), wanted),
                                          _mm256_cmpeq_epi16(load(&works[first + run / 2]), wanted));
      *common = {one, first + static_cast<std::uint32_t>(std::countr_zero(found)) / 2};
      common += found != 0 ? 1 : 0;
    }
  }
  return common;
}

constexpr std::size_t short_run = 8;

/// A bit for each number in a run of `works` that is in the short run of `sought`.
[[gnu::target("avx2")]] std::uint32_t compare_runs(const std::uint16_t* sought, const std::uint16_t* works) {
  const __m256i front = load(works);
  const __m256i back = load(works + run / 2);
  __m256i in_front = _mm256_setzero_si256();
  __m256i in_back = in_front;
#pragma GCC unroll 8
  for (std::size_t k = 0; k < short_run; ++k) {
    const __m256i wanted = _mm256_set1_epi16(static_cast<short>(sought[k]));
    in_front |= _mm256_cmpeq_epi16(front, wanted);
    in_back |= _mm256_cmpeq_epi16(back, wanted);
  }
  // Packing interleaves the 128-bit lanes of the two vectors, and the permutation restores their order.
  return static_cast<std::uint32_t>(
      _mm256_movemask_epi8(_mm256_permute4x64_epi64(_mm256_packs_epi16(in_front, in_back), 0b11'01'10'00)));
}

[[gnu::target("avx2")]] std::uint32_t place_in_short_run(const std::uint16_t* lows, std::uint16_t low) {
  const __m128i equal = _mm_cmpeq_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(lows)),
                                        _mm_set1_epi16(static_cast<short>(low)));
  return static_cast<std::uint32_t>(std::countr_zero(static_cast<std::uint32_t>(_mm_movemask_epi8(equal)))) /
         2;
}

// Each step compares a run of one list with a run of the other, and moves past the run that ends first. The
// last run of a list overlaps the one before it. No branch depends on the numbers, as none could be
// predicted.
[[gnu::target("avx2")]] Pair* intersect(Lows sought, Lows works, Pair* common) {
  if (sought.empty() || works.empty()) return common;
  if (works.size() >= run * sought.size()) return intersect_sparse(sought, works, common);
  std::array<std::uint16_t, short_run> few;
  std::array<std::uint16_t, run> many;
  const Lows left = padded(sought, few);
  const Lows right = padded(works, many);
  struct Meeting {
    std::uint16_t in_left;
    std::uint16_t in_right;
    std::uint32_t bits;
  };
  std::array<Meeting, 256> meetings;
  std::size_t unseen = 0;  // The index in `works` after the last match.
  for (std::size_t i = 0, j = 0; i < left.size() && j < right.size();) {
    Meeting* end = meetings.data();
    while (i < left.size() && j < right.size() && end != std::to_address(meetings.end())) {
      const auto in_left = static_cast<std::uint16_t>(std::min(i, left.size() - short_run));
      const auto in_right = static_cast<std::uint16_t>(std::min(j, right.size() - run));
      const std::uint32_t bits = compare_runs(&left[in_left], &right[in_right]);
      *end = {in_left, in_right, bits};
      end += bits != 0 ? 1 : 0;
      const auto lead = std::int64_t{left[in_left + short_run - 1]} - right[in_right + run - 1];
      i += short_run & static_cast<std::size_t>((lead - 1) >> 63);
      j += run & static_cast<std::size_t>(~lead >> 63);
    }
    for (Meeting* next = meetings.data(); next != end;) {
      const auto [in_left, in_right, bits] = *next;
      const std::uint32_t place = in_right + static_cast<std::uint32_t>(std::countr_zero(bits));
      *common = {in_left + place_in_short_run(&left[in_left], right[place]), place};
      common += place - unseen < works.size() - unseen ? 1 : 0;
      unseen = std::min(works.size(), std::max<std::size_t>(unseen, place + 1));
      next->bits = bits & (bits - 1);
      next += next->bits == 0 ? 1 : 0;
    }
  }
  return common;
}

[[gnu::target("avx2")]] void mark_counts(std::span<const std::uint8_t> counts, std::uint8_t least,
                                         std::uint64_t* counted, std::uint64_t* reached) {
  const __m256i zero = _mm256_setzero_si256();
  const __m256i wanted = _mm256_set1_epi8(static_cast<char>(least));
  for (std::size_t word = 0; word < counts.size() / 64; ++word) {
    const __m256i low = load(&counts[word * 64]);
    const __m256i high = load(&counts[word * 64 + 32]);
    counted[word] |= ~mask_of(_mm256_cmpeq_epi8(low, zero), _mm256_cmpeq_epi8(high, zero));
    reached[word] = mask_of(_mm256_cmpeq_epi8(_mm256_max_epu8(low, wanted), low),
                            _mm256_cmpeq_epi8(_mm256_max_epu8(high, wanted), high));
  }
}

[[gnu::target("avx2")]] std::size_t clear_below(std::span<std::uint8_t> counts, std::uint64_t threshold,
                                                std::size_t& cleared) {
  if (threshold == 0) return 0;
  const __m256i most = _mm256_set1_epi8(static_cast<char>(std::min<std::uint64_t>(threshold - 1, UINT8_MAX)));
  const __m256i zero = _mm256_setzero_si256();
  std::size_t done = 0;
  std::size_t zeros = 0;
  for (; done + Kernels::stretch <= counts.size(); done += Kernels::stretch) {
    const __m256i low = load(&counts[done]);
    const __m256i high = load(&counts[done + Kernels::stretch / 2]);
    const __m256i excess = _mm256_subs_epu8(_mm256_max_epu8(low, high), most);
    if (_mm256_testz_si256(excess, excess) == 0) break;
    zeros += static_cast<std::size_t>(
        std::popcount(mask_of(_mm256_cmpeq_epi8(low, zero), _mm256_cmpeq_epi8(high, zero))));
    store(&counts[done], zero);
    store(&counts[done + Kernels::stretch / 2], zero);
  }
  cleared += done - zeros;
  return done;
}

constexpr Kernels all = {passes_prefilter, intersect, mark_counts, clear_below};

}  // namespace
}  // namespace avx2

const Kernels* avx2_kernels() { return __builtin_cpu_supports("avx2") ? &avx2::all : nullptr; }

}  // namespace citedex
#else
const citedex::Kernels* citedex::avx2_kernels() { return nullptr; }
#endif
