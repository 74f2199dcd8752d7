// What the formats made of lines share.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/ascii.h"

namespace citedex {

/// Exports that were joined into one file keep their byte-order marks, at the start of a line.
inline std::string_view without_byte_order_mark(std::string_view line) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return line.starts_with(mark) ? line.substr(mark.size()) : line;
}

/// Text pasted from a page or a word processor has no-break spaces where the syntax needs plain ones.
inline std::string with_plain_spaces(std::string_view line) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string plain;
  for (auto at = line.find(no_break_space); at != std::string_view::npos; at = line.find(no_break_space)) {
    plain.append(line.substr(0, at)).push_back(' ');
    line.remove_prefix(at + no_break_space.size());
  }
  return plain.append(line);
}

/// The first lines that are not blank, trimmed: enough to see past a heading or a provider's notice.
inline std::vector<std::string_view> opening_lines(std::string_view head) {
  constexpr std::size_t most_lines = 20;
  auto lines = split(head, "\r\n");
  lines.resize(std::min(lines.size(), most_lines));
  return lines;
}

}  // namespace citedex
