// Small algorithms on sorted sequences.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace citedex {

/// Sorts `items` and removes duplicates.
template <typename Item>
void sort_uniquely(std::vector<Item>& items) {
  if (!std::is_sorted(items.begin(), items.end())) std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The first row from `begin` to `end` for which `is_before` is false. It must be true of all earlier rows.
template <typename Predicate>
std::uint32_t first_row_not(std::uint32_t begin, std::uint32_t end, Predicate&& is_before) {
  while (begin < end) {
    const std::uint32_t middle = begin + (end - begin) / 2;
    const bool is_later = is_before(middle);
    begin = is_later ? middle + 1 : begin;
    end = is_later ? end : middle;
  }
  return begin;
}

/// The same search by galloping (doubling steps), which is faster if the row is near `begin`.
template <typename Predicate>
std::uint32_t first_near_row_not(std::uint32_t begin, std::uint32_t end, Predicate&& is_before) {
  std::uint32_t step = 4;
  for (; step < end - begin && is_before(begin + step); step *= 2) begin += step;
  return first_row_not(begin, begin + std::min(step, end - begin), is_before);
}

}  // namespace citedex
