// Finds where a JSON value ends from its quotes and brackets alone. simdjson does the parsing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "corpus/input/text_window.h"

namespace citedex {

/// This limit is far above the largest real items, which list thousands of authors with their affiliations.
inline constexpr std::size_t max_json_item_bytes = std::size_t{32} << 20;
/// Values are limited too, since two bytes of JSON can take a hundred times as much memory in a record.
inline constexpr std::size_t max_json_values = 1'500'000;
inline constexpr std::size_t max_json_depth = 64;

struct JsonExtent {
  enum class Kind : std::uint8_t {
    Whole,
    Stopped,
    CutOff,
    Unbalanced,
    OpenString,
    TooLong,
    TooFull,
    TooDeep
  };

  Kind kind = Kind::Whole;
  std::size_t end = 0;  ///< Just past a whole value; else where the scan gave up.
};

/// Called for each member of the outermost object, with its value's first byte. True stops the scan.
using JsonMemberWatcher = std::function<bool(std::string_view name, char opener)>;

/// Scans the value that starts at `begin`. A whole value is never empty.
JsonExtent json_extent(TextWindow& text, std::size_t begin, const JsonMemberWatcher& watcher = {});

}  // namespace citedex
