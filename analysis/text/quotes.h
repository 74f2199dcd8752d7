#pragma once

#include <array>
#include <string>
#include <string_view>

namespace citedex {

inline constexpr auto quotation_marks = std::to_array<std::string_view>({"\"", "“", "”", "„"});

/// Replaces quotation marks by apostrophes, so that the text can be quoted in a query.
inline std::string without_quotes(std::string_view text) {
  std::string result(text);
  for (const std::string_view mark : quotation_marks) {
    for (auto at = result.find(mark); at != std::string::npos; at = result.find(mark, at))
      result.replace(at, mark.size(), 1, '\'');
  }
  return result;
}

}  // namespace citedex
