#pragma once

#include <algorithm>

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "indexer/schema/column.h"

namespace citedex {

/// Counts over a large range of which each use touches little. Untouched pages cost no memory.
class Tally {
 public:
  explicit Tally(std::uint32_t capacity);

  /// Starts from nothing. Keys from `size` on, such as no_number, will not be counted.
  void start(std::uint32_t size) {
    drain([](Pair) {});  // An error may have cut the last use short.
    size_ = std::min(size, capacity_);
  }

  void add(std::span<const std::uint32_t> keys) {
    added_ += keys.size();
    if (is_sparse()) keys_.insert(keys_.end(), keys.begin(), keys.end());
    // Nothing here depends on a count, so the processor waits for many of them at once.
    std::uint32_t* counts = counts_.get();
    const std::uint32_t size = size_;
    for (const auto key : keys) ++counts[std::min(key, size)];
  }

  /// Adds a key `count.value` times.
  void add(Pair count) {
    add({&count.key, 1});
    counts_.get()[std::min(count.key, size_)] += count.value - 1;
  }

  /// Takes back `times` additions of `key`, or as many as there were.
  void subtract(std::uint32_t key, std::uint32_t times) {
    std::uint32_t& count = counts_.get()[std::min(key, size_)];
    count -= std::min(count, times);
  }

  /// Calls `visit` with each key whose count reaches `bar`, which `visit` may raise. Gives the number of
  /// keys that were counted, and leaves the tally empty.
  template <typename Visit>
  std::size_t drain(Visit&& visit, const std::uint64_t& bar = 1) {
    std::uint32_t* counts = counts_.get();
    const std::uint32_t size = size_;
    counts[size] = 0;
    std::size_t distinct = 0;
    const auto take = [&](std::uint32_t key) {
      const std::uint32_t count = std::exchange(counts[key], 0);
      distinct += count != 0 ? 1 : 0;
      if (count >= bar) visit(Pair{key, count});
    };
    if (is_sparse()) {
      for (const auto key : keys_) take(std::min(key, size));
    } else {
      for (std::uint32_t key = 0; key < size; ++key) take(key);
    }
    keys_.clear();
    added_ = 0;
    return distinct;
  }

 private:
  // Otherwise it is faster to walk all counts than to revisit the keys.
  bool is_sparse() const { return added_ <= size_ / 4; }

  std::uint32_t capacity_;
  std::uint32_t size_ = 0;
  std::shared_ptr<std::uint32_t> counts_;
  std::size_t added_ = 0;
  std::vector<std::uint32_t> keys_;
};

}  // namespace citedex
