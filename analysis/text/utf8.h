// Encodes and decodes UTF-8 with ICU's macros.
#pragma once

#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "analysis/text/ascii.h"

namespace citedex {

/// Returns the code point at `offset`, and advances `offset` past it. Ill-formed bytes give U+FFFD.
inline char32_t next_code_point(std::string_view text, std::size_t& offset) {
  UChar32 code_point = 0;
  U8_NEXT_OR_FFFD(reinterpret_cast<const std::uint8_t*>(text.data()), offset, text.size(), code_point);
  return static_cast<char32_t>(code_point);
}

inline void append_utf8(std::string& text, char32_t code_point) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  text.append(bytes.data(), length);
}

inline std::u32string to_code_points(std::string_view text) {
  std::u32string code_points;
  for (std::size_t offset = 0; offset < text.size();) code_points += next_code_point(text, offset);
  return code_points;
}

inline std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t code_point : code_points) append_utf8(text, code_point);
  return text;
}

inline bool is_valid_utf8(std::string_view text) {
  return is_ascii(text) || to_utf8(to_code_points(text)) == text;
}

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

/// Concatenated files keep their byte-order marks, so any line may start with one.
constexpr std::string_view without_byte_order_mark(std::string_view line) {
  return line.substr(line.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
}

}  // namespace citedex
