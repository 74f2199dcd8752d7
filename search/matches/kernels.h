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

  /// Whether the text has a unit that the prefilter seeks. Memory may be read up to `readable_end`.
  bool (*passes_prefilter)(CodedText text, const std::uint16_t* readable_end, CodePrefilter prefilter);

  /// For each number that both sorted lists hold, writes its places in the two, and gives the end of that.
  /// `common` needs room for one more. It is fastest if `sought` is the shorter.
  Pair* (*intersect)(Lows sought, Lows works, Pair* common);

  /// Adds to `counted` a bit for each count that is not 0, and writes to `reached` whether it reaches
  /// `least`, which is not 0. The counts are whole stretches.
  void (*mark_counts)(std::span<const std::uint8_t> counts, std::uint8_t least, std::uint64_t* counted,
                      std::uint64_t* reached);

  /// Clears whole stretches of `counts` up to the first in which one reaches `threshold`, and gives how many
  /// counts that is. Adds to `cleared` how many of them were not 0.
  std::size_t (*clear_below)(std::span<std::uint8_t> counts, std::uint64_t threshold, std::size_t& cleared);
};

extern const Kernels scalar_kernels;

/// Null unless this processor has AVX2.
const Kernels* avx2_kernels();

/// The fastest that this processor can run.
inline const Kernels& kernels() {
  static const Kernels* const vector = avx2_kernels();
  return vector != nullptr ? *vector : scalar_kernels;
}

}  // namespace citedex
