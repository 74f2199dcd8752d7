#include "search/facets/tally.h"

#include <algorithm>
#include <utility>

#include "platform/memory.h"
#include "search/matches/kernels.h"

namespace citedex {
namespace {

constexpr std::uint32_t carry = 256;

}  // namespace

void Tally::make_room(std::uint32_t size) {
  const std::size_t bytes = (size / huge_page_bytes + 1) * huge_page_bytes;
  // Counts are scattered, so with small pages most would miss the TLB.
  low_bytes_ = allocate_zeroed_pages(bytes, size > huge_page_bytes / 4);
  capacity_ = bytes;
}

void Tally::start(std::uint32_t size) {
  if (added_ != 0) drain([](Pair) {});  // An error cut the last use short.
  if (size >= capacity_) make_room(size);
  size_ = size;
}

void Tally::add(std::span<const std::uint32_t> keys) {
  added_ += keys.size();
  if (is_sparse()) keys_.insert(keys_.end(), keys.begin(), keys.end());
  std::uint8_t* const low_bytes = low_bytes_.get();
  const std::uint32_t size = size_;
  for (const auto key : keys) {
    if (++low_bytes[std::min(key, size)] == 0) carries_[std::min(key, size)] += carry;
  }
}

void Tally::add(Pair count) {
  add({&count.key, 1});
  if (count.key < size_) set(count.key, count_of(count.key) + count.value - 1);
}

void Tally::subtract(std::uint32_t key, std::uint32_t times) {
  if (key < size_) set(key, count_of(key) - std::min(count_of(key), times));
}

std::uint32_t Tally::count_of(std::uint32_t key) const {
  const auto carried = carries_.find(key);
  return low_bytes_.get()[key] + (carried == carries_.end() ? 0 : carried->second);
}

void Tally::set(std::uint32_t key, std::uint32_t count) {
  low_bytes_.get()[key] = static_cast<std::uint8_t>(count % carry);
  if (count < carry) {
    carries_.erase(key);
  } else {
    carries_[key] = count - count % carry;
  }
}

std::size_t Tally::drain(const std::function<void(Pair)>& visit, const std::uint64_t& threshold) {
  std::uint8_t* const low_bytes = low_bytes_.get();
  const std::uint32_t size = size_;
  set(size, 0);
  std::size_t distinct = 0;
  const auto take = [&](std::uint32_t key, std::uint32_t carried) {
    const std::uint32_t count = carried + std::exchange(low_bytes[key], 0);
    distinct += count != 0 ? 1 : 0;
    if (count >= threshold) visit({key, count});
  };
  for (const auto& [key, carried] : std::exchange(carries_, {})) take(key, carried);
  for (std::size_t i = 0; i < keys_.size() && is_sparse(); ++i) take(std::min(keys_[i], size), 0);
  constexpr std::uint32_t stretch = Kernels::stretch;
  const std::uint32_t end = is_sparse() ? 0 : (size + stretch - 1) / stretch * stretch;
  // Most stretches have no count that reaches the threshold.
  for (std::uint32_t key = 0; key < end;) {
    key +=
        static_cast<std::uint32_t>(kernels().clear_below({low_bytes + key, end - key}, threshold, distinct));
    for (const auto stop = std::min(key + stretch, end); key < stop; ++key) take(key, 0);
  }
  keys_.clear();
  added_ = 0;
  return distinct;
}

}  // namespace citedex
