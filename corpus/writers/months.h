#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace citedex {

/// 1 to 12 for the month of a clean record, or 0 if it is unknown or other text, such as "Spring".
inline int month_number(std::string_view month) {
  constexpr auto names =
      std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July",
                                       "August", "September", "October", "November", "December"});
  const auto* found = std::ranges::find(names, month);
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

}  // namespace citedex
