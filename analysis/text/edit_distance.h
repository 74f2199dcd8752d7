#pragma once

#include <cstddef>
#include <string_view>

namespace citedex {

/// The Damerau-Levenshtein distance in bytes, or `limit + 1` if it exceeds `limit`. Takes time proportional
/// to length times limit.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit);

}  // namespace citedex
