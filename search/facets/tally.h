#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "indexer/store/io/column.h"

namespace citedex {

/// Counts keys from a large range, of which one query touches few. A count takes one byte, so that the counts
/// of millions of people fit in the processor's cache. The few that overflow carry into a map.
class Tally {
 public:
  /// Resets all counts. Keys from `size` on, such as no_number, will not be counted.
  void start(std::uint32_t size);

  void add(std::span<const std::uint32_t> keys);
  /// Adds a key `count.value` times.
  void add(Pair count);
  /// Takes back `times` additions of `key`, or as many as there were.
  void subtract(std::uint32_t key, std::uint32_t times);

  /// Calls `visit` with each key whose count reaches `threshold`, which `visit` may raise. Gives the number
  /// of keys that were counted, and leaves the tally empty.
  std::size_t drain(const std::function<void(Pair)>& visit, const std::uint64_t& threshold = 1);

 private:
  void make_room(std::uint32_t size);
  std::uint32_t count_of(std::uint32_t key) const;
  void set(std::uint32_t key, std::uint32_t count);
  // With few additions, revisiting their keys is faster than walking all counts.
  bool is_sparse() const { return added_ <= size_ / 64; }

  std::size_t capacity_ = 0;
  std::uint32_t size_ = 0;
  std::shared_ptr<std::uint8_t> low_bytes_;
  std::unordered_map<std::uint32_t, std::uint32_t> carries_;  // Multiples of 256, never 0.
  std::size_t added_ = 0;
  std::vector<std::uint32_t> keys_;
};

}  // namespace citedex
