// Helpers for line-based formats.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"
#include "corpus/input/input.h"

namespace citedex {

/// Text pasted from a page or a word processor has no-break spaces where the syntax needs plain ones.
constexpr std::string_view no_break_space = "\u00A0";

/// The bytes of the white-space character or no-break space that starts `text`, or 0.
constexpr std::size_t blank_length(std::string_view text) {
  if (text.starts_with(no_break_space)) return no_break_space.size();
  return !text.empty() && is_space(text.front()) ? 1 : 0;
}

inline std::string with_plain_spaces(std::string_view line) {
  std::string plain;
  for (auto at = line.find(no_break_space); at != std::string_view::npos; at = line.find(no_break_space)) {
    plain.append(line.substr(0, at)).push_back(' ');
    line.remove_prefix(at + no_break_space.size());
  }
  return plain.append(line);
}

/// Replaces no-break spaces in names by plain ones. One after a non-ASCII letter is kept, since it may be
/// mojibake that is repaired later.
inline std::string with_plain_spaces_in_names(std::string text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_gap = std::string_view(text).substr(i).starts_with(no_break_space) &&
                        (kept == 0 || static_cast<unsigned char>(text[kept - 1]) < 0x80);
    text[kept++] = is_gap ? ' ' : text[i];
    if (is_gap) ++i;
  }
  text.resize(kept);
  return text;
}

/// The first lines that are not blank, trimmed: enough to see past a heading or a provider's notice.
inline std::vector<std::string_view> opening_lines(std::string_view head) {
  constexpr std::size_t max_lines = 20;
  auto lines = split(head, "\r\n");
  lines.resize(std::min(lines.size(), max_lines));
  return lines;
}

/// Restores the leading and trailing tabs, which mark empty cells, to `line`, a trimmed view into `head`.
inline std::string_view untrimmed(std::string_view line, std::string_view head) {
  const auto offset = static_cast<std::size_t>(line.data() - head.data());
  const auto rest = head.substr(head.find_last_of("\r\n", offset) + 1);
  return rest.substr(0, rest.find_first_of("\r\n"));
}

/// Passes over `count` lines that are not blank.
inline void pass_filled_lines(Input& input, std::size_t count) {
  for (std::string_view line; count > 0 && input.read_line(line);) {
    if (!trim(line).empty()) --count;
  }
}

}  // namespace citedex
