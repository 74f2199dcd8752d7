// Parts of a text as views into it.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "analysis/text/ascii.h"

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

/// Takes `prefix` off `text`, if it is there.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

constexpr bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

/// Takes the first of `prefixes` that `text` starts with, in any letter case.
constexpr bool take_any_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const auto prefix : prefixes) {
    // The first letter rules out most prefixes cheaply, and this runs about twenty times for each URL.
    if (text.empty() || to_lower(text.front()) != to_lower(prefix.front())) continue;
    if (!starts_with_ignoring_case(text, prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

/// The runs of digits and the runs of ASCII letters.
inline std::vector<std::string_view> numbers_and_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = std::max(end, begin + 1)) {
    const auto belongs = is_digit(text[begin]) ? is_digit : is_alpha;
    for (end = begin; end < text.size() && belongs(text[end]);) ++end;
    if (end > begin) words.push_back(text.substr(begin, end - begin));
  }
  return words;
}

/// The first run of exactly four digits that satisfies `is_wanted`, or "".
template <typename Predicate>
std::string_view find_four_digits(std::string_view text, Predicate is_wanted) {
  while (!text.empty()) {
    const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.size() == 4 && is_wanted(digits)) return digits;
    text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return {};
}

}  // namespace citedex
