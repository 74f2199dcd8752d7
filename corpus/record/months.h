// The months, by their English names.
#pragma once

#include <array>
#include <string_view>

#include "analysis/keywords/keywords.h"

namespace citedex {

inline constexpr auto month_names =
    std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July", "August",
                                     "September", "October", "November", "December"});

/// 1 to 12 for a month's name or its abbreviation, in any case. Otherwise 0.
inline int month_number(std::string_view word) { return keyword_number(word, cue::month); }

}  // namespace citedex
