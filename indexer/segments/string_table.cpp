#include "indexer/segments/string_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "analysis/text/hash.h"
#include "analysis/text/unaligned.h"

namespace citedex {
namespace {

constexpr std::size_t longest_in_slot = 11;
constexpr std::uint32_t hashed_tail = UINT32_MAX;

std::uint32_t byte_at(std::string_view text, std::size_t at) { return static_cast<unsigned char>(text[at]); }

/// The first eight bytes, as a number that sorts as they do.
std::uint64_t sorting_head(std::string_view text) {
  std::array<char, 8> bytes{};
  text.copy(bytes.data(), bytes.size());
  return __builtin_bswap64(std::bit_cast<std::uint64_t>(bytes));
}

}  // namespace

// The loads overlap and together cover every byte. The length separates strings whose loads are equal.
StringTable::Slot StringTable::slot_for(std::string_view text) {
  const std::size_t size = text.size();
  if (size > longest_in_slot) return {hash_text(text), hashed_tail};
  const auto length = static_cast<std::uint32_t>(size + 1);
  if (size == 0) return {0, length};
  if (size < 4)
    return {byte_at(text, 0) << 16 | byte_at(text, size / 2) << 8 | byte_at(text, size - 1), length};
  const auto four_at = [&](std::size_t at) { return load_unaligned<std::uint32_t>(&text[at]); };
  return {std::uint64_t{four_at(std::min<std::size_t>(4, size - 4))} << 32 | four_at(0),
          (four_at(size - 4) & ~0xFFU) | length};
}

std::size_t StringTable::home_of(Slot slot) const {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  const std::uint64_t mixed = slot.head * odd;
  return (mixed ^ mixed >> 32 ^ slot.tail) * odd >> (std::countl_zero(slots_.size()) + 1);
}

void StringTable::prefetch(std::string_view text) const {
  if (!slots_.empty()) __builtin_prefetch(&slots_[home_of(slot_for(text))]);
}

std::uint32_t StringTable::number(std::string_view text) {
  make_room(1);
  return number(text, slot_for(text));
}

std::uint32_t StringTable::number(std::string_view text, Slot sought) {
  for (std::size_t at = home_of(sought);; at = (at + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[at];
    if (slot.head == sought.head && slot.tail == sought.tail &&
        (slot.tail != hashed_tail || (*this)[slot.number] == text))
      return slot.number;
    if (slot.tail != 0) continue;
    slot = {sought.head, sought.tail, size()};
    strings_.add(text);
    return slot.number;
  }
}

std::vector<std::uint32_t> StringTable::number_all(const StringTable& strings) {
  constexpr std::uint32_t together = 32;
  std::vector<std::uint32_t> numbers(strings.size());
  std::array<Slot, together> sought;
  for (std::uint32_t first = 0; first < strings.size(); first += together) {
    const std::uint32_t count = std::min(together, strings.size() - first);
    make_room(count);
    for (std::uint32_t i = 0; i < count; ++i) {
      sought[i] = slot_for(strings[first + i]);
      __builtin_prefetch(&slots_[home_of(sought[i])]);
    }
    for (std::uint32_t i = 0; i < count; ++i) numbers[first + i] = number(strings[first + i], sought[i]);
  }
  return numbers;
}

void StringTable::make_room(std::size_t more) {
  const std::size_t needed = (size() + more) * 3 / 2 + 1;
  if (needed <= slots_.size()) [[likely]]
    return;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(needed)))) {
    if (slot.tail == 0) continue;
    std::size_t at = home_of(slot);
    while (slots_[at].tail != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

std::vector<std::uint32_t> StringTable::in_order() const {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> heads(size());
  for (std::uint32_t row = 0; row < size(); ++row) heads[row] = {sorting_head((*this)[row]), row};
  std::ranges::sort(heads, [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : (*this)[a.second] < (*this)[b.second];
  });
  std::vector<std::uint32_t> rows(size());
  std::ranges::transform(heads, rows.begin(), [](const auto& head) { return head.second; });
  return rows;
}

}  // namespace citedex
