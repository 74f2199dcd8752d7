// Parses query text. Anything that is not syntax is read as words, so a pasted title or reference is never an
// error.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "search/query/query.h"

namespace citedex {

inline constexpr std::size_t max_query_bytes = 10'000;
inline constexpr std::size_t max_query_depth = 32;

// Each of these throws UsageError if its limit is exceeded.
void check_query_length(std::string_view text);
void check_query_depth(std::size_t depth);
void check_prefix_count(std::size_t count);

/// Whether a lower-case "or" or "and" stands next to brackets or phrases, as only an operator would. If so,
/// all lower-case operators in the text count.
bool has_lower_case_operators(std::string_view text);

/// Throws UsageError only for a query past the limits above, or with too many prefixes.
Query parse_query(std::string_view text);

/// Lets any one of the plain words be enough for a match. Fields and exclusions remain required.
Query with_any_word(Query query);

/// Throws UsageError for an invalid year or type.
Query parse_filters(const std::vector<Filter>& filters);

}  // namespace citedex
