#pragma once

#include <optional>

#include "search/matching/plan.h"

namespace citedex {

struct Leaders {
  std::uint64_t total = 0;
  Matches matches;  ///< By global number. The best `leaders_per_word` of all matches are among them.
};

/// For a query of one word, answers without reading the long lists of its common forms. Otherwise nothing.
std::optional<Leaders> find_leaders(Workspace& workspace, const Plan& plan);

}  // namespace citedex
