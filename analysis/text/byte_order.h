#pragma once

#include <algorithm>
#include <string_view>

namespace citedex {

/// Same as `word < other`, but faster: words usually differ in their first bytes, so calling memcmp does not
/// pay.
inline bool sorts_before(std::string_view word, std::string_view other) {
  const auto [ours, theirs] = std::ranges::mismatch(word, other);
  return theirs != other.end() && (ours == word.end() || std::char_traits<char>::lt(*ours, *theirs));
}

}  // namespace citedex
