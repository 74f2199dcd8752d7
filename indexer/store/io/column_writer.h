// The writing side of column.h. A file is complete only after close().
#pragma once

#include <deque>
#include <numeric>
#include <span>
#include <vector>

#include "corpus/record/error.h"
#include "indexer/store/io/column.h"

namespace citedex {

template <typename Value>
class ColumnWriter {
 public:
  explicit ColumnWriter(const std::filesystem::path& path) : file_(path) {}
  ColumnWriter(const std::filesystem::path& folder, ColumnFile<Value> file) : file_(folder / file.name) {}

  void add(const Value& value) { add_all({&value, 1}); }
  void add_all(std::span<const Value> values) {
    file_.write({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
  }
  void close() { file_.close(); }

 private:
  FileWriter file_;
};

class ListStartsWriter {
 public:
  explicit ListStartsWriter(const std::filesystem::path& path) : file_(path) {}

  /// Adds a row that ends before the item `end`.
  void add(std::uint64_t end) {
    offsets_[++rows_ - written_] = end;
    if (rows_ - written_ == StartGroup::rows) write_group();
  }

  void close() {
    if (rows_ != written_) write_group();
    const bool is_sparse = groups_.size() * 2 < places_.size();
    if (is_sparse) {
      for (const Words& group : groups_) file_.add_all(group);
    } else {
      for (const std::uint32_t place : places_) file_.add_all(groups_[place]);
    }
    file_.add_all(wide_);
    for (std::size_t i = 0; is_sparse && i < places_.size(); i += 2)
      file_.add(std::uint64_t{places_[std::min(i + 1, places_.size() - 1)]} << 32 | places_[i]);
    const StartsTrailer trailer{rows_, is_sparse ? static_cast<std::uint32_t>(groups_.size()) : 0};
    file_.add(std::bit_cast<std::uint64_t>(trailer));
    file_.close();
  }

 private:
  using Words = std::array<std::uint64_t, 8>;

  void write_group() {
    const std::uint64_t end = offsets_[rows_ - written_];
    std::fill(offsets_.begin() + (rows_ - written_), offsets_.end(), end);
    StartGroup group{offsets_.front()};
    if (end - group.base <= UINT16_MAX) {
      for (std::size_t i = 0; i < offsets_.size(); ++i)
        group.offsets[i] = static_cast<std::uint16_t>(offsets_[i] - group.base);
    } else {
      group.base = StartGroup::wide + wide_.size();
      wide_.insert(wide_.end(), offsets_.begin(), offsets_.end());
    }
    const auto words = std::bit_cast<Words>(group);
    if (groups_.empty() || groups_.back() != words) groups_.push_back(words);
    places_.push_back(static_cast<std::uint32_t>(groups_.size() - 1));
    offsets_.front() = end;
    written_ = rows_;
  }

  ColumnWriter<std::uint64_t> file_;
  std::array<std::uint64_t, StartGroup::rows + 1> offsets_{};
  std::deque<Words> groups_;  // Each run of equal groups is stored once.
  std::vector<std::uint32_t> places_;
  std::vector<std::uint64_t> wide_;
  std::uint32_t rows_ = 0;
  std::uint32_t written_ = 0;
};

template <typename Item>
class ListsWriter {
 public:
  ListsWriter(const std::filesystem::path& folder, ListsFile<Item> file)
      : starts_(file.starts(folder)), items_(folder / file.name) {}

  void add(std::span<const Item> list) {
    items_.add_all(list);
    starts_.add(end_ += list.size());
  }

  void close() {
    starts_.close();
    items_.close();
  }

 private:
  ListStartsWriter starts_;
  ColumnWriter<Item> items_;
  std::uint64_t end_ = 0;
};

template <typename Value>
void write_column(const std::filesystem::path& folder, ColumnFile<Value> file,
                  const std::vector<Value>& values) {
  ColumnWriter writer(folder, file);
  writer.add_all(values);
  writer.close();
}

template <typename Item, typename AnyLists>
void write_lists(const std::filesystem::path& folder, ListsFile<Item> file, const AnyLists& lists) {
  ListsWriter writer(folder, file);
  for (std::uint32_t row = 0; row < lists.size(); ++row) writer.add(lists[row]);
  writer.close();
}

inline void write_bits(const std::filesystem::path& folder, ColumnFile<std::uint64_t> file,
                       const std::vector<bool>& bits) {
  std::vector<std::uint64_t> words;
  for (std::size_t row = 0; row < bits.size(); ++row) {
    if (!bits[row]) continue;
    words.resize(row / 64 + 1);
    words.back() |= std::uint64_t{1} << (row % 64);
  }
  write_column(folder, file, words);
}

/// Writes `rows` lists by counting sort. `each_pair(add)` is called twice, and must call `add(row, item)`
/// with the same pairs in the same order.
template <typename EachPair>
void write_grouped(const std::filesystem::path& folder, ListsFile<std::uint32_t> file, std::size_t rows,
                   EachPair&& each_pair) {
  std::vector<std::uint32_t> starts(rows + 2);
  each_pair([&](std::uint32_t row, std::uint32_t /*item*/) { ++starts[row + 2]; });
  if (std::accumulate(starts.begin(), starts.end(), std::uint64_t{0}) > UINT32_MAX) {
    throw Error("one run cannot index this much: the table of " + std::string(file.name) + " is full",
                "Index the input in several runs.");
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> items(starts.back());
  each_pair([&](std::uint32_t row, std::uint32_t item) { items[starts[row + 1]++] = item; });
  write_column(folder, {file.name}, items);
  ListStartsWriter writer(file.starts(folder));
  for (std::size_t row = 0; row < rows; ++row) writer.add(starts[row + 1]);
  writer.close();
}

}  // namespace citedex
