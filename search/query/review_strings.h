// The search strings of Scopus, IEEE Xplore, the ACM Digital Library and Web of Science, as systematic
// reviews publish them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/query/query.h"

namespace citedex {

struct ReviewString {
  Query tree;
  std::vector<std::string> hints;  ///< A hint for each part whose meaning differs in citedex.
};

/// Nothing unless `text` names a field as one of those databases does. Throws UsageError as parse_query()
/// does.
std::optional<ReviewString> parse_review_string(std::string_view text);

}  // namespace citedex
