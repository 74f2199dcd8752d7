// Joins pieces of text with a separator, skipping empty pieces.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

inline void append_piece(std::string& text, std::string_view separator, std::string_view piece) {
  if (!piece.empty()) text.append(text.empty() ? "" : separator).append(piece);
}

template <typename Items = std::initializer_list<std::string_view>, typename TextOf = std::identity>
std::string join(const Items& items, std::string_view separator, TextOf text_of = {}) {
  std::string text;
  for (const auto& item : items) append_piece(text, separator, std::invoke(text_of, item));
  return text;
}

/// Joins the names as "a, b or c". `names` must not be empty.
inline std::string alternatives(const std::vector<std::string>& names) {
  std::string text = names.front();
  for (std::size_t i = 1; i < names.size(); ++i) text += (i + 1 < names.size() ? ", " : " or ") + names[i];
  return text;
}

}  // namespace citedex
