// Arrays in memory-mapped files. Reads are bounds-checked, so a damaged file gives an error and no crash.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include "analysis/text/sorted.h"
#include "indexer/store/io/files.h"

namespace citedex {

static_assert(std::endian::native == std::endian::little, "Index files are little-endian.");

/// A file with one value for each row. The type parameter keeps the reader and the writer in agreement.
template <typename Value>
struct ColumnFile {
  std::string_view name;
};

/// Two files with one list for each row: NAME has all the items, and NAME.starts has the offset of each list.
template <typename Item>
struct ListsFile {
  std::string_view name;

  std::filesystem::path starts(const std::filesystem::path& folder) const {
    return (folder / name) += ".starts";
  }
};

template <typename Value>
class Column {
 public:
  Column() = default;
  explicit Column(const std::filesystem::path& path)
      : file_(path),
        values_(reinterpret_cast<const Value*>(file_.bytes().data()), file_.bytes().size() / sizeof(Value)) {}
  Column(const std::filesystem::path& folder, ColumnFile<Value> file) : Column(folder / file.name) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(values_.size()); }
  std::span<const Value> all() const { return values_; }

  /// `row` is clamped, since callers look ahead past the end, and such a pointer would be undefined
  /// behaviour.
  void prefetch(std::size_t row) const { __builtin_prefetch(values_.data() + std::min(row, values_.size())); }

  const Value& operator[](std::size_t row) const {
    if (row >= values_.size()) throw_damaged("a number points past the end of its table");
    return values_[row];
  }

 private:
  MappedFile file_;
  std::span<const Value> values_;
};

/// The offsets of `rows` consecutive lists and the end of the last, in one cache line. A .starts file has the
/// groups, then the 64-bit offsets of the wide groups, and last a StartsTrailer.
struct StartGroup {
  static constexpr std::uint32_t rows = 27;
  /// A flag in `base`: the offsets need more than 16 bits, and the rest of `base` is an index into the wide
  /// offsets.
  static constexpr std::uint64_t wide = std::uint64_t{1} << 63;

  std::uint64_t base;
  std::array<std::uint16_t, rows + 1> offsets;
};
static_assert(sizeof(StartGroup) == 64);

/// A table whose lists are mostly empty stores each run of equal groups once. The trailer is then preceded by
/// each group's 32-bit index among the stored groups, padded to 64 bits.
struct StartsTrailer {
  std::uint32_t rows;
  std::uint32_t stored_groups;  ///< 0 if every group is stored.
};

class ListStarts {
 public:
  ListStarts() = default;
  explicit ListStarts(const std::filesystem::path& path) : file_(path) {
    const auto words = file_.all();
    const auto [rows, stored] = std::bit_cast<StartsTrailer>(words.empty() ? 0 : words.back());
    const std::uint64_t groups = (std::uint64_t{rows} + StartGroup::rows - 1) / StartGroup::rows;
    const std::uint64_t place_words = stored == 0 ? 0 : (groups + 1) / 2;
    first_wide_ = (stored == 0 ? groups : stored) * 8;
    if (first_wide_ + place_words >= words.size()) throw_damaged(path.string() + " is cut short");
    size_ = rows;
    groups_ = reinterpret_cast<const StartGroup*>(words.data());
    if (stored == 0) return;
    places_ = reinterpret_cast<const std::uint32_t*>(&words.back() - place_words);
    last_place_ = stored - 1;
  }

  std::uint32_t size() const { return size_; }
  void prefetch(std::uint32_t row) const {
    if (row < size_) __builtin_prefetch(group_of(row));
  }

  /// The row's first item, and the one past its last.
  [[gnu::always_inline]] std::pair<std::uint64_t, std::uint64_t> operator[](std::size_t row) const {
    if (row >= size_) throw_damaged("a number points past the end of its table");
    const StartGroup& group = *group_of(static_cast<std::uint32_t>(row));
    const std::uint32_t place = static_cast<std::uint32_t>(row) % StartGroup::rows;
    if (group.base < StartGroup::wide) [[likely]]
      return {group.base + group.offsets[place], group.base + group.offsets[place + 1]};
    const std::uint64_t at = first_wide_ + (group.base - StartGroup::wide) + place;
    return {file_[at], file_[at + 1]};
  }

 private:
  [[gnu::always_inline]] const StartGroup* group_of(std::uint32_t row) const {
    const std::uint32_t group = row / StartGroup::rows;
    return groups_ + (places_ == nullptr ? group : std::min(places_[group], last_place_));
  }

  Column<std::uint64_t> file_;
  const StartGroup* groups_ = nullptr;
  const std::uint32_t* places_ = nullptr;
  std::uint32_t last_place_ = 0;
  std::uint64_t first_wide_ = 0;
  std::uint32_t size_ = 0;
};

template <typename Item>
class Lists {
 public:
  Lists() = default;
  Lists(const std::filesystem::path& folder, ListsFile<Item> file)
      : starts_(file.starts(folder)), items_(folder / file.name) {}

  std::uint32_t size() const { return starts_.size(); }

  /// A span, or for lists of char a string_view.
  [[gnu::always_inline]] auto operator[](std::size_t row) const {
    const auto [begin, end] = starts_[row];
    if (begin > end || end > items_.all().size()) throw_damaged("a list runs past the end of its table");
    using View = std::conditional_t<std::is_same_v<Item, char>, std::string_view, std::span<const Item>>;
    return View(items_.all().data() + begin, end - begin);
  }

  /// Where the row's list starts among all the items.
  std::uint64_t start_of(std::size_t row) const { return starts_[row].first; }
  std::span<const Item> all_items() const { return items_.all(); }

  /// In a loop over scattered rows, prefetch a row's start well ahead, and its items later.
  void prefetch_start(std::uint32_t row) const { starts_.prefetch(row); }
  [[gnu::always_inline]] void prefetch_items(std::size_t row) const {
    const std::uint64_t begin = starts_[row].first;
    items_.prefetch(begin);
    items_.prefetch(begin + cache_line / sizeof(Item));
  }

 private:
  static constexpr std::size_t cache_line = 64;

  ListStarts starts_;
  Column<Item> items_;
};

using Strings = Lists<char>;

/// Calls `visit(item, lists[row_of(item)])` for each item. The lists are prefetched, so that the cache misses
/// of scattered rows overlap.
template <typename Listed, typename Items, typename RowOf, typename Visit>
void for_each_list(const Lists<Listed>& lists, const Items& items, RowOf row_of, Visit visit) {
  constexpr std::size_t ahead = 16;
  const std::size_t size = items.size();
  const auto prefetch = [&](std::size_t step) {
    if (step < size) lists.prefetch_start(row_of(items[step]));
    if (step - ahead < size) lists.prefetch_items(row_of(items[step - ahead]));
  };
  for (std::size_t step = 0; step < 2 * ahead; ++step) prefetch(step);
  for (std::size_t i = 0; i < size; ++i) {
    prefetch(i + 2 * ahead);
    visit(items[i], lists[row_of(items[i])]);
  }
}

/// One bit a row. Rows past the end of the file are clear, so a table of no set bits is an empty file.
class Bits {
 public:
  Bits() = default;
  Bits(const std::filesystem::path& folder, ColumnFile<std::uint64_t> file) : words_(folder, file) {}

  bool none() const { return words_.size() == 0; }
  bool operator[](std::size_t row) const {
    return row / 64 < words_.size() && (words_.all()[row / 64] >> (row % 64) & 1) != 0;
  }

  /// Calls `visit` with each set row from `begin` up to `end`, in order.
  template <typename Visit>
  void for_each_set(std::uint32_t begin, std::uint32_t end, Visit&& visit) const {
    for (std::uint32_t word = begin / 64; word < words_.size() && word <= end / 64; ++word) {
      for (auto bits = words_.all()[word]; bits != 0; bits &= bits - 1) {
        const auto row = word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
        if (row >= begin && row < end) visit(row);
      }
    }
  }

 private:
  Column<std::uint64_t> words_;
};

/// A row of a table that is sorted by `key`, where a key may repeat.
struct Pair {
  std::uint32_t key;
  std::uint32_t value;

  auto operator<=>(const Pair&) const = default;
};

inline std::span<const Pair> pairs_with_key(const Column<Pair>& table, std::uint32_t key) {
  const auto pairs = table.all();
  const auto begin = first_row_not(0, table.size(), [&](std::uint32_t at) { return pairs[at].key < key; });
  const auto end =
      first_near_row_not(begin, table.size(), [&](std::uint32_t at) { return pairs[at].key == key; });
  return pairs.subspan(begin, end - begin);
}

}  // namespace citedex
