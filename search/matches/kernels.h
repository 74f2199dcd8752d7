// The innermost loops of matching and counting, in plain C++ and with the processor's vector instructions.
#pragma once

#include <cstdint>
#include <span>

#include "indexer/store/terms/coded_texts.h"
#include "search/matches/matches.h"

namespace citedex {

/// The low 16 bits of some works in one span, in order.
using Lows = std::span<const std::uint16_t>;

struct Kernels {
  /// Counts are cleared this many at a time.
  static constexpr std::size_t stretch = 64;

  /// Whether the text has a unit in the prefilter's ranges. Memory may be read up to `readable_end`.
  bool (*passes_prefilter)(CodedText text, const std::uint16_t* readable_end, CodePrefilter prefilter);

  /// Writes to `common` the two indexes of each number that both sorted lists hold, and returns the end of
  /// the output. `common` needs room for one extra pair. It is fastest if `sought` is the shorter list.
  Pair* (*intersect)(Lows sought, Lows works, Pair* common);

  /// Sets a bit in `counted` for each nonzero count, and writes to `reached` whether each count is at least
  /// `least`, which must not be 0. The size of `counts` is a multiple of `stretch`.
  void (*mark_counts)(std::span<const std::uint8_t> counts, std::uint8_t least, std::uint64_t* counted,
                      std::uint64_t* reached);

  /// Clears whole stretches of `counts`, and stops before the first stretch with a count of at least
  /// `threshold`. Returns how many counts it cleared, and adds the number of nonzero ones to `cleared`.
  std::size_t (*clear_below)(std::span<std::uint8_t> counts, std::uint64_t threshold, std::size_t& cleared);
};

extern const Kernels scalar_kernels;

/// Null unless this processor has AVX2.
const Kernels* avx2_kernels();

/// The fastest kernels that this processor can run.
inline const Kernels& kernels() {
  static const Kernels* const vector = avx2_kernels();
  return vector != nullptr ? *vector : scalar_kernels;
}

}  // namespace citedex
