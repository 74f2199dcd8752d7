#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "indexer/store/generation.h"
#include "search/query/query.h"
#include "search/reply.h"

namespace citedex {

/// The words of a text that say what it is about.
struct SubjectText {
  std::vector<Query> words;  ///< A weighted leaf for each stem that the index has.
  /// The pairs of indexes into `words` that are adjacent in the text.
  std::set<std::pair<std::size_t, std::size_t>> neighbours;
  std::vector<Expansion> expansions;  ///< Acronyms, long forms and respellings.
  std::vector<std::string> unknown;   ///< The words that no record has.
};

/// If `is_typed`, earlier words weigh more and typos are corrected. Pass false for a list of titles.
SubjectText read_subject(const Generation& generation, std::string_view text, bool is_typed);

}  // namespace citedex
