// A hash table from lookup keys to the numbers of their holders. Keys are hashes, so their high bits select
// the bucket and need not be stored. The holder's number uses the freed bits, so an entry takes eight bytes.
#pragma once

#include <vector>

#include "indexer/store/format/keys.h"
#include "indexer/store/io/column.h"

namespace citedex {

/// The numbers of the works, entries or nodes that have one key, in order.
class Holders {
 public:
  struct Iterator {
    const std::uint64_t* entry;
    std::uint64_t mask;

    std::uint32_t operator*() const { return static_cast<std::uint32_t>(*entry & mask); }
    void operator++() { ++entry; }
    bool operator==(const Iterator&) const = default;
  };

  Holders(std::span<const std::uint64_t> entries, int bits)
      : entries_(entries), mask_((std::uint64_t{1} << bits) - 1) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(entries_.size()); }
  bool empty() const { return entries_.empty(); }
  std::uint32_t operator[](std::size_t place) const { return *Iterator{&entries_[place], mask_}; }
  Iterator begin() const { return {entries_.data(), mask_}; }
  Iterator end() const { return {entries_.data() + entries_.size(), mask_}; }

 private:
  std::span<const std::uint64_t> entries_;
  std::uint64_t mask_;
};

class KeyTable {
 public:
  /// An empty table.
  KeyTable() = default;
  KeyTable(const std::filesystem::path& folder, ListsFile<std::uint64_t> file);

  /// A key counts once for each of its holders.
  std::size_t size() const { return buckets_.all_items().size(); }

  Holders holders_of(Key key) const;

  /// Calls `visit(key, its holders)` for each key, in order.
  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (std::uint32_t row = 0; row < buckets_.size(); ++row) {
      for (auto rest = buckets_[row]; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && rest[count] >> bits_ == rest.front() >> bits_) ++count;
        visit(Key{row} << (64 - bits_) | rest.front() >> bits_, Holders(rest.first(count), bits_));
        rest = rest.subspan(count);
      }
    }
  }

  bool operator==(const KeyTable& other) const {
    return bits_ == other.bits_ && std::ranges::equal(buckets_.all_items(), other.buckets_.all_items());
  }

 private:
  Lists<std::uint64_t> buckets_;
  int bits_ = 1;
};

/// Duplicates in `keys` are stored once.
void write_key_table(const std::filesystem::path& folder, ListsFile<std::uint64_t> file,
                     std::vector<HeldKey> keys);

}  // namespace citedex
