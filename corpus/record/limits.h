// The limits on input that hold for every format. docs/reference/limits.md states them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "corpus/record/record.h"

namespace citedex {

inline constexpr std::size_t max_field_bytes = std::size_t{1} << 20;
/// The most items in one list of a record, such as its authors or its references.
inline constexpr std::size_t max_list_items = 100'000;
/// The longest line, and the longest record in a line-based or XML format.
inline constexpr std::size_t max_written_bytes = std::size_t{8} << 20;

/// Describes the limit that the record exceeds, or returns "".
std::string exceeded_limit(const Record& record);

/// The total bytes of text, plus a fixed amount for each list item.
std::size_t text_size_of(const Record& record);
std::size_t text_size_of(const Link& link);

/// The approximate memory that the record takes, in bytes.
std::size_t memory_of(const Record& record);

/// Appends an item unless the list is already one past the limit, which is enough to have the record refused.
/// This bounds memory when a few bytes of text become an item of hundreds.
template <typename Item>
void add_item(std::vector<Item>& list, std::type_identity_t<Item> item) {
  if (list.size() <= max_list_items) list.push_back(std::move(item));
}

/// Limits a record's size while it is read, so that an unterminated record cannot exhaust memory.
class RecordMeter {
 public:
  explicit RecordMeter(std::string file) : file_(std::move(file)) {}

  /// Counts `text` towards the record that starts at `line`, or towards none if that is 0.
  /// Throws Error past `max_written_bytes`.
  void count(std::string_view text, std::size_t line);

 private:
  std::string file_;
  std::size_t line_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace citedex
