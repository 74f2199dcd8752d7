// Parts of a text as views into it.
#pragma once

#include <string_view>

namespace citedex {

/// What follows the first `mark` in `text`; empty if there is none.
constexpr std::string_view after(std::string_view text, std::string_view mark) {
  const auto start = text.find(mark);
  return start == std::string_view::npos ? std::string_view() : text.substr(start + mark.size());
}

/// From the start of `first` to the end of `last`, which are views into the same text, in that order.
constexpr std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

}  // namespace citedex
