#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "indexer/schema/column.h"

namespace citedex {

/// Counts over a large range of which each use touches little. Untouched pages cost no memory.
class Tally {
 public:
  /// Keys from `size` on, such as no_number, are not counted.
  explicit Tally(std::uint32_t size)
      : size_(size),
        counts_(static_cast<std::uint32_t*>(std::calloc(size + 1, sizeof(std::uint32_t))), std::free) {
    if (!counts_) throw std::bad_alloc();
  }

  void add(std::span<const std::uint32_t> keys) {
    if (touched_.size() < distinct_ + keys.size()) touched_.resize(2 * (distinct_ + keys.size()));
    // With no branch on a count, the processor waits for many of them at once.
    std::uint32_t* counts = counts_.get();
    std::uint32_t* next = touched_.data() + distinct_;
    const std::uint32_t size = size_;
    for (const auto given : keys) {
      const auto key = std::min(given, size);
      *next = key;
      next += counts[key]++ == 0 ? 1 : 0;
    }
    distinct_ = static_cast<std::size_t>(next - touched_.data());
  }

  /// Undoes one of several additions of `key`.
  void subtract(std::uint32_t key) { --counts_.get()[std::min(key, size_)]; }

  std::size_t distinct() const { return distinct_; }

  /// Leaves the tally empty.
  template <typename Visit>
  void drain(Visit&& visit) {
    for (const auto key : std::span(touched_).first(distinct_)) {
      const auto count = std::exchange(counts_.get()[key], 0);
      if (key != size_) visit(Pair{key, count});
    }
    distinct_ = 0;
  }

 private:
  std::uint32_t size_;
  std::unique_ptr<std::uint32_t, decltype(&std::free)> counts_;
  std::vector<std::uint32_t> touched_;
  std::size_t distinct_ = 0;
};

}  // namespace citedex
