#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace citedex {

/// Lists laid end to end in memory, at 8 bytes each beyond their items.
template <typename Item>
class PackedLists {
 public:
  void add(std::span<const Item> list) {
    items_.insert(items_.end(), list.begin(), list.end());
    starts_.push_back(items_.size());
  }
  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
  std::span<const Item> operator[](std::size_t row) const {
    return {items_.data() + starts_[row], items_.data() + starts_[row + 1]};
  }

 private:
  std::vector<Item> items_;
  std::vector<std::size_t> starts_ = {0};
};

/// Numbers distinct strings from 0, in the order in which they first come.
class StringTable {
 public:
  std::uint32_t number(std::string_view text);
  /// Prefetches the slot that number() will read.
  void prefetch(std::string_view text) const;
  /// The number of each of `strings`. This is faster than single calls, since the cache misses overlap.
  std::vector<std::uint32_t> number_all(const StringTable& strings);

  std::uint32_t size() const { return strings_.size(); }
  /// The result is valid until the next string is added.
  std::string_view operator[](std::uint32_t row) const {
    return {strings_[row].data(), strings_[row].size()};
  }
  /// The numbers, in the order of their strings.
  std::vector<std::uint32_t> in_order() const;

 private:
  /// A slot holds a short string itself, or a long string's hash, so most lookups do not read `strings_`.
  struct Slot {
    std::uint64_t head = 0;
    std::uint32_t tail = 0;  ///< 0 in a free slot.
    std::uint32_t number = 0;
  };

  static Slot slot_for(std::string_view text);
  std::size_t home_of(Slot slot) const;
  std::uint32_t number(std::string_view text, Slot sought);
  void make_room(std::size_t more);

  PackedLists<char> strings_;
  std::vector<Slot> slots_;  // Open addressing. The size is a power of two.
};

}  // namespace citedex
