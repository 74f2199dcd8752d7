#pragma once

#include <vector>

#include "search/plan/plan.h"

namespace citedex {

/// The index's most cited works that have the plan's words, for either engine. Works with more of the words
/// come first, and then the most cited. They may still fail a phrase or a filter.
std::vector<DocId> most_cited_for(const Generation& generation, const Plan& plan);

}  // namespace citedex
